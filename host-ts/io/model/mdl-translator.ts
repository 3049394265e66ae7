import { ByteWriter } from "../bytes/byte-writer.ts";
import type { InputError } from "../bytes/input-error.ts";
import { MEBIBYTE } from "../bytes/size-limit.ts";
import {
  type Field,
  INTERPOLATIONS,
  inVersion,
  type Layout,
  type NumberField,
  type Track,
  vectorsPerKey,
} from "./layout-fields.ts";
import { lineError } from "./mdl-tokens.ts";
import { findAll, type Statement } from "./mdl-tree.ts";
import { MODEL_SIZE_LIMIT, NONE } from "./model.ts";

const encoder = new TextEncoder();

function interpolationOf(statement: Statement): number {
  return INTERPOLATIONS.findIndex((name) => findAll(statement, name).length > 0);
}

export function isAnimated(statement: Statement): boolean {
  return statement.keys > 0 || interpolationOf(statement) >= 0;
}

/** Writes MDL statements as the MDX records that say the same. Statements it has no field for are ignored. */
export class MdlTranslator {
  readonly writer = new ByteWriter();

  constructor(
    private readonly file: string,
    readonly version: number,
  ) {}

  error(statement: Statement, reason: string): InputError {
    return lineError(this.file, statement.line, reason);
  }

  sized(write: () => void): void {
    const start = this.writer.length;
    this.writer.u32(0);
    write();
    this.writer.patchU32(start, this.writer.length - start);
  }

  record(layout: Layout, owner: Statement): void {
    const write = (): void => {
      if (layout.node) this.record(layout.node, owner);
      this.fields(layout.fields, owner);
      this.tracks(layout.tracks ?? [], owner);
    };
    if (layout.tracks) this.sized(write);
    else write();
  }

  fields(fields: readonly Field[], owner: Statement): void {
    // One short word can stand for a record of hundreds of bytes.
    if (this.writer.length > MODEL_SIZE_LIMIT.mebibytes * MEBIBYTE)
      throw this.error(owner, "the model is too large");
    for (const field of inVersion(fields, this.version)) {
      if (field.type === "text") {
        const holder = field.name === undefined ? owner : findAll(owner, field.name).at(0);
        const encoded = encoder.encode(holder?.title ?? "").subarray(0, field.length);
        this.writer.bytes(encoded).zeros(field.length - encoded.length);
      } else if (field.type === "words") {
        const present = Object.entries(field.words).filter(([word]) => findAll(owner, word).length > 0);
        this.writer.u32(present.reduce((flags, [, value]) => flags | value, field.initial));
      } else {
        this.numbers(field, owner);
      }
    }
  }

  tracks(tracks: readonly Track[], owner: Statement): void {
    for (const track of inVersion(tracks, this.version)) {
      const statement = findAll(owner, track.name).find(isAnimated);
      if (statement) this.track(track, statement);
    }
  }

  track(track: Track, statement: Statement): void {
    const { writer } = this;
    const { keys, numbers } = statement;
    const interpolation = interpolationOf(statement);
    if (interpolation < 0) throw this.error(statement, `${track.name} names no interpolation`);
    const stride = 1 + track.width * vectorsPerKey(interpolation);
    if (numbers.length !== keys * stride) {
      const needed = `${keys} keys of ${track.name} need ${keys * stride} numbers`;
      throw this.error(statement, `${needed} with their frames, found ${numbers.length}`);
    }
    const globalSequence = findAll(statement, "GlobalSeqId").at(0)?.numbers[0] ?? NONE;
    writer.tag(track.tag).u32(keys).u32(interpolation).i32(globalSequence);
    numbers.forEach((value, index) => {
      if (track.isInteger || index % stride === 0) writer.i32(value);
      else writer.f32(value);
    });
  }

  /** The numbers of a list such as Vertices, refused unless they make whole rows. */
  rows(statement: Statement | undefined, width: number): readonly number[] {
    if (!statement) return [];
    const { keyword, numbers } = statement;
    if (numbers.length % width !== 0) {
      throw this.error(
        statement,
        `${keyword} needs rows of ${width} numbers, found ${numbers.length} in all`,
      );
    }
    return numbers;
  }

  private numbers(field: NumberField, owner: Statement): void {
    const statement = findAll(owner, field.name).find((candidate) => !isAnimated(candidate));
    // SegmentColor keeps its numbers in three Color statements. `GeosetId Multiple` has none.
    const given = statement ? [statement, ...statement.children].flatMap((part) => part.numbers) : [];
    if (statement && given.length > 0 && given.length !== field.count) {
      throw this.error(statement, `${field.name} needs ${field.count} numbers, found ${given.length}`);
    }
    for (let index = 0; index < field.count; index++) {
      const from = field.type === "color" ? index + 2 - 2 * (index % 3) : index;
      const value = given[from] ?? field.initial;
      if (field.type === "float" || field.type === "color") this.writer.f32(value);
      else if (field.type === "byte") this.writer.u8(value);
      else this.writer.i32(value);
    }
  }
}
