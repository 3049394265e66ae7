import type { Warn } from "../../io/bytes/input-error.ts";
import type { WarcraftMap } from "../../io/map/load-map.ts";
import type { SoundTables } from "../../io/sound/sound-tables.ts";
import type { Hud } from "../hud/hud.ts";
import { AbilityCues } from "./ability-cues.ts";
import { hearAlerts } from "./alerts.ts";
import { hearAmbience } from "./ambience.ts";
import { hearAnswers } from "./answers.ts";
import { hearBattle } from "./battle.ts";
import { hearBustle } from "./bustle.ts";
import { Chance } from "./chance.ts";
import type { SoundContext, SoundSource } from "./context.ts";
import { Cues } from "./cues.ts";
import { Ear } from "./ear.ts";
import { Loops } from "./loops.ts";
import { Mixer } from "./mixer.ts";
import { hearModelEvents } from "./model-events.ts";
import { Music } from "./music.ts";
import { Offers } from "./offers.ts";
import { ScriptPlayer } from "./script-player.ts";
import { scriptSounds } from "./script-sounds.ts";
import { hearSpells } from "./spells.ts";
import { UnitCues } from "./unit-cues.ts";
import type { Speakers } from "./voice.ts";
import { followVolumes } from "./volumes.ts";
import { hearWork } from "./work.ts";

const SURVEY_SECONDS = 0.125;

export interface SoundSetup {
  readonly hud: Hud;
  readonly map: WarcraftMap;
  readonly tables: SoundTables;
  readonly speakers: Speakers;
  readonly warn: Warn;
  /** Of sound's own dice. */
  readonly seed: number;
}

/** All that one player hears of a match. It only reads, and needs no page. A run without one pays nothing for sound. */
export class Soundscape {
  readonly mixer: Mixer;
  private readonly context: SoundContext;
  private readonly sources: readonly SoundSource[];
  private isListening = true;
  private sinceSurvey = { real: Infinity, running: 0 };

  constructor(private readonly setup: SoundSetup) {
    const { hud, map, tables, speakers, warn, seed } = setup;
    const { game, player, controls, tree } = hud.context;
    const chance = new Chance(seed);
    const ear = new Ear();
    const cues = new Cues(tables, (key) => tree.skin(key), warn);
    const mixer = new Mixer(speakers, ear, chance, scriptSounds(game));
    const context: SoundContext = {
      game,
      player,
      cues,
      unitCues: new UnitCues(game, cues),
      abilityCues: new AbilityCues(game, cues),
      ear,
      mixer,
      offers: new Offers(ear, game.fog, chance),
      loops: new Loops(mixer, ear),
      chance,
      announce: (cue) => void (this.isListening && mixer.play(cue)),
    };
    this.mixer = mixer;
    this.context = context;
    ear.follow(controls.rig.camera);
    hearModelEvents(context, hud.context.worldView);
    hearAnswers(context, hud.context);
    hearAlerts(context, hud);
    this.sources = [
      followVolumes(context, () => controls.settings),
      hearBattle(context),
      hearSpells(context),
      hearWork(context),
      hearBustle(context),
      hearAmbience(context, map),
      new ScriptPlayer(context, () => this.isListening),
      new Music(context),
    ];
  }

  /** Some thirty times a second. Only the interface is heard while the match is paused. */
  update(elapsedSeconds: number, isPaused: boolean): void {
    const { ear, mixer, offers, loops } = this.context;
    ear.follow(this.setup.hud.context.controls.rig.camera);
    mixer.isPaused = isPaused;
    for (const source of this.sources) source.update?.(elapsedSeconds);
    mixer.update(elapsedSeconds);
    offers.flush(this.isListening && !isPaused ? mixer : undefined);
    this.isListening = true;
    this.sinceSurvey.real += elapsedSeconds;
    if (!isPaused) this.sinceSurvey.running += elapsedSeconds;
    if (this.sinceSurvey.real < SURVEY_SECONDS) return;
    for (const source of this.sources) source.survey?.(this.sinceSurvey.running);
    loops.endRound();
    this.sinceSurvey = { real: 0, running: 0 };
  }

  /** The page is hidden. What happens from now until the next update is never heard. */
  lookAway(): void {
    this.isListening = false;
  }
}
