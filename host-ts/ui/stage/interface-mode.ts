// What a script lets the player see and do.
import { TICKS_PER_SECOND } from "../../core/published.ts";
import { defineStagePart, type Stage } from "./stage.ts";

export const interfaceMode = defineStagePart("interfaceMode", () => ({
  /** Otherwise the picture is letterboxed. */
  showsConsole: true,
  fadeSeconds: 0,
  showsLetterbox: true,
  hasControl: true,
  showsTooltips: true,
  showsCursor: true,
  canSelect: true,
  showsSelection: true,
  canDrag: true,
  showsDrag: true,
  showsHover: true,
  showsOrderMarkers: true,
  canRestart: true,
}));

/** Someone speaks. Its texts are markup. */
export interface Transmission {
  /** Empty for no face. */
  readonly unitTypeId: string;
  /** A `playercolor`. */
  readonly color: number;
  readonly speaker: string;
  readonly text: string;
  /** In seconds of game time. */
  readonly ends: number;
}

export const transmission = defineStagePart<{ current?: Transmission }>("transmission", () => ({}));

export type InterfaceMode = ReturnType<typeof interfaceMode>;

export function transmissionAt(stage: Stage, tick: number): Transmission | undefined {
  const { current } = transmission(stage);
  return current && tick / TICKS_PER_SECOND < current.ends ? current : undefined;
}
