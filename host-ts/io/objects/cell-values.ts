import { clamp } from "../numbers.ts";
import type { Color } from "./definitions.ts";

/** As tables hold it, or as a map's change does. */
export type CellValue = string | number | undefined;

/** The tables' ways of saying "nothing". */
const NOTHING = new Set(["", "_", "-"]);
const CHANNEL_MAXIMUM = 255;

export function toText(value: CellValue): string {
  const text = String(value ?? "");
  return NOTHING.has(text.trim()) ? "" : text;
}

/** The number that the value begins with, else 0. Always finite. */
export function toNumber(value: CellValue): number {
  if (typeof value === "number") return value;
  const number = Number.parseFloat(value ?? "");
  if (Number.isFinite(number)) return number;
  return value?.trim().toLowerCase() === "true" ? 1 : 0;
}

export function toList(value: CellValue): string[] {
  const items = toText(value).split(",");
  return items.map((item) => item.trim()).filter((item) => !NOTHING.has(item));
}

/** An authored extension is kept; the tables often leave it out, and then it is the one given. */
export function toPath(value: CellValue, extension: string): string | undefined {
  const path = toText(value).trim();
  // The editor writes a bare extension for a model that was blanked out.
  if (path === "" || /^(none)?(\.md[lx])?$/i.test(path)) return undefined;
  return /\.[a-z]{3}$/i.test(path) ? path : path + extension;
}

/** One of the given words, whatever its case. */
export function toChoice<Word extends string>(value: CellValue, words: readonly Word[]): Word | undefined {
  const wanted = toText(value).trim().toLowerCase();
  return words.find((word) => word === wanted);
}

/** From 0..255 to 0..1. */
export function toChannel(value: CellValue): number {
  return clamp(toNumber(value) / CHANNEL_MAXIMUM, 0, 1);
}

/** A channel that nothing sets leaves the colour as it is. */
export function toTint(red: CellValue, green: CellValue, blue: CellValue): Color {
  const channel = (value: CellValue) => toChannel(value ?? CHANNEL_MAXIMUM);
  return [channel(red), channel(green), channel(blue), 1];
}
