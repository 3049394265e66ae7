// Plain data as bytes: objects, arrays, Maps, Sets and typed arrays, shared or in cycles.
//
// u32 length of a JSON text, the text, then the bytes of the typed arrays. The text is a list of nodes, of which the
// first holds the root. A node is its kind and then its contents:
//   ["array", value...]   ["object", key, value...]   ["map", key, value...]   ["set", value...]
//   ["u8" | "i32" | "u32" | "f32" | "f64", offset, length in bytes]
// A value is itself if JSON has it, [n] for node n, and otherwise ["undefined"], ["NaN"], ["Infinity"], ["-Infinity"] or ["-0"].
// Nodes are flat, so no depth of nesting can overflow the stack.
import { areNestedListsBounded } from "./extent.ts";

const LENGTH_BYTES = 4;
const TYPED_ARRAYS = {
  u8: Uint8Array,
  i32: Int32Array,
  u32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
};
const SPECIAL_VALUES = new Map<string, unknown>([
  ["undefined", undefined],
  ["NaN", Number.NaN],
  ["Infinity", Infinity],
  ["-Infinity", -Infinity],
  ["-0", -0],
]);
/** A few bytes of text can stand for a few hundred of memory, so what a text holds is bounded apart from its length. */
const MOST_NODES = 1 << 22;
const MOST_MARKS = 1 << 25;
/** One of these comes before each value. A list or an object, which costs more to make, counts as several. */
const MARK_WEIGHTS = new Uint8Array(256);
for (const [mark, weight] of Object.entries({ ",": 1, "[": 2, "{": 2 }))
  MARK_WEIGHTS[mark.charCodeAt(0)] = weight;
const UNDEFINED = ["undefined"];

type Node = [kind: string, ...contents: unknown[]];

/** What is wrong with the bytes. The caller knows the file. */
export class MalformedData extends Error {}

class Encoder {
  readonly objects: object[] = [];
  readonly attachments: Uint8Array[] = [];
  private readonly numbers = new Map<object, number>();
  private attachedBytes = 0;

  value(value: unknown): unknown {
    if (value === undefined) return UNDEFINED;
    if (typeof value === "number") {
      if (Object.is(value, -0)) return ["-0"];
      return Number.isFinite(value) ? value : [String(value)];
    }
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value !== "object") throw new Error(`A ${typeof value} is not plain data.`);
    if (!this.numbers.has(value)) this.numbers.set(value, this.objects.push(value) - 1);
    return [this.numbers.get(value)];
  }

  node(object: object): Node {
    if (ArrayBuffer.isView(object)) return this.attach(object);
    if (Array.isArray(object)) return this.listing("array", object);
    if (object instanceof Set) return this.listing("set", object);
    if (object instanceof Map) return this.pairing("map", object);
    const prototype = Object.getPrototypeOf(object);
    if (prototype !== Object.prototype && prototype !== null)
      throw new Error(`A ${object.constructor.name} is not plain data.`);
    return this.pairing("object", Object.entries(object));
  }

  private listing(kind: string, values: Iterable<unknown>): Node {
    const node: Node = [kind];
    for (const value of values) node.push(this.value(value));
    return node;
  }

  private pairing(kind: string, entries: Iterable<[unknown, unknown]>): Node {
    const node: Node = [kind];
    for (const [key, value] of entries) node.push(this.value(key), this.value(value));
    return node;
  }

  private attach(view: ArrayBufferView): Node {
    const kind = Object.entries(TYPED_ARRAYS).find(([, type]) => view instanceof type)?.[0];
    if (!kind) throw new Error(`A ${view.constructor.name} cannot be stored.`);
    this.attachments.push(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
    this.attachedBytes += view.byteLength;
    return [kind, this.attachedBytes - view.byteLength, view.byteLength];
  }
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

function hasTooManyValues(text: Uint8Array): boolean {
  if (text.length <= MOST_MARKS / 2) return false;
  let marks = 0;
  for (let at = 0; at < text.length; at++) marks += MARK_WEIGHTS[text[at]];
  return marks > MOST_MARKS;
}

export function encodeData(root: unknown): Uint8Array<ArrayBuffer> {
  const encoder = new Encoder();
  const nodes: Node[] = [];
  encoder.value([root]);
  // The list grows as it is walked.
  for (const object of encoder.objects) nodes.push(encoder.node(object));
  const text = new TextEncoder().encode(JSON.stringify(nodes));
  if (nodes.length > MOST_NODES || hasTooManyValues(text))
    throw new Error("There are too many values to store.");
  return joinBytes([new Uint8Array(Uint32Array.of(text.length).buffer), text, ...encoder.attachments]);
}

function parseNodes(bytes: Uint8Array): { nodes: Node[]; attached: Uint8Array } {
  if (bytes.length < LENGTH_BYTES) throw new MalformedData("it is empty");
  const end = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const text = bytes.subarray(LENGTH_BYTES, end);
  if (hasTooManyValues(text)) throw new MalformedData("it has too many values");
  let nodes: unknown;
  try {
    nodes = JSON.parse(new TextDecoder().decode(text));
  } catch {
    throw new MalformedData("its text is not JSON");
  }
  if (!Array.isArray(nodes) || !nodes.every(Array.isArray))
    throw new MalformedData("its text is no list of nodes");
  if (nodes.length > MOST_NODES) throw new MalformedData("it has too many values");
  return { nodes: nodes as Node[], attached: bytes.subarray(end) };
}

/** Gives each node's object, still empty unless it is a typed array. */
function createObjects(nodes: readonly Node[], attached: Uint8Array): object[] {
  let used = 0;
  return nodes.map(([kind, offset, length]) => {
    if (kind === "array") return [];
    if (kind === "object") return {};
    if (kind === "map") return new Map();
    if (kind === "set") return new Set();
    if (typeof kind !== "string" || !Object.hasOwn(TYPED_ARRAYS, kind))
      throw new MalformedData("a node is of no known kind");
    const type = TYPED_ARRAYS[kind as keyof typeof TYPED_ARRAYS];
    // Each follows the last, so together they are no larger than the file.
    const fits =
      typeof length === "number" && length >= 0 && offset === used && used + length <= attached.length;
    if (!fits || length % type.BYTES_PER_ELEMENT !== 0)
      throw new MalformedData("a typed array is out of place");
    used += length;
    return new type(joinBytes([attached.subarray(used - length, used)]).buffer);
  });
}

/** Throws `MalformedData`. */
export function decodeData(bytes: Uint8Array): unknown {
  const { nodes, attached } = parseNodes(bytes);
  const objects = createObjects(nodes, attached);
  const read = (written: unknown): unknown => {
    if (typeof written !== "object" || written === null) return written;
    const name: unknown = Array.isArray(written) ? written[0] : undefined;
    if (typeof name === "number" && objects[name]) return objects[name];
    if (typeof name === "string" && SPECIAL_VALUES.has(name)) return SPECIAL_VALUES.get(name);
    throw new MalformedData("a value names nothing");
  };
  for (const [index, node] of nodes.entries()) {
    const object = objects[index];
    const stride = node[0] === "map" || node[0] === "object" ? 2 : 1;
    for (let at = 1; at < node.length && !ArrayBuffer.isView(object); at += stride) {
      const first = read(node[at]);
      if (Array.isArray(object)) object.push(first);
      else if (object instanceof Set) object.add(first);
      else if (object instanceof Map) object.set(first, read(node[at + 1]));
      else if (typeof first === "string" && first !== "__proto__")
        Reflect.set(object, first, read(node[at + 1]));
      else throw new MalformedData("a field has no name");
    }
  }
  if (!areNestedListsBounded(objects)) throw new MalformedData("a list holds itself, or is too large");
  if (!Array.isArray(objects[0])) throw new MalformedData("it has no root");
  return objects[0][0];
}
