import { InputError } from "./input-error.ts";
import { decodeNarrowText } from "./text.ts";

const TAG_LENGTH = 4;

/** Reads little-endian values in order. Every read is bounds-checked and fails with file and offset. */
export class ByteReader {
  offset = 0;
  private readonly data: DataView;

  constructor(
    readonly bytes: Uint8Array,
    readonly file: string,
  ) {
    this.data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  error(reason: string): InputError {
    return new InputError(this.file, reason, this.offset);
  }

  u8(): number {
    return this.data.getUint8(this.advance(1));
  }

  u16(): number {
    return this.data.getUint16(this.advance(2), true);
  }

  i16(): number {
    return this.data.getInt16(this.advance(2), true);
  }

  u32(): number {
    return this.data.getUint32(this.advance(4), true);
  }

  i32(): number {
    return this.data.getInt32(this.advance(4), true);
  }

  f32(): number {
    return this.data.getFloat32(this.advance(4), true);
  }

  /** Four bytes as four characters: a magic number or an object id. */
  tag(): string {
    const at = this.advance(TAG_LENGTH);
    const { bytes } = this;
    return String.fromCharCode(bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]);
  }

  expectTag(expected: string): void {
    const start = this.offset;
    const found = this.tag();
    if (found !== expected) {
      throw new InputError(this.file, `expected "${expected}", found ${JSON.stringify(found)}`, start);
    }
  }

  /** A record count, refused when the records cannot fit, so a false count never allocates. */
  count(what: string, smallestRecordBytes: number): number {
    const start = this.offset;
    const count = this.u32();
    if (count * smallestRecordBytes > this.remaining) {
      throw new InputError(this.file, `${count} ${what} cannot fit in ${this.remaining} bytes`, start);
    }
    return count;
  }

  /** A u32 count, then that many records. */
  list<Item>(what: string, smallestRecordBytes: number, readItem: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.count(what, smallestRecordBytes); left > 0; left--) items.push(readItem());
    return items;
  }

  /** Text up to a zero byte, in UTF-8 or a legacy code page. */
  string(): string {
    const end = this.bytes.indexOf(0, this.offset);
    if (end < 0) throw this.error("cut short: a string has no end");
    const text = end === this.offset ? "" : decodeNarrowText(this.bytes.subarray(this.offset, end));
    this.offset = end + 1;
    return text;
  }

  /** The next bytes, without a copy. */
  view(length: number): Uint8Array {
    const start = this.advance(length);
    return this.bytes.subarray(start, start + length);
  }

  skip(length: number): void {
    this.advance(length);
  }

  private advance(length: number): number {
    if (!(length >= 0 && length <= this.remaining)) {
      throw this.error(`cut short: ${length} more bytes needed, ${this.remaining} left`);
    }
    const start = this.offset;
    this.offset += length;
    return start;
  }
}
