import type { Color } from "../../io/objects/definitions.ts";
import type { Span } from "../frames/text/markup.ts";
import { plainText } from "../wording/plain-text.ts";
import { keepWhere } from "./kept.ts";
import type { WorldClock } from "./world-clock.ts";

/** More than this would hide the battle. Texts that come while it is full are dropped. */
export const MOST_TEXTS = 200;
const LONGEST_TEXT = 80;

export const TEXT_COLORS = {
  gold: [1, 0.86, 0.1],
  lumber: [0.25, 0.92, 0.35],
  harm: [1, 0.25, 0.2],
  mana: [0.4, 0.55, 1],
  plain: [1, 1, 1],
} as const;

/** Any field but the text may be changed while it is shown. */
export interface FloatingText {
  readonly text: string;
  x: number;
  y: number;
  /** Above the ground, as it begins. */
  height: number;
  color: readonly [number, number, number];
  /** The height of its letters, in pixels of a screen 720 high. */
  size: number;
  /** Pixels a second, up the screen. */
  rise: number;
  /** How long it lasts on the match's clock. It fades in its last moments. */
  seconds: number;
  readonly start: number;
}

/** A script's text, which stays until it is taken from `labels`. Its place is that of its lower left corner. */
export interface Label extends Omit<FloatingText, "text" | "color" | "start"> {
  markup: string;
  lines: readonly (readonly Span[])[];
  color: Color;
  /** Pixels a second, to the right. */
  drift: number;
  start: number;
  /** While it does not age. */
  heldAge?: number;
  fadingSeconds: number;
}

export type TextPlan = Pick<FloatingText, "text" | "x" | "y"> & Partial<Omit<FloatingText, "start">>;

/** Words that rise from a place in the world: income, bounty, misses, and whatever a map's script has to say. */
export class FloatingTexts {
  readonly all: FloatingText[] = [];
  readonly labels = new Set<Label>();

  constructor(
    private readonly clock: WorldClock,
    /** Whether a point is near enough to the view for a passing text there to be worth its place. */
    private readonly isNearView: (x: number, y: number) => boolean,
  ) {}

  /** Undefined if it is dropped. Colour codes are left out, and a long text is cut. */
  add(plan: TextPlan): FloatingText | undefined {
    const { x, y, height = 100, color = TEXT_COLORS.plain, size = 17, rise = 30, seconds = 2 } = plan;
    if (this.all.length >= MOST_TEXTS || (seconds < Infinity && !this.isNearView(x, y))) return undefined;
    const text = plainText(plan.text).slice(0, LONGEST_TEXT);
    const added = { text, x, y, height, color, size, rise, seconds, start: this.clock.lastTick };
    this.all.push(added);
    return added;
  }

  /** An empty one, for the caller to fill in. */
  addLabel(): Label {
    const label: Label = {
      markup: "",
      lines: [],
      x: 0,
      y: 0,
      height: 0,
      color: [1, 1, 1, 1],
      size: 0,
      rise: 0,
      drift: 0,
      seconds: Infinity,
      fadingSeconds: 0,
      start: this.clock.lastTick,
      heldAge: undefined,
    };
    this.labels.add(label);
    return label;
  }

  remove(text: FloatingText): void {
    text.seconds = -Infinity;
  }

  update(): void {
    keepWhere(this.all, (text) => this.clock.drawn - text.start < text.seconds);
  }
}
