import type { SequenceWish } from "../../ui/world/playback.ts";
import { type Playing, randomFor, show } from "../instances/playing.ts";
import type { LoadedClip } from "./model-library.ts";
import {
  bodyWordsOf,
  grants,
  type SequenceName,
  secondsOf,
  showSameBody,
  variantsFor,
  wishesOf,
} from "./sequences.ts";

/** A loop's variants follow each other in a fixed order of this many turns, so no model need remember its last. */
const TURNS_IN_ROTA = 32;
/** Its multiples spread evenly from 0 to 1, so that even a short rota has each variant about as often as it should. */
const GOLDEN_SHARE = 0.618034;

type Bake = (sequence: number) => LoadedClip;

/** Sequences that stand for one action. One of rarity r is chosen 1 / (1 + r) as often as one of rarity 0. */
export class Variants {
  readonly isEmpty: boolean;
  /** The running sum of the chances, up to 1. */
  private readonly chances: number[];
  private readonly rota: number[];
  /** When each turn of the rota ends. */
  private readonly ends: number[];

  constructor(
    sequences: readonly SequenceName[],
    private readonly indices: readonly number[],
    private readonly clipAt: Bake,
  ) {
    this.isEmpty = indices.length === 0;
    const weights = runningSums(indices.map((index) => 1 / (1 + Math.max(sequences[index].Rarity, 0))));
    this.chances = weights.map((sum) => sum / weights[weights.length - 1]);
    const turns = indices.length > 1 ? TURNS_IN_ROTA : indices.length;
    this.rota = Array.from({ length: turns }, (_, turn) => this.indexAt((turn * GOLDEN_SHARE) % 1));
    this.ends = runningSums(this.rota.map((index) => secondsOf(sequences[index])));
  }

  /** Undefined if there are none. */
  pick(seed: number): LoadedClip | undefined {
    return this.isEmpty ? undefined : this.clipAt(this.indexAt(randomFor(seed)));
  }

  /** Plays one after another for ever. `phase`, from 0 to 1, is where in the rota it was at 0 seconds. */
  rotate(out: Playing, seconds: number, phase = 0): void {
    const { ends, rota } = this;
    const length = ends[ends.length - 1];
    const rounds = seconds / length + phase;
    const share = rounds - Math.floor(rounds);
    const within = share * length;
    // Variants are of like lengths, so the turn is at or near its share of the rota.
    let turn = Math.min(Math.floor(share * ends.length), ends.length - 1);
    while (turn > 0 && ends[turn - 1] > within) turn--;
    while (turn < ends.length - 1 && ends[turn] <= within) turn++;
    const start = turn > 0 ? ends[turn - 1] : 0;
    show(out, this.clipAt(rota[turn]), (within - start) / (ends[turn] - start));
  }

  private indexAt(share: number): number {
    let variant = 0;
    while (variant < this.chances.length - 1 && this.chances[variant] <= share) variant++;
    return this.indices[variant];
  }
}

function runningSums(values: readonly number[]): number[] {
  let sum = 0;
  return values.map((value) => {
    sum += value;
    return sum;
  });
}

/** What a model can play while it has certain tags. Each answer is worked out once, and baked when it first plays. */
export class Repertoire {
  /** Asked of every unit in every frame. */
  readonly hasMachinery: boolean;
  private readonly byAnimation: (Variants | undefined)[] = [];
  private readonly byWish = new Map<string, Variants>();
  private readonly byScriptsWish = new Map<string, Variants>();
  private readonly byTags = new Map<string, Repertoire>();

  constructor(
    readonly sequences: readonly SequenceName[],
    private readonly tags: readonly string[],
    readonly clipAt: Bake,
  ) {
    this.hasMachinery = sequences.some((sequence) => grants(sequence, "shipmoving"));
  }

  /** The same model's with further tags, which have spaces between them. */
  withTags(tags: string): Repertoire {
    const tagged =
      this.byTags.get(tags) ??
      new Repertoire(this.sequences, [...this.tags, ...tags.split(" ")], this.clipAt);
    this.byTags.set(tags, tagged);
    return tagged;
  }

  /** For one of the ANIMATION_ codes, with what stands in for it. */
  of(animation: number): Variants {
    const { sequences } = this;
    this.byAnimation[animation] ??= new Variants(
      sequences,
      variantsFor(sequences, wishesOf(animation), this.tags),
      this.clipAt,
    );
    return this.byAnimation[animation];
  }

  /** Those with every word of a wish such as "attack slam". Nothing stands in for them, nor does another form's. */
  named(wish: string): Variants {
    const known = this.byWish.get(wish);
    if (known) return known;
    const { sequences, tags } = this;
    // What is left of the dead must match the Death that played, which forms may share.
    const [plain] = variantsFor(sequences, [/^(decay|dissipate)/.test(wish) ? "death" : "stand"], tags);
    const indices = variantsFor(sequences, [wish], tags).filter(
      (index) => grants(sequences[index], wish) && showSameBody(sequences[index], sequences[plain ?? index]),
    );
    const variants = new Variants(sequences, indices, this.clipAt);
    this.byWish.set(wish, variants);
    return variants;
  }

  /** What a script means by an index, or by a name, of which only the first word is a must. */
  closestTo(wish: SequenceWish, seed: number): LoadedClip | undefined {
    const { sequences } = this;
    if (typeof wish === "number") return sequences[wish] && this.clipAt(wish);
    let variants = this.byScriptsWish.get(wish);
    if (!variants) {
      const tags = [...this.tags, ...bodyWordsOf(wish)];
      variants = new Variants(sequences, variantsFor(sequences, [wish], tags), this.clipAt);
      this.byScriptsWish.set(wish, variants);
    }
    return variants.pick(seed);
  }
}
