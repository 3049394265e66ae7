// Telling whoever draws the match what a spell shows once. None of it is state.
import type { Art } from "../../io/objects/definitions.ts";
import type { Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { placeOf } from "../widgets.ts";
import type { Cast } from "./casting/cast.ts";

const BEAM_SECONDS = 0.6;

/** A place, or a unit that is there now and should be followed. */
export interface Anchor extends Point {
  /** 0 for a place. */
  readonly unit: number;
}

/** A model, which plays its birth or else its first sequence once. */
interface ModelVisual extends Art {
  readonly kind: "model";
  readonly at: Anchor;
}

interface BeamVisual {
  readonly kind: "beam";
  /** The id of a kind of lightning. */
  readonly lightning: string;
  readonly from: Anchor;
  readonly to: Anchor;
  readonly seconds: number;
}

/** A figure that floats up from a unit: a critical strike, or burned mana. */
export interface FigureVisual {
  readonly kind: "figure";
  readonly meaning: "damage" | "mana";
  readonly amount: number;
  readonly at: Anchor;
}

export type Visual = ModelVisual | BeamVisual | FigureVisual;

/** Undefined for a widget that is gone. */
export function anchorOf(game: Game, at: Widget | Point): Anchor | undefined {
  const place = typeof at === "number" ? placeOf(game, at) : at;
  return place && { x: place.x, y: place.y, unit: typeof at === "number" && at > 0 ? at : 0 };
}

export function showArt(game: Game, art: readonly Art[], where: Widget | Point): void {
  const at = art.length > 0 ? anchorOf(game, where) : undefined;
  if (!at) return;
  for (const piece of art) game.hooks.visual.raise({ kind: "model", ...piece, at });
}

/** One of the ability's kinds of art. */
export function show(
  { game, ability }: Cast,
  role: "caster" | "target" | "special" | "effect" | "area",
  where: Widget | Point,
): void {
  showArt(game, ability.definition.art[role], where);
}

/** `index` picks among the ability's kinds of lightning; past the last, it is the last. */
export function showBeam(
  { game, ability }: Cast,
  start: Widget | Point,
  end: Widget | Point,
  index = 0,
): void {
  const kinds = ability.definition.art.lightning;
  const lightning = kinds.at(Math.min(index, kinds.length - 1));
  const [from, to] = [anchorOf(game, start), anchorOf(game, end)];
  if (lightning && from && to)
    game.hooks.visual.raise({ kind: "beam", lightning, from, to, seconds: BEAM_SECONDS });
}

export function showFigure(game: Game, meaning: FigureVisual["meaning"], amount: number, unit: Widget): void {
  const at = anchorOf(game, unit);
  if (at) game.hooks.visual.raise({ kind: "figure", meaning, amount, at });
}
