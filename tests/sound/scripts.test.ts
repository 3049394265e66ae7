import { test } from "uvu";
import * as assert from "uvu/assert";
import { adpcmWave } from "../../benches/fuzz/samples/sounds.ts";
import { withScript } from "../../host-ts/match/load-world.ts";
import { scriptSounds } from "../../host-ts/ui/sound/script-sounds.ts";
import { writeSlk } from "../../pack/data/write-slk.ts";
import { realm } from "../support/realm.ts";
import { flat } from "../support/scenario.ts";
import { jass } from "../support/script.ts";
import { listening } from "./support.ts";

const RATE = 8000;
const imports = { "Long.wav": adpcmWave(20 * RATE), "One.wav": adpcmWave(RATE), "Two.wav": adpcmWave(RATE) };

test("with nobody listening, a sound plays for its declared time of the match's clock, and the hash is untouched", async () => {
  const field = await realm();
  const sounds = scriptSounds(field.game);
  const [speech, loop] = [
    { path: "Absent.mp3", durationSeconds: 2 },
    { label: "Unknown", isLooped: true },
  ];
  const hash = field.match.hash();
  for (const sound of [speech, loop]) sounds.start(sound);
  assert.is(field.match.hash(), hash);
  await field.run(1.5);
  sounds.start(speech);
  assert.is(sounds.secondsLeft(speech), 0.5);
  await field.run(0.5);
  assert.equal([sounds.isPlaying(speech), sounds.isPlaying(loop)], [false, true]);
  sounds.stop(loop);
  assert.not(sounds.isPlaying(loop));
});

test("a script's sound takes its volume, pitch and offset, follows its unit, and stops", async () => {
  const field = await listening({ imports });
  const unit = field.place("hfoo", [-300, 0]);
  const sound = { path: "Long.wav", unit, volume: 0.5, pitch: 2, offsetSeconds: 4 };
  field.script.start(sound);
  await field.hear(0.25);
  const voice = field.sounding("Long");
  assert.equal([voice.gain, voice.rate, voice.pan < 0, Math.floor(voice.position)], [0.5, 2, true, 4]);
  field.order(unit, "move", [300, 0]);
  sound.volume = 1;
  await field.hear(3);
  assert.equal([voice.gain, voice.pan > 0], [1, true]);
  Object.assign(sound, { volume: Number.NaN, pitch: Number.NaN });
  await field.hear(0.25);
  assert.equal([voice.gain, voice.rate], [0, 1]);
  field.script.stop(sound, 1);
  assert.is(voice.state, "over");
});

test("a loop holds a voice only while it is in earshot", async () => {
  const field = await listening({ imports });
  const sound = { path: "One.wav", isLooped: true, place: { x: 0, y: 0 }, cutoffDistance: 1000 };
  field.script.start(sound);
  const heard = [];
  for (const x of [0, 2000, 500]) {
    sound.place = { x, y: 0 };
    await field.hear(1.5);
    heard.push(field.sounding("One") !== undefined);
  }
  assert.equal(heard, [true, false, true]);
});

test("a map's stacked sound is heard over all of its rectangle, until it is taken away", async () => {
  const main = `local sound s = CreateSound("One.wav", true, true, true, 0, 0, "")
    call SetSoundPosition(s, 3000, 0, 0)
    call SetSoundDistanceCutoff(s, 1000)
    call SetSoundVolume(s, 127)
    call RegisterStackedSound(s, true, 6200, 500)
    call TriggerSleepAction(2)
    call UnregisterStackedSound(s, true, 6200, 500)`;
  const field = await listening({ imports, world: withScript(flat, jass({ main })) });
  await field.hear(1.5);
  assert.is(field.sounding("One").gain, 1);
  await field.hear(1);
  assert.not(field.sounding("One"));
});

test("a volume group turns down its own sounds and no others", async () => {
  const field = await listening();
  await field.hear(0.5);
  const voices = [field.sounding("Music"), field.sounding("Day")];
  const before = voices.map(({ gain }) => gain);
  field.script.wishes.groupVolumes.set("music", 0.5);
  await field.hear(0.25);
  assert.equal(
    voices.map(({ gain }, index) => gain / before[index]),
    [0.5, 1],
  );
});

test("a list plays in turn, a theme breaks in once, music stops, and the race's stands in for what is absent", async () => {
  const field = await listening({ imports });
  const pieces = async (seconds) => (await field.hear(seconds)).filter((label) => label.endsWith(".wav"));
  field.script.playMusic({ list: "One.wav;Two.wav", firstIndex: 1 });
  assert.equal(await pieces(2.75), ["Two.wav", "One.wav", "Two.wav"]);
  field.script.wishes.theme = { list: "Long.wav" };
  assert.equal(await pieces(2), ["Long.wav"]);
  field.script.wishes.theme = undefined;
  assert.equal(await pieces(0.5), ["One.wav"]);
  field.script.wishes.isMusicStopped = true;
  assert.equal([await pieces(2), field.sounding(".wav")], [[], undefined]);
  field.script.playMusic({ list: "Sound\\Music\\Absent.mp3" });
  await field.hear(1);
  assert.ok(field.sounding("MusicHuman"));
});

test("a missing label or stock file warns once, and has a stand-in", async () => {
  const field = await listening();
  for (let time = 0; time < 2; time++) {
    field.script.start({ label: "Nonesuch" });
    field.script.start({ path: "Units\\Orc\\Grunt\\GruntPissed3.wav" });
    const heard = await field.hear(1);
    assert.ok(heard.includes("Placeholder") && heard.includes("GruntPissed"), `${heard}`);
  }
  assert.equal(field.warnings, [
    "sound Nonesuch: no table under UI\\SoundInfo has it",
    "Units\\Orc\\Grunt\\GruntPissed3.wav: not found; the sound GruntPissed stands in",
  ]);
});

test("an install's tables replace the pack's rows, name models' events, and silence the stand-ins", async () => {
  const row = (SoundName, FileNames) => ({ SoundName, FileNames, DirectoryBase: "", Volume: 127 });
  const field = await listening({
    imports: {
      ...imports,
      "UI\\SoundInfo\\AnimSounds.slk": writeSlk("SoundName", [
        row("Twang", "One.wav"),
        row("GruntDeath", "Two.wav"),
      ]),
      "UI\\SoundInfo\\AnimLookups.slk": writeSlk("AnimSoundEvent", [
        { AnimSoundEvent: "KTWA", SoundLabel: "Twang" },
        { AnimSoundEvent: "DGRU", SoundLabel: "GruntDeath" },
      ]),
    },
  });
  const grunt = field.place("ogru", [300, 0], 1);
  field.place("earc", [-100, 0]);
  assert.not((await field.hear(1.5)).some((label) => label.startsWith("Missile")));
  field.kill(grunt);
  for (const code of ["KTWA", "DGRU", "XXXX", "XXXX"])
    field.hud.context.worldView.modelSounds.raise(code, 300, 0);
  const heard = (await field.hear(0.5)).filter((label) => /Twang|Death/.test(label));
  assert.equal([heard.sort(), field.sounding("GruntDeath").file], [["GruntDeath", "Twang"], "Two.wav"]);
  assert.equal(field.warnings, ["sound event XXXX: no table under UI\\SoundInfo has it"]);
});

test.run();
