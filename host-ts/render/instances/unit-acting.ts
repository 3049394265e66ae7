import {
  ANIMATION_ATTACK,
  ANIMATION_BIRTH,
  ANIMATION_BIRTH_PAUSED,
  ANIMATION_CHANNEL,
  ANIMATION_CHOP,
  ANIMATION_DEATH,
  ANIMATION_MORPH,
  ANIMATION_SPELL,
  ANIMATION_STAND,
  ANIMATION_WALK,
  FULL_PROGRESS,
  LOOK_ANIMATION_SHIFT,
  POSE_ANIMATION_START,
  POSE_HANDLE,
  POSE_LOOK,
  POSE_WORDS,
  TICKS_PER_SECOND,
  UNIT_CAPACITY,
} from "../../core/published.ts";
import { secondsUntilGone } from "../../game/combat/corpses.ts";
import type { Game } from "../../game/game.ts";
import { casting } from "../../game/spells/casting/casting.ts";
import type { Playback } from "../../ui/world/playback.ts";
import type { UnitDirections } from "../../ui/world/unit-directions.ts";
import { CLIP_SECONDS, type LoadedClip } from "../models/model-library.ts";
import type { Repertoire, Variants } from "../models/repertoire.ts";
import { playCues } from "./cues.ts";
import { CLOCK_SPREAD_SECONDS, loop, type Playing, randomFor, show } from "./playing.ts";
import type { UnitLook } from "./unit-looks.ts";

/** A smaller unit plays only the plain sequence of each animation, which the placing shader finds by itself. */
export const LEAST_ACTING_PIXELS = 24;
/** With more than this many in view, the least size rises until there are not. */
const MOST_ACTORS = 1200;
const SIZE_STEP = 1.1;
const ANIMATION_NAMES_FIELD = "aani";
/** A swing shorter than this is no measure for its sequence. */
const SHORTEST_SWING_SECONDS = 0.1;
/** Of the time that a corpse lies, the flesh takes this share to go and the bones the rest. */
const FLESH_SHARE = 0.25;

/** Says which sequence a unit plays and where in it, from its pose and the time. It is the one place that knows. */
export class UnitActing {
  private matchSeconds = 0.5;
  private directions?: UnitDirections;
  private actors = 0;
  private leastPixels = LEAST_ACTING_PIXELS;
  /** By slot: how long its global clock has stood still, and since when it does so now, or else NaN. */
  private readonly pausedSeconds = new Float64Array(UNIT_CAPACITY);
  private readonly pausedSince = new Float64Array(UNIT_CAPACITY).fill(Number.NaN);
  private readonly wishesByAbility = new Map<string, string>();
  // The unit that is being worked out. Fractions that are passed between methods would be boxed.
  private handle = 0;
  private start = 0;
  private playback?: Playback;
  private tags?: string;
  /** Both in its own time. */
  private now = 0.5;
  private age = 0.5;
  private phase = 0.5;

  constructor(private readonly game: Game) {}

  /** Once a frame, with the moment of the match that is drawn. */
  begin(matchSeconds: number, directions: UnitDirections): void {
    this.matchSeconds = matchSeconds;
    this.directions = directions;
    if (this.actors > MOST_ACTORS) this.leastPixels *= SIZE_STEP;
    else if (this.actors < MOST_ACTORS / 2)
      this.leastPixels = Math.max(this.leastPixels / SIZE_STEP, LEAST_ACTING_PIXELS);
    this.actors = 0;
  }

  /** Whether a unit of this size on screen is to be drawn as `play` says. Ask once a frame for each. */
  admits(pixels: number): boolean {
    return pixels >= this.leastPixels && this.actors++ < 2 * MOST_ACTORS;
  }

  /** Writes what the unit in a slot shows now. True for a corpse that its own sequences take away. */
  play(out: Playing, slot: number, look: UnitLook): boolean {
    const animation = this.turnTo(slot);
    const isPaused = animation === ANIMATION_BIRTH_PAUSED;
    this.setClock(out, slot, isPaused);
    show(out, look.model?.stand, 0);
    const repertoire = this.tags ? look.repertoire?.withTags(this.tags) : look.repertoire;
    if (!repertoire) return false;
    const isSite = isPaused || animation === ANIMATION_BIRTH;
    // What a unit begins in the tick of a cue, as when it is stopped for it, does not cut the cue short.
    const earliest = isSite ? 0 : (this.start - 1) / TICKS_PER_SECOND;
    if (this.playback && playCues(out, this.playback.cues, repertoire, this.now, earliest)) return false;
    if (animation === ANIMATION_DEATH) return this.playDead(out, look, repertoire);
    if (isSite) {
      const birth = repertoire.of(animation).pick(this.handle);
      if (birth) show(out, birth, this.start / FULL_PROGRESS);
      out.isStill = isPaused;
    } else this.playLiving(out, look, repertoire, animation);
    return false;
  }

  /** For a model that the unit in a slot carries: it runs while the unit does. One that is no machinery is left alone. */
  playMachinery(out: Playing, slot: number, repertoire: Repertoire): void {
    const isMoving = this.turnTo(slot) === ANIMATION_WALK;
    if (this.runMachinery(out, repertoire, isMoving) || !repertoire.hasMachinery) return;
    // With no Stand, its first sequence would run on at the dock.
    const stopped = repertoire.named("shipstop").pick(this.handle);
    if (repertoire.of(ANIMATION_STAND).isEmpty) show(out, stopped ?? out.clip, 1);
  }

  /** Returns the unit's animation. */
  private turnTo(slot: number): number {
    const { poseWords } = this.game.current;
    this.handle = poseWords[slot * POSE_WORDS + POSE_HANDLE];
    this.start = poseWords[slot * POSE_WORDS + POSE_ANIMATION_START];
    const direction = this.directions?.of(this.handle);
    const playback = direction?.playback;
    this.tags = direction?.tags;
    const began = this.start / TICKS_PER_SECOND;
    this.playback = playback;
    this.now = playback ? playback.at(this.matchSeconds) : this.matchSeconds;
    this.age = Math.max(this.now - (playback ? playback.atMark(began) : began), 0);
    this.phase = randomFor(this.handle);
    return poseWords[slot * POSE_WORDS + POSE_LOOK] >>> LOOK_ANIMATION_SHIFT;
  }

  /** Time spent paused is taken out of the clock, so that it resumes in phase. */
  private setClock(out: Playing, slot: number, isPaused: boolean): void {
    const since = this.pausedSince[slot];
    if (!Number.isNaN(since)) this.pausedSeconds[slot] += this.now - since;
    this.pausedSince[slot] = isPaused ? this.now : Number.NaN;
    out.clock = this.now - this.pausedSeconds[slot] + this.phase * CLOCK_SPREAD_SECONDS;
  }

  private playLiving(out: Playing, look: UnitLook, repertoire: Repertoire, animation: number): void {
    const variants = repertoire.of(animation);
    // Each swing or cast has a start of its own, and so draws its own variant.
    const seed = this.handle ^ (this.start << 12);
    if (animation === ANIMATION_ATTACK) {
      const [weapon] = look.definition.weapons;
      const swing = weapon ? weapon.damagePoint + weapon.backswing : 0;
      if (!this.playOnce(out, variants.pick(seed), swing > SHORTEST_SWING_SECONDS ? swing : 0))
        this.rest(out, look, orElse(repertoire.named("stand ready"), repertoire.of(ANIMATION_STAND)));
    } else if (animation === ANIMATION_SPELL) {
      const clip = orElse(repertoire.named(this.spellWish()), variants).pick(seed);
      if (!this.playOnce(out, clip, 0)) this.rest(out, look, repertoire.of(ANIMATION_STAND));
    } else if (animation === ANIMATION_MORPH) {
      const clip = variants.pick(seed);
      if (clip) show(out, clip, this.age / clip[CLIP_SECONDS]);
    } else if (animation === ANIMATION_CHANNEL || animation === ANIMATION_CHOP) {
      const wish = animation === ANIMATION_CHANNEL ? this.spellWish() : "";
      const clip = orElse(repertoire.named(/channel|looping/.test(wish) ? wish : ""), variants).pick(seed);
      if (clip) loop(out, clip, this.age);
    } else if (animation === ANIMATION_WALK) {
      const { speed, walkAnimationSpeed } = look.definition;
      const rate = walkAnimationSpeed > 0 && speed > 0 ? speed / walkAnimationSpeed : 1;
      if (!this.runMachinery(out, repertoire, true) && !variants.isEmpty)
        variants.rotate(out, this.now * rate, this.phase);
    } else if (animation !== ANIMATION_STAND || !this.runMachinery(out, repertoire, false))
      this.rest(out, look, variants);
  }

  /** A ship's machinery starts up, runs on from where that left it, and winds down. False if it is idle, or has none. */
  private runMachinery(out: Playing, repertoire: Repertoire, isMoving: boolean): boolean {
    const moving = repertoire.hasMachinery && repertoire.named("shipmoving");
    if (!moving || moving.isEmpty) return false;
    const change = repertoire.named(isMoving ? "shipstart" : "shipstop").pick(this.handle);
    if (this.playOnce(out, change, 0)) return true;
    if (isMoving) moving.rotate(out, this.age - (change?.[CLIP_SECONDS] ?? 0));
    return isMoving;
  }

  private playDead(out: Playing, { definition }: UnitLook, repertoire: Repertoire): boolean {
    const death = repertoire.of(ANIMATION_DEATH).pick(this.handle);
    const falling = death?.[CLIP_SECONDS] ?? 0;
    const lying = secondsUntilGone(definition, this.game.constants) - falling;
    const fading = repertoire.named(definition.isHero ? "dissipate" : "decay flesh");
    const bones = orElse(repertoire.named("decay bone"), repertoire.named(fading.isEmpty ? "decay" : ""));
    const hasBones = !definition.isHero && !bones.isEmpty;
    const decays = lying > 0 && (hasBones || !fading.isEmpty);
    const share = (this.age - falling) / lying;
    const fadingShare = hasBones ? (fading.isEmpty ? 0 : FLESH_SHARE) : 1;
    if (!decays || share < 0) show(out, death ?? out.clip, death ? this.age / falling : 1);
    else if (share < fadingShare || !hasBones) show(out, fading.pick(this.handle), share / fadingShare);
    else show(out, bones.pick(this.handle), (share - fadingShare) / (1 - fadingShare));
    return decays;
  }

  /** Over `seconds`, or if that is 0, at its own pace. False once it is over. */
  private playOnce(out: Playing, clip: LoadedClip | undefined, seconds: number): boolean {
    const progress = clip ? this.age / (seconds || clip[CLIP_SECONDS]) : 1;
    if (progress < 1) show(out, clip, progress);
    return progress < 1;
  }

  /** Loops run on the match's clock, so a unit that stops and starts does not stutter. */
  private rest(out: Playing, { model }: UnitLook, variants: Variants): void {
    if (!variants.isEmpty) variants.rotate(out, this.now, this.phase);
    else if (model) loop(out, model.stand, this.now + this.phase * model.stand[CLIP_SECONDS]);
  }

  /** The animation names of the ability that it casts, such as "spell slam". */
  private spellWish(): string {
    const id = casting.of(this.game, this.handle)?.source.abilityId;
    if (id === undefined) return "";
    const { ability } = this.game.objects.catalogs;
    const wish =
      this.wishesByAbility.get(id) ?? ability.get(id)?.words(ANIMATION_NAMES_FIELD).join(" ") ?? "";
    this.wishesByAbility.set(id, wish);
    return wish;
  }
}

function orElse(wanted: Variants, fallback: Variants): Variants {
  return wanted.isEmpty ? fallback : wanted;
}
