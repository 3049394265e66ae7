const FIRST_CAPACITY = 256;
const TAG_LENGTH = 4;
const encoder = new TextEncoder();

/** Writes little-endian values in order, growing as needed. The mirror of `ByteReader`. */
export class ByteWriter {
  private buffer = new Uint8Array(FIRST_CAPACITY);
  private data = new DataView(this.buffer.buffer);
  private end = 0;

  /** Bytes written so far. */
  get length(): number {
    return this.end;
  }

  u8(value: number): this {
    const at = this.reserve(1);
    this.data.setUint8(at, value);
    return this;
  }

  u16(value: number): this {
    const at = this.reserve(2);
    this.data.setUint16(at, value, true);
    return this;
  }

  i16(value: number): this {
    return this.u16(value);
  }

  u32(value: number): this {
    const at = this.reserve(4);
    this.data.setUint32(at, value, true);
    return this;
  }

  i32(value: number): this {
    return this.u32(value);
  }

  f32(value: number): this {
    const at = this.reserve(4);
    this.data.setFloat32(at, value, true);
    return this;
  }

  f32s(values: Iterable<number>): this {
    for (const value of values) this.f32(value);
    return this;
  }

  /** Four characters as four bytes: a magic number or an object id. */
  tag(tag: string): this {
    if (tag.length !== TAG_LENGTH) throw new RangeError(`${JSON.stringify(tag)} is not four characters`);
    for (let index = 0; index < TAG_LENGTH; index++) this.u8(tag.charCodeAt(index));
    return this;
  }

  /** UTF-8 text and a closing zero byte. */
  string(text: string): this {
    return this.bytes(encoder.encode(text)).u8(0);
  }

  /** UTF-8 text padded with zero bytes to a fixed length. */
  fixedString(text: string, length: number): this {
    const encoded = encoder.encode(text);
    if (encoded.length > length) throw new RangeError(`${JSON.stringify(text)} is over ${length} bytes`);
    return this.bytes(encoded).zeros(length - encoded.length);
  }

  bytes(bytes: ArrayLike<number>): this {
    const at = this.reserve(bytes.length);
    this.buffer.set(bytes, at);
    return this;
  }

  zeros(length: number): this {
    this.reserve(length);
    return this;
  }

  /** A u32 count, then each item. */
  list<Item>(items: readonly Item[], writeItem: (item: Item) => void): this {
    this.u32(items.length);
    for (const item of items) writeItem(item);
    return this;
  }

  /** Overwrites an earlier u32, for a size known only after what it measures. */
  patchU32(offset: number, value: number): this {
    this.data.setUint32(offset, value, true);
    return this;
  }

  /** A copy of what was written. */
  finish(): Uint8Array {
    return this.buffer.slice(0, this.end);
  }

  private reserve(length: number): number {
    const start = this.end;
    this.end += length;
    if (this.end > this.buffer.length) {
      const grown = new Uint8Array(Math.max(this.end, this.buffer.length * 2));
      grown.set(this.buffer);
      this.buffer = grown;
      this.data = new DataView(grown.buffer);
    }
    return start;
  }
}
