import { ByteReader } from "../bytes/byte-reader.ts";
import { ByteWriter } from "../bytes/byte-writer.ts";
import { InputError } from "../bytes/input-error.ts";
import {
  type Field,
  INTERPOLATIONS,
  inVersion,
  type Layout,
  type NumberField,
  type Track,
  vectorsPerKey,
} from "./layout-fields.ts";
import { MAX_MODEL_PARTS, NONE, type NoteRepair } from "./model.ts";

const VALUE_BYTES = 4;
const SMALLEST_FLOAT_BITS = 0x00800000;
const TAG_PATTERN = /^[A-Z][A-Z0-9]{3}$/;
/** war3-model walks an array as long as the highest node id. */
const HIGHEST_NODE_ID = 0xffff;

/** Copies MDX records from a stranger's file, checking every size, so that war3-model reads only sound ones. */
export class MdxCopier {
  readonly writer = new ByteWriter();
  private parts = 0;

  constructor(
    /** Ends where the chunk or record being copied ends. */
    public reader: ByteReader,
    readonly version: number,
    readonly note: NoteRepair,
  ) {}

  /** Runs `copy` on the next `length` bytes alone, and moves past them. */
  within(length: number, copy: () => void): void {
    const outer = this.reader;
    const start = outer.offset;
    outer.skip(length);
    this.reader = new ByteReader(outer.bytes.subarray(0, outer.offset), outer.file);
    this.reader.offset = start;
    copy();
    this.reader = outer;
  }

  /** A record that starts with its own size. The copy gets the size it has after cleaning. */
  sized(copy: () => void): void {
    const { reader, writer } = this;
    const size = reader.u32();
    if (size < VALUE_BYTES || size - VALUE_BYTES > reader.remaining) {
      const reason = `a record's size is ${size}, with ${reader.remaining + VALUE_BYTES} bytes left`;
      throw new InputError(reader.file, reason, reader.offset - VALUE_BYTES);
    }
    const start = writer.length;
    writer.u32(0);
    this.within(size - VALUE_BYTES, copy);
    writer.patchU32(start, writer.length - start);
  }

  record(layout: Layout): void {
    const copy = (): void => {
      if (layout.node) this.record(layout.node);
      this.fields(layout.fields);
      if (layout.tracks) this.tracks(layout);
    };
    if (layout.tracks) this.sized(copy);
    else copy();
  }

  fields(fields: readonly Field[]): void {
    for (const field of inVersion(fields, this.version)) {
      if (field.type === "text") this.text(field.length);
      else if (field.type === "words") this.raw(VALUE_BYTES);
      else this.numbers(field);
    }
  }

  /** The rest of a sized record. */
  tracks(layout: Layout): void {
    const { reader } = this;
    for (let extra = layout.extraValues ?? 0; extra > 0; extra--) {
      if (reader.remaining >= VALUE_BYTES && !TAG_PATTERN.test(this.peekTag())) reader.skip(VALUE_BYTES);
    }
    const seen = new Set<string>();
    while (reader.remaining > 0) {
      const tag = this.peekTag();
      const track = layout.tracks?.find((candidate) => candidate.tag === tag);
      if (!TAG_PATTERN.test(tag))
        throw reader.error(`expected an animation track, found ${JSON.stringify(tag)}`);
      if (!track) {
        // Its width is unknown, so what follows it in the record cannot be found.
        this.note(`skipped an unknown animation track, ${tag}`);
        return;
      }
      this.track(track, !seen.has(tag));
      seen.add(tag);
    }
  }

  track(track: Track, isWanted = true): void {
    const { reader, writer } = this;
    reader.expectTag(track.tag);
    const keys = reader.count(`${track.name} keys`, VALUE_BYTES * (1 + track.width));
    const interpolation = reader.u32();
    if (interpolation >= INTERPOLATIONS.length) {
      throw new InputError(
        reader.file,
        `unknown interpolation ${interpolation}`,
        reader.offset - VALUE_BYTES,
      );
    }
    const globalSequence = reader.i32();
    const values = track.width * vectorsPerKey(interpolation);
    if (track.adapt === "drop") this.note(`the animation of ${track.name} (${track.tag}) is not read`);
    // Leaving out an empty track keeps the field's fixed value, which war3-model would replace with it.
    if (!isWanted || keys === 0 || track.adapt === "drop" || this.version < (track.since ?? 0)) {
      reader.skip(keys * VALUE_BYTES * (1 + values));
      return;
    }
    this.spend(keys * vectorsPerKey(interpolation));
    writer.tag(track.tag).u32(keys).u32(interpolation).i32(globalSequence);
    for (let key = 0; key < keys; key++) {
      writer.i32(reader.i32());
      for (let value = 0; value < values; value++) {
        if (track.isInteger) writer.i32(reader.i32());
        else if (track.adapt === "round") writer.i32(this.readWholeNumber());
        else writer.f32(this.readFinite());
      }
    }
  }

  /** A tag and a count, refused unless that many items fit. The items are left to the caller. */
  listHeader(tag: string, what: string, itemBytes: number): number {
    this.reader.expectTag(tag);
    const count = this.reader.count(what, itemBytes);
    this.writer.tag(tag).u32(count);
    return count;
  }

  floats(count: number): void {
    for (let index = 0; index < count; index++) this.writer.f32(this.readFinite());
  }

  readFinite(): number {
    const value = this.reader.f32();
    if (Number.isFinite(value)) return value;
    this.note("numbers that are not finite became 0");
    return 0;
  }

  raw(length: number): void {
    this.writer.bytes(this.reader.view(length));
  }

  peekTag(): string {
    const { bytes, offset } = this.reader;
    return String.fromCharCode(...bytes.subarray(offset, offset + VALUE_BYTES));
  }

  /** Counts objects that war3-model is going to make. */
  spend(parts: number): void {
    this.parts += parts;
    if (this.parts > MAX_MODEL_PARTS) {
      throw this.reader.error("the model has too many records and animation keys");
    }
  }

  /** Tools disagree on whether these tracks hold floats or integers. No real float has so small a bit pattern. */
  private readWholeNumber(): number {
    const bits = this.reader.u32();
    if (bits < SMALLEST_FLOAT_BITS) return bits;
    this.reader.offset -= VALUE_BYTES;
    return Math.round(this.readFinite());
  }

  private numbers({ type, count }: NumberField): void {
    if (type === "id") {
      const id = this.reader.u32();
      this.writer.i32(id > HIGHEST_NODE_ID ? NONE : id);
    } else if (type === "float" || type === "color") {
      this.floats(count);
    } else {
      this.raw(type === "byte" ? count : count * VALUE_BYTES);
    }
  }

  /** Editors leave old text behind the closing zero, and war3-model would keep it. */
  private text(length: number): void {
    const stored = this.reader.view(length);
    const end = stored.indexOf(0);
    const kept = end < 0 ? stored : stored.subarray(0, end);
    this.writer.bytes(kept).zeros(length - kept.length);
  }
}
