// A seat at a real match, with speakers that read the real files and keep a list in place of making a noise.

import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { readSound } from "../../host-ts/io/sound/read-sound.ts";
import { readSoundFile } from "../../host-ts/io/sound/sound-files.ts";
import { SoundTables } from "../../host-ts/io/sound/sound-tables.ts";
import { scriptSounds } from "../../host-ts/ui/sound/script-sounds.ts";
import { Soundscape } from "../../host-ts/ui/sound/soundscape.ts";
import { SECOND, seated } from "../hud/support.ts";
import { flat } from "../support/scenario.ts";

const packTables = await SoundTables.load(flat.files);
const packClips = new Map();

async function clipIn(files, file) {
  try {
    const { rate, channels } = readSound((await readSoundFile(files, file)).bytes, file);
    return { seconds: channels[0].length / rate, isPlaceholder: false };
  } catch {
    return { seconds: 0.1, isPlaceholder: true };
  }
}

/** `imports` are files by path, laid over the pack. The rest goes to `seated`. */
export async function listening({ imports, ...options } = {}) {
  const seat = await seated(options);
  const files = imports
    ? flat.files.withLayer(memoryLayer("imports", new Map(Object.entries(imports))))
    : flat.files;
  const clips = imports ? new Map() : packClips;
  const wanted = new Set();
  const started = [];
  const buses = {};
  const speakers = {
    clipOf(file) {
      if (!clips.has(file)) wanted.add(file);
      return clips.get(file);
    },
    start: (voice) => started.push(voice),
    adjust() {},
    stop() {},
    setBusGain: (bus, gain) => Object.assign(buses, { [bus]: gain }),
  };
  const tables = imports ? await SoundTables.load(files) : packTables;
  const warn = (text) => seat.warnings.push(text);
  const soundscape = new Soundscape({ hud: seat.hud, map: flat.map, tables, speakers, warn, seed: 1 });
  seat.controls.rig.jumpTo({ x: 0, y: 0, distance: 1650 });
  seat.look();

  return Object.assign(seat, {
    soundscape,
    started,
    buses,
    script: scriptSounds(seat.game),
    /** Plays on, and gives the labels of what began meanwhile. */
    async hear(seconds, { isPaused = false, afterTick = () => {} } = {}) {
      for (let left = seconds * SECOND; left > 0; left--) {
        if (!isPaused) await seat.match.advance(1);
        soundscape.update(1 / SECOND, isPaused);
        for (const file of wanted) clips.set(file, await clipIn(files, file));
        wanted.clear();
        afterTick();
      }
      return started.splice(0).map(({ cue }) => cue.label);
    },
    /** The voice that is sounding now, by a part of its label. */
    sounding: (part) =>
      soundscape.mixer.voices.find(({ cue, state }) => state === "sounding" && cue.label.includes(part)),
  });
}
