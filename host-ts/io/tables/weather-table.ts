import { toChannel, toChoice, toNumber, toText } from "../objects/cell-values.ts";
import { KeyedTable } from "../objects/keyed-table.ts";
import { readSlk } from "./slk.ts";

export const WEATHER_TABLE = "Warflow\\Weather.slk";
export const WEATHER_SHAPES = ["streak", "flake", "cloud", "ray"] as const;

/** Closer than this, a typing slip would fill the screen. */
const LEAST_SPACING = 16;
const LEAST_SECONDS = 0.1;

/** Lengths are in world units. */
export interface WeatherKind {
  readonly name: string;
  readonly shape: (typeof WEATHER_SHAPES)[number];
  /** Red, green, blue and alpha, 0 to 1. */
  readonly color: readonly number[];
  /** It adds light, rather than being lit. */
  readonly glows: boolean;
  /** Between neighbouring particles, seen from above. */
  readonly spacing: number;
  readonly width: number;
  /** Of a streak or a ray, along its travel. */
  readonly length: number;
  /** Above the ground, where a particle ends. */
  readonly height: number;
  /** East, north and up, over one life. */
  readonly travel: readonly number[];
  readonly seconds: number;
  /** How far it strays from its line. */
  readonly wander: number;
}

export function readWeatherTable(bytes: Uint8Array, file: string): Map<string, WeatherKind> {
  const table = new KeyedTable(readSlk(bytes, file));
  function describe(id: string): WeatherKind {
    const number = (column: string): number => toNumber(table.cell(id, column));
    return {
      name: toText(table.cell(id, "name")) || id,
      shape: toChoice(table.cell(id, "shape"), WEATHER_SHAPES) ?? "flake",
      color: ["red", "green", "blue", "alpha"].map((column) => toChannel(table.cell(id, column))),
      glows: number("glows") !== 0,
      spacing: Math.max(number("spacing"), LEAST_SPACING),
      width: number("width"),
      length: number("length"),
      height: number("height"),
      travel: ["east", "north", "up"].map(number),
      seconds: Math.max(number("seconds"), LEAST_SECONDS),
      wander: number("wander"),
    };
  }
  return new Map(Array.from(table.ids, (id) => [id, describe(id)]));
}
