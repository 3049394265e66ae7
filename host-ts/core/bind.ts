// Instantiates the host module through as-bind. Its built-in converters assume the class ids of an older
// compiler and decode text in a way that shared memory forbids, so those we use are replaced.
import asBind, { type BoundInstance, type Converter } from "as-bind/dist/as-bind.cjs.js";
import type { BoundCalls, RawCalls } from "./calls.ts";

const ARRAY_BUFFER_CLASS = 1;
/** An object's size is the word before it. */
const SIZE_OFFSET = -4;
/** A typed array is three words: its buffer, where its data starts, and its length in bytes. */
const VIEW_WORDS = 3;

type NumberArray = Uint8Array | Int32Array | Float32Array;

// Results are copies, so nothing in the core's heap outlives a call and it can be emptied after each.
function takeBytes({ exports }: BoundInstance, address: number, length: number): ArrayBuffer {
  const copy = new Uint8Array(exports.memory.buffer, address, length).slice();
  exports.__collect();
  return copy.buffer;
}

function arrayConverter(ArrayOfKind: new (buffer: ArrayBuffer) => NumberArray): Converter {
  return {
    ascToJs(instance, pointer) {
      const [, start, byteLength] = new Uint32Array(instance.exports.memory.buffer, pointer, VIEW_WORDS);
      return new ArrayOfKind(takeBytes(instance, start, byteLength));
    },
    jsToAsc(instance, values: NumberArray, typeName) {
      const { exports } = instance;
      const data = exports.__new(values.byteLength, ARRAY_BUFFER_CLASS);
      const view = exports.__new(VIEW_WORDS * Uint32Array.BYTES_PER_ELEMENT, instance.getTypeId(typeName));
      const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
      new Uint8Array(exports.memory.buffer).set(bytes, data);
      new Uint32Array(exports.memory.buffer, view, VIEW_WORDS).set([data, data, values.byteLength]);
      return view;
    },
  };
}

function readString(instance: BoundInstance, pointer: number): string {
  const [byteLength] = new Uint32Array(instance.exports.memory.buffer, pointer + SIZE_OFFSET, 1);
  return new TextDecoder("utf-16le").decode(takeBytes(instance, pointer, byteLength));
}

function writeString(instance: BoundInstance, text: string, typeName: string): number {
  const pointer = instance.exports.__new(text.length * 2, instance.getTypeId(typeName));
  const units = new Uint16Array(instance.exports.memory.buffer, pointer, text.length);
  for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
  return pointer;
}

asBind.converters.set("~lib/string/String", { ascToJs: readString, jsToAsc: writeString });
for (const kind of [Uint8Array, Int32Array, Float32Array]) {
  asBind.converters.set(`~lib/typedarray/${kind.name}`, arrayConverter(kind));
}

export async function bindHostModule(
  bytes: BufferSource,
  memory: WebAssembly.Memory,
): Promise<{ raw: RawCalls; bound: BoundCalls }> {
  const instance = await asBind.instantiate(bytes, { env: { memory } });
  return {
    raw: instance.loadedModule.instance.exports as unknown as RawCalls,
    bound: instance.exports as unknown as BoundCalls,
  };
}
