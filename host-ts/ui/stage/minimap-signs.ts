import type { Handle } from "../../game/commands.ts";
import type { Color } from "../frames/geometry.ts";
import { defineCues, defineStagePart } from "./stage.ts";

interface Sign {
  readonly x: number;
  readonly y: number;
  readonly color: Color;
}

export const pingCues = defineCues<Sign & { readonly seconds: number }>("pings");

export interface MinimapIcon extends Sign {
  /** It follows this unit. 0 for none. */
  readonly unit: Handle;
  /** How much of its place the player must know. */
  readonly needs: "nothing" | "explored" | "visible";
  isShown: boolean;
}

export const minimapIcons = defineStagePart("minimapIcons", () => new Set<MinimapIcon>());

/** `allyColors` is the game's mode: 1 and 2 colour the dots by friend and foe. */
export const minimapFilters = defineStagePart("minimapFilters", () => ({ allyColors: 0, showsCamps: true }));
