import type { Color } from "../../../ui/frames/geometry.ts";
import { INTEGER } from "../../runtime/kinds.ts";

export const RGB = [INTEGER, INTEGER, INTEGER] as const;
export const RGBA = [...RGB, INTEGER] as const;

/** Each channel is taken modulo 256. It is opaque, since the game ignores the alpha of a board's text. */
export function colorOf(red: number, green: number, blue: number): Color {
  return [(red & 0xff) / 0xff, (green & 0xff) / 0xff, (blue & 0xff) / 0xff, 1];
}
