import type { Warn } from "../../io/bytes/input-error.ts";
import { type FdfStatement, type FdfValue, fdfError } from "../../io/frames/fdf.ts";
import { isPoint } from "../frames/geometry.ts";
import { isLayer, type Layer } from "../frames/order.ts";
import { isRegion, type Property, type Template } from "./template.ts";
import { KIND_OF_TYPE, PROPERTIES, propertyNamed } from "./vocabulary.ts";

/** Templates that each hold two of the one before would otherwise multiply without end. */
export const LARGEST_TEMPLATE = 5000;
export const DEEPEST_TEMPLATE = 64;
const MOST_PROPERTIES = 1000;

const VALUE_NAMES: Record<string, string> = { n: "a number", s: "a string", p: "a point", c: "a constant" };
const BLOCK_TYPES = new Map([
  ["texture", "Texture"],
  ["string", "String"],
]);

export function isTemplateBlock({ keyword, body }: FdfStatement): boolean {
  return body !== undefined && /^(?:frame|texture|string)$/i.test(keyword);
}

interface Contents {
  readonly properties: Property[];
  readonly children: Template[];
}

/** Turns one file's blocks into templates. It throws for what is malformed, and warns of what is unknown. */
export class TemplateCompiler {
  constructor(
    private readonly file: string,
    private readonly findBase: (name: string) => Template | undefined,
    private readonly warn: Warn,
  ) {}

  compile(block: FdfStatement, layer?: Layer): Template {
    const { type, name, baseName, withChildren } = this.header(block);
    const base = baseName === undefined ? undefined : this.findBase(baseName);
    if (baseName && !base) this.warn(`${this.file}:${block.line}: no template ${baseName} to inherit`);
    const own: Contents = { properties: [], children: [] };
    this.readBody(block.body ?? [], own, undefined);
    if (isRegion({ type }) && own.children.length > 0) throw this.error(block, `a ${type} holds no blocks`);

    const ownNames = new Set(own.children.map((child) => child.name));
    const inherited = (base?.children ?? []).filter(
      (child) => (withChildren || isRegion(child)) && !(child.name && ownNames.has(child.name)),
    );
    const children = [...inherited, ...own.children];
    const placesItself = own.properties.some(isPlacement);
    const kept = (base?.properties ?? []).filter((property) => !(placesItself && isPlacement(property)));
    const template = {
      type,
      name,
      baseNames: base?.name ? [base.name, ...base.baseNames.slice(0, DEEPEST_TEMPLATE)] : [],
      layer,
      properties: [...kept, ...own.properties],
      children,
      size: children.reduce((sum, child) => sum + child.size, 1),
      depth: children.reduce((deepest, child) => Math.max(deepest, child.depth), 0) + 1,
    };
    const { size, depth, properties } = template;
    if (size > LARGEST_TEMPLATE || depth > DEEPEST_TEMPLATE || properties.length > MOST_PROPERTIES) {
      throw this.error(block, `${name ?? type} is too large, with what it inherits`);
    }
    return template;
  }

  private header(block: FdfStatement) {
    const words = [...block.values];
    const takeString = () => (typeof words[0] === "string" ? String(words.shift()) : undefined);
    const takeConstant = (wanted: string) => constantOf(words[0]) === wanted && words.shift() !== undefined;
    let type = BLOCK_TYPES.get(block.keyword.toLowerCase()) ?? takeString()?.toUpperCase();
    const name = takeString() || undefined;
    const inherits = takeConstant("INHERITS");
    const withChildren = inherits && takeConstant("WITHCHILDREN");
    const baseName = inherits ? takeString() : undefined;
    if (type === undefined || words.length > 0 || (inherits && baseName === undefined)) {
      const form = /^frame$/i.test(block.keyword) ? 'Frame "TYPE"' : block.keyword;
      throw this.error(block, `expected ${form} "Name", and perhaps INHERITS "Template"`);
    }
    if (!isRegion({ type }) && !KIND_OF_TYPE.has(type)) {
      this.warn(`${this.file}:${block.line}: unknown frame type ${type}; it is a plain FRAME`);
      type = "FRAME";
    }
    return { type, name, baseName, withChildren };
  }

  private readBody(body: readonly FdfStatement[], into: Contents, layer: Layer | undefined): void {
    for (const statement of body) {
      const keyword = statement.keyword.toLowerCase();
      if (isTemplateBlock(statement)) into.children.push(this.compile(statement, layer));
      else if (statement.body && keyword === "layer")
        this.readBody(statement.body, into, this.layerOf(statement));
      else if (statement.body && keyword === "backdrop") this.readBody(statement.body, into, layer);
      else this.readProperty(statement, into);
    }
  }

  private layerOf(block: FdfStatement): Layer {
    const name = String(block.values[0]).toUpperCase();
    if (!isLayer(name)) throw this.error(block, 'expected a layer such as "BACKGROUND" or "ARTWORK"');
    return name;
  }

  private readProperty(statement: FdfStatement, into: Contents): void {
    const where = `${this.file}:${statement.line}`;
    const name = propertyNamed(statement.keyword);
    if (!name || statement.body) {
      this.warn(`${where}: unknown ${statement.body ? "block" : "property"} ${statement.keyword}`);
      return;
    }
    const [needed, optional = ""] = PROPERTIES[name].split("?");
    const signature = needed + optional;
    // The game passes over values that it has no use for, and so files have them.
    const values = statement.values.slice(0, signature.length);
    if (values.length < needed.length || !values.every((value, at) => fits(value, signature[at]))) {
      throw this.error(
        statement,
        `${name} takes ${[...signature].map((letter) => VALUE_NAMES[letter]).join(", ")}`,
      );
    }
    const plain = values.map((value) => (typeof value === "object" ? value.constant : value));
    into.properties.push({ name, values: plain, where });
  }

  private error({ line }: FdfStatement, reason: string): Error {
    return fdfError(this.file, line, reason);
  }
}

function isPlacement({ name }: Property): boolean {
  return name === "SetPoint" || name === "Anchor" || name === "SetAllPoints";
}

function constantOf(value: FdfValue | undefined): string | undefined {
  return typeof value === "object" ? value.constant : undefined;
}

function fits(value: FdfValue, letter: string): boolean {
  if (letter === "n" || letter === "s") return typeof value === (letter === "n" ? "number" : "string");
  const constant = constantOf(value);
  return constant !== undefined && (letter === "c" || isPoint(constant));
}
