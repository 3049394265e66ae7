import type { Color } from "../frames/geometry.ts";
import type { Layer } from "../frames/order.ts";
import type { PropertyName } from "./vocabulary.ts";

export interface Property {
  readonly name: PropertyName;
  /** They fit the property's signature. Constants are strings. */
  readonly values: readonly (number | string)[];
  /** As `file:line`. */
  readonly where: string;
}

/** A frame, texture or string as written, with what it inherits folded in. It names art and loads none. */
export interface Template {
  /** A frame type such as `GLUEBUTTON`; or `Texture` or `String`. */
  readonly type: string;
  readonly name: string | undefined;
  /** The templates that it is built on. An inherited anchor to one of them means this frame. */
  readonly baseNames: readonly string[];
  readonly layer: Layer | undefined;
  /** The inherited ones first. */
  readonly properties: readonly Property[];
  readonly children: readonly Template[];
  /** How many regions one copy of it is, and how deep they go. */
  readonly size: number;
  readonly depth: number;
}

export function isRegion({ type }: Pick<Template, "type">): boolean {
  return type === "Texture" || type === "String";
}

/** Reads a template's properties. Of one that is given twice, the later holds. */
export class Properties {
  constructor(private readonly list: readonly Property[]) {}

  all(...names: PropertyName[]): Property[] {
    return this.list.filter(({ name }) => names.includes(name));
  }

  last(...names: PropertyName[]): Property | undefined {
    return this.list.findLast(({ name }) => names.includes(name));
  }

  has(name: PropertyName): boolean {
    return this.last(name) !== undefined;
  }

  number(...names: PropertyName[]): number | undefined {
    return this.numbers(...names)?.[0];
  }

  numbers(...names: PropertyName[]): number[] | undefined {
    return this.last(...names)?.values.filter((value) => typeof value === "number");
  }

  pair(name: PropertyName): [number, number] | undefined {
    const values = this.numbers(name);
    return values && [values[0], values[1]];
  }

  color(name: PropertyName): Color | undefined {
    const values = this.numbers(name);
    return values && [values[0], values[1], values[2], values[3] ?? 1];
  }

  string(...names: PropertyName[]): string | undefined {
    return this.last(...names)?.values[0].toString();
  }

  /** The words of a value such as "UL|UR". */
  flags(name: PropertyName): string[] | undefined {
    return this.string(name)?.toUpperCase().match(/\w+/g) ?? (this.has(name) ? [] : undefined);
  }
}

/** Without the fields that are undefined, so that they leave a widget's own settings alone. */
export function given<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
}
