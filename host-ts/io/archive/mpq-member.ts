// A member is one unit, or a run of sectors that are compressed and enciphered each by itself.
// Compressed sectors follow a table of u32 offsets from the member's start, with one more for the end.
// Sector n is enciphered with key + n, and the table with key - 1. A sector that did not shrink is stored plain.
import type { ByteSource } from "../bytes/byte-source.ts";
import { InputError } from "../bytes/input-error.ts";
import { decompressSector, explodeSector } from "./compression/decompress.ts";
import { CorruptStream } from "./compression/stream.ts";
import { checkMemberSize } from "./limits.ts";
import { decrypt, keyOfName } from "./mpq-crypto.ts";
import {
  BLOCK_COMPRESSED,
  BLOCK_ENCRYPTED,
  BLOCK_FIX_KEY,
  BLOCK_IMPLODED,
  BLOCK_SINGLE_UNIT,
} from "./mpq-format.ts";
import type { Block } from "./mpq-tables.ts";

const OFFSET_BYTES = 4;
/** A member this small is fetched along with its sector table, which saves a round trip. */
const ONE_READ_BYTES = 256 * 1024;
/** Neighbouring sectors are fetched together, up to this much at a time. */
const LARGEST_RUN_BYTES = 8 * 1024 * 1024;

/** One member, read by slices: only the sectors that a slice touches are fetched and unpacked. */
export class MemberSource implements ByteSource {
  readonly size: number;
  private readonly sectorSize: number;
  private readonly isPacked: boolean;
  private readonly key?: number;
  /** Signed, because protected maps put sectors before their table. */
  private sectorOffsets?: Int32Array;
  /** The first stored bytes, which were read with the sector table. */
  private head: Uint8Array = new Uint8Array(0);

  constructor(
    readonly name: string,
    private readonly archive: ByteSource,
    readonly block: Block,
    storedName: Uint8Array,
    archiveSectorSize: number,
  ) {
    checkMemberSize(name, block.size);
    this.size = block.size;
    this.sectorSize = block.flags & BLOCK_SINGLE_UNIT ? block.size : archiveSectorSize;
    this.isPacked = (block.flags & (BLOCK_COMPRESSED | BLOCK_IMPLODED)) !== 0;
    if (block.flags & BLOCK_ENCRYPTED) {
      const key = keyOfName(storedName);
      this.key = block.flags & BLOCK_FIX_KEY ? (key + block.storedOffset) ^ block.size : key;
    }
  }

  async read(offset: number, length: number): Promise<Uint8Array> {
    const end = Math.min(offset + length, this.size);
    if (end <= offset) return new Uint8Array(0);
    if (!this.isPacked && this.key === undefined) {
      // A copy, so that a member neither keeps its whole archive alive nor can change it.
      return new Uint8Array(await this.readStored(offset, end - offset));
    }
    const first = Math.floor(offset / this.sectorSize);
    const bytes = await this.readSectors(first, Math.ceil(end / this.sectorSize));
    const skipped = first * this.sectorSize;
    return bytes.subarray(offset - skipped, end - skipped);
  }

  /** The compression bytes that its sectors start with. Reads every sector, but unpacks none. */
  async compressionBytes(): Promise<Set<number>> {
    const found = new Set<number>();
    if (this.size === 0 || !(this.block.flags & BLOCK_COMPRESSED)) return found;
    await this.loadSectorOffsets();
    await this.forEachSector(0, this.sectorCount, (sector, stored) => {
      if (stored.length < this.unpackedLength(sector)) found.add(stored[0]);
    });
    return found;
  }

  private get sectorCount(): number {
    return Math.ceil(this.size / this.sectorSize);
  }

  private async readSectors(first: number, end: number): Promise<Uint8Array> {
    await this.loadSectorOffsets();
    // Checked first, so that a false size fails before it allocates.
    for (let sector = first; sector < end; sector++) this.checkSector(sector);
    const output = new Uint8Array(Math.min(end * this.sectorSize, this.size) - first * this.sectorSize);
    await this.forEachSector(first, end, (sector, stored) => {
      const at = (sector - first) * this.sectorSize;
      this.unpack(sector, stored, output.subarray(at, at + this.unpackedLength(sector)));
    });
    return output;
  }

  private unpack(sector: number, stored: Uint8Array, output: Uint8Array): void {
    try {
      if (stored.length === output.length) output.set(stored);
      else if (this.block.flags & BLOCK_COMPRESSED) decompressSector(stored, output);
      else explodeSector(stored, output);
    } catch (error) {
      if (!(error instanceof CorruptStream)) throw error;
      throw this.error(`sector ${sector} is corrupt: ${error.message}`, this.sectorStart(sector));
    }
  }

  /** Visits each sector's stored bytes, deciphered. */
  private async forEachSector(
    first: number,
    end: number,
    visit: (sector: number, stored: Uint8Array) => void,
  ): Promise<void> {
    for (let sector = first; sector < end; ) {
      const runStart = this.sectorStart(sector);
      let runEnd = runStart;
      let afterRun = sector;
      while (
        afterRun < end &&
        this.sectorStart(afterRun) === runEnd &&
        runEnd - runStart < LARGEST_RUN_BYTES
      ) {
        this.checkSector(afterRun);
        runEnd += this.storedLength(afterRun++);
      }
      const run = await this.readStored(runStart, runEnd - runStart);
      for (; sector < afterRun; sector++) {
        const at = this.sectorStart(sector) - runStart;
        const stored = run.subarray(at, at + this.storedLength(sector));
        visit(sector, this.key === undefined ? stored : decrypt(stored, this.key + sector));
      }
    }
  }

  private async loadSectorOffsets(): Promise<void> {
    if (this.sectorOffsets || !this.isPacked || this.block.flags & BLOCK_SINGLE_UNIT) return;
    const tableBytes = (this.sectorCount + 1) * OFFSET_BYTES;
    // The stored size is only a hint: the game goes by the sector table, and protected maps know it.
    const hint = Math.min(this.block.storedSize, this.size + tableBytes);
    if (hint <= ONE_READ_BYTES) this.head = await this.archive.read(this.block.position, hint);
    const stored = await this.readStored(0, tableBytes);
    const table = this.key === undefined ? new Uint8Array(stored) : decrypt(stored, this.key - 1);
    this.sectorOffsets = new Int32Array(table.buffer);
  }

  private unpackedLength(sector: number): number {
    return Math.min(this.sectorSize, this.size - sector * this.sectorSize);
  }

  private sectorStart(sector: number): number {
    return this.sectorOffsets ? this.sectorOffsets[sector] : sector * this.sectorSize;
  }

  private storedLength(sector: number): number {
    const unpacked = this.unpackedLength(sector);
    if (!this.isPacked) return unpacked;
    const offsets = this.sectorOffsets;
    return Math.min(offsets ? offsets[sector + 1] - offsets[sector] : this.block.storedSize, unpacked);
  }

  private checkSector(sector: number): void {
    const length = this.storedLength(sector);
    if (length <= 0) throw this.error(`the sector table is corrupt: sector ${sector} has no bytes`, 0);
    this.checkRange(this.sectorStart(sector), length);
  }

  private checkRange(start: number, length: number): void {
    const position = this.block.position + start;
    if (position < 0 || position + length > this.archive.size) {
      throw this.error(
        `cut short or corrupt: its data lies outside the archive's ${this.archive.size} bytes`,
        0,
      );
    }
  }

  private async readStored(start: number, length: number): Promise<Uint8Array> {
    if (start >= 0 && start + length <= this.head.length) return this.head.subarray(start, start + length);
    this.checkRange(start, length);
    const bytes = await this.archive.read(this.block.position + start, length);
    if (bytes.length < length) throw this.error("the archive has shrunk since it was opened", start);
    return bytes;
  }

  private error(reason: string, start: number): InputError {
    return new InputError(this.name, reason, this.block.position + start);
  }
}
