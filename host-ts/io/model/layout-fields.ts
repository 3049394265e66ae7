// The vocabulary of layouts.ts. A name is the field's keyword in MDL; "Target.Position" sits in an inner block.

/** In MDX, every field is stored; in MDL, one that is left out takes its `initial` value. */
export type Field = { readonly since?: number } & (
  | NumberField
  /** Zero-padded. Without a name, it is the quoted title of the MDL block. */
  | { readonly type: "text"; readonly name?: string; readonly length: number }
  /** A u32, which MDL spells as bare words whose values are or-ed together. */
  | { readonly type: "words"; readonly words: Readonly<Record<string, number>>; readonly initial: number }
);

export interface NumberField {
  /** An "id" is an int that names a node. A "color" is floats, which MDL lists blue first and MDX red first. */
  readonly type: "float" | "color" | "int" | "id" | "byte";
  readonly name: string;
  readonly count: number;
  readonly initial: number;
}

/**
 * Keyframes: tag, u32 key count, u32 interpolation, i32 global sequence, then for each key an i32 frame, a
 * value, and two tangents if the interpolation is Hermite or Bezier.
 */
export interface Track {
  readonly tag: string;
  readonly name: string;
  readonly width: number;
  readonly isInteger?: boolean;
  readonly since?: number;
  /** What has to be done to the track for war3-model to read it. */
  readonly adapt?: "drop" | "round";
}

export interface Layout {
  /** Starts with a u32 size that counts itself, and ends with tracks. */
  readonly tracks?: readonly Track[];
  /** A node record that comes before the fields. */
  readonly node?: Layout;
  readonly fields: readonly Field[];
  /** How many four-byte values some versions and writers put between the fields and the tracks. */
  readonly extraValues?: number;
}

export const INTERPOLATIONS = ["DontInterp", "Linear", "Hermite", "Bezier"];
export const NAME_LENGTH = 80;
export const PATH_LENGTH = 260;

/** The value, and the tangents where there are any. */
export function vectorsPerKey(interpolation: number): number {
  return interpolation >= INTERPOLATIONS.indexOf("Hermite") ? 3 : 1;
}

export function inVersion<Part extends { readonly since?: number }>(
  parts: readonly Part[],
  version: number,
): Part[] {
  return parts.filter((part) => version >= (part.since ?? 0));
}

export function float(name: string, initial = 0, count = 1): NumberField {
  return { type: "float", name, count, initial };
}

export function int(name: string, initial = 0, count = 1): NumberField {
  return { type: "int", name, count, initial };
}

export function color(name: string, colors = 1): NumberField {
  return { type: "color", name, count: 3 * colors, initial: 1 };
}

export function text(name: string, length: number): Field {
  return { type: "text", name, length };
}

export function words(values: Readonly<Record<string, number>>, initial = 0): Field {
  return { type: "words", words: values, initial };
}

/** One of several words, numbered from zero. */
export function choice(names: readonly string[], prefix = ""): Field {
  return words(Object.fromEntries(names.map((name, index) => [prefix + name, index])));
}

export function track(tag: string, name: string, width = 1): Track {
  return { tag, name, width };
}

/** Tracks of one float, as names by tag. */
export function floatTracks(names: Readonly<Record<string, string>>): Track[] {
  return Object.entries(names).map(([tag, name]) => track(tag, name));
}

export function since<Part extends Field | Track>(version: number, parts: readonly Part[]): Part[] {
  return parts.map((part) => ({ ...part, since: version }));
}
