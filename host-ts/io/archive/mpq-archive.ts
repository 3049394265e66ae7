import { type ByteSource, memorySource } from "../bytes/byte-source.ts";
import { InputError } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { type HashEntry, NEUTRAL_LOCALE } from "./hash-table.ts";
import { MOST_NESTING } from "./limits.ts";
import { readListfile, STANDARD_NAMES } from "./listfile.ts";
import { findSpelling } from "./member-names.ts";
import { hashName } from "./mpq-crypto.ts";
import { LISTFILE } from "./mpq-format.ts";
import { findHeaders, type MpqHeader } from "./mpq-header.ts";
import { MemberSource } from "./mpq-member.ts";
import { checkHeader, hasMembers, type MpqTables, readTables } from "./mpq-tables.ts";

/** A false listfile can unpack to hundreds of megabytes. The largest true one has a fraction of this. */
const MOST_LISTFILE_BYTES = 16 * 1024 * 1024;
const MOST_LISTED_NAMES = 500_000;
/** Each credible header costs a reading of its tables. */
const MOST_HEADERS_TRIED = 16;

export interface ArchiveOptions {
  /** The Windows language id to prefer, such as 0x407 for German. The default is the neutral version. */
  readonly locale?: number;
}

/** Reads the header and the two tables. Members are read when they are asked for. */
export function openArchive(source: ByteSource, options: ArchiveOptions = {}): Promise<MpqArchive> {
  return openAtDepth(source, options.locale ?? NEUTRAL_LOCALE, 0);
}

/** A file of a layer that is itself an archive, such as a campaign's map. It too is read by slices. */
export async function openNestedArchive(layer: FileLayer, path: string): Promise<MpqArchive | undefined> {
  const source = (await layer.slices?.(path)) ?? (await wholeSource(layer, path));
  if (!source) return undefined;
  if (!(layer instanceof MpqArchive)) return openArchive(source);
  if (layer.depth >= MOST_NESTING) {
    throw new InputError(path, `archives are nested over the limit of ${MOST_NESTING} deep`);
  }
  return openAtDepth(source, layer.locale, layer.depth + 1);
}

async function wholeSource(layer: FileLayer, path: string): Promise<ByteSource | undefined> {
  const bytes = await layer.read(path);
  return bytes && memorySource(`${layer.name}: ${path}`, bytes);
}

async function openAtDepth(source: ByteSource, locale: number, depth: number): Promise<MpqArchive> {
  if (source.size === 0) throw new InputError(source.name, "the file is empty");
  let firstFault: InputError | undefined;
  let tableReadsLeft = MOST_HEADERS_TRIED;
  let emptyArchive: MpqArchive | undefined;
  for await (const header of findHeaders(source)) {
    try {
      checkHeader(source, header);
      if (tableReadsLeft-- === 0) break;
      const tables = await readTables(source, header);
      const archive = new MpqArchive(source, header, tables, locale, depth);
      if (hasMembers(tables)) return archive;
      // A false header points at junk, which unlike an empty archive has not even a free slot.
      if (tables.hashes.hasFreeSlot()) emptyArchive ??= archive;
      else
        firstFault ??= new InputError(
          source.name,
          "the archive's tables are corrupt",
          header.hashTable.position,
        );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      firstFault ??= error;
    }
  }
  if (emptyArchive) return emptyArchive;
  throw firstFault ?? new InputError(source.name, "not a map or an MPQ archive: it has no MPQ header");
}

export class MpqArchive implements FileLayer {
  readonly name: string;

  constructor(
    readonly source: ByteSource,
    readonly header: MpqHeader,
    private readonly tables: MpqTables,
    readonly locale: number,
    /** How many archives lie around this one. */
    readonly depth: number,
  ) {
    this.name = source.name;
  }

  has(path: string): boolean {
    return this.find(path) !== undefined;
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    const member = await this.slices(path);
    return member?.read(0, member.size);
  }

  async slices(path: string): Promise<MemberSource | undefined> {
    const found = this.find(path);
    const block = found && this.tables.blocks.get(found.entry.blockIndex);
    if (!block) return undefined;
    const name = `${this.name}: ${path}`;
    return new MemberSource(name, this.source, block, found.storedName, this.header.sectorSize);
  }

  /**
   * The names that can be known: those of the listfile and the standard ones, where such a member exists.
   * `read` needs no listing, and finds members that this cannot name.
   */
  async list(): Promise<string[]> {
    const namesByEntry = new Map<number, string>();
    for (const name of [...(await this.listedNames()), ...STANDARD_NAMES]) {
      const slot = this.find(name)?.entry.slot;
      if (slot !== undefined && !namesByEntry.has(slot)) namesByEntry.set(slot, name);
    }
    return [...namesByEntry.values()];
  }

  /** How many members have none of these names, in any language. */
  countOthers(names: readonly string[]): number {
    const named = new Set(
      names.flatMap((name) => this.find(name)?.versions ?? []).map((one) => one.blockIndex),
    );
    const others = new Set<number>();
    for (const entry of this.tables.hashes.entries()) {
      if (this.isLive(entry) && !named.has(entry.blockIndex)) others.add(entry.blockIndex);
    }
    return others.size;
  }

  private async listedNames(): Promise<Set<string>> {
    const names = new Set<string>();
    try {
      const bytes = await (await this.slices(LISTFILE))?.read(0, MOST_LISTFILE_BYTES);
      let count = 0;
      for (const name of readListfile(bytes ?? new Uint8Array(0))) {
        if (count++ === MOST_LISTED_NAMES) break;
        names.add(name);
      }
    } catch (error) {
      // Protectors break the listfile on purpose, and the game never reads it.
      if (!(error instanceof InputError)) throw error;
    }
    return names;
  }

  private find(
    path: string,
  ): { entry: HashEntry; versions: HashEntry[]; storedName: Uint8Array } | undefined {
    return findSpelling(path, (storedName) => {
      const versions = this.tables.hashes.find(hashName(storedName)).filter((entry) => this.isLive(entry));
      return versions.length > 0 ? { entry: this.choose(versions), versions, storedName } : undefined;
    });
  }

  private isLive(entry: HashEntry): boolean {
    return this.tables.blocks.get(entry.blockIndex) !== undefined;
  }

  /** The wanted language, else the neutral version, else any. Of equals the game takes the last. */
  private choose(versions: readonly HashEntry[]): HashEntry {
    const inLocale = (locale: number) => versions.findLast((one) => one.locale === locale && !one.platform);
    return inLocale(this.locale) ?? inLocale(NEUTRAL_LOCALE) ?? versions[0];
  }
}
