import type { Storage } from "./checked.ts";

/** The type of what has an error already. It fits everywhere, so that no false errors follow. */
export const UNKNOWN = "?";
const PRIMITIVES: ReadonlySet<string> = new Set(["integer", "real", "boolean", "string", "code"]);

export function isPrimitive(type: string): boolean {
  return PRIMITIVES.has(type);
}

export function storageOf(type: string): Storage {
  return isPrimitive(type) ? (type as Storage) : "handle";
}

export function isNumeric(type: string): boolean {
  return type === "integer" || type === "real";
}

export class Types {
  /** Each kind of handle, with itself and all that it extends. */
  private readonly lineages = new Map([["handle", new Set(["handle"])]]);
  /** A type that extends a primitive is that primitive by another name. */
  private readonly aliases = new Map([...PRIMITIVES].map((type) => [type, type]));

  constructor(parents: ReadonlyMap<string, string>) {
    for (const type of parents.keys()) {
      const lineage = new Set<string>();
      for (let step: string | undefined = type; step; step = parents.get(step)) lineage.add(step);
      this.lineages.set(type, lineage);
    }
  }

  get count(): number {
    return this.lineages.size + this.aliases.size;
  }

  resolve(name: string): string | undefined {
    return this.aliases.get(name) ?? (this.lineages.has(name) ? name : undefined);
  }

  /** One that is declared again still extends what it did, since an old common.j knows no `agent`. */
  declare(name: string, parent: string): void {
    if (isPrimitive(parent)) {
      this.aliases.set(name, parent);
      return;
    }
    this.aliases.delete(name);
    const inherited = [...(this.lineages.get(parent) ?? []), ...(this.lineages.get(name) ?? [])];
    this.lineages.set(name, new Set([name, "handle", ...inherited]));
  }

  accepts(wanted: string, given: string): boolean {
    if (given === "nothing") return false;
    if (wanted === given || wanted === UNKNOWN || given === UNKNOWN) return true;
    if (given === "null") return wanted !== "boolean";
    if (given === "integer") return wanted === "real";
    return this.lineages.get(given)?.has(wanted) ?? false;
  }
}
