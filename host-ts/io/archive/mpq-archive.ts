import type { ByteSource } from "../bytes/byte-source.ts";
import { InputError } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { pathKey } from "../files/paths.ts";
import { type HashEntry, NEUTRAL_LOCALE } from "./hash-table.ts";
import { MOST_NESTING } from "./limits.ts";
import { hashName } from "./mpq-crypto.ts";
import { LISTFILE } from "./mpq-format.ts";
import { findHeaders, type MpqHeader } from "./mpq-header.ts";
import { MemberSource } from "./mpq-member.ts";
import { type Block, faultOfHeader, type MpqTables, readTables } from "./mpq-tables.ts";

export interface ArchiveOptions {
  /** The Windows language id to prefer, such as 0x407 for German. The default is the neutral version. */
  readonly locale?: number;
}

/** Reads the header and the two tables. Members are read when they are asked for. */
export function openArchive(source: ByteSource, options: ArchiveOptions = {}): Promise<MpqArchive> {
  return openAtDepth(source, options.locale ?? NEUTRAL_LOCALE, 0);
}

async function openAtDepth(source: ByteSource, locale: number, depth: number): Promise<MpqArchive> {
  let firstFault: InputError | undefined;
  for await (const header of findHeaders(source)) {
    const fault = faultOfHeader(source, header);
    if (!fault) return new MpqArchive(source, header, await readTables(source, header), locale, depth);
    firstFault ??= fault;
  }
  throw firstFault ?? new InputError(source.name, "not a map or an MPQ archive: it has no MPQ header");
}

export class MpqArchive implements FileLayer {
  readonly name: string;

  constructor(
    private readonly source: ByteSource,
    readonly header: MpqHeader,
    private readonly tables: MpqTables,
    private readonly locale: number,
    private readonly depth: number,
  ) {
    this.name = source.name;
  }

  has(path: string): boolean {
    return this.find(path) !== undefined;
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    const member = this.slices(path);
    return member?.read(0, member.size);
  }

  slices(path: string): MemberSource | undefined {
    const found = this.find(path);
    if (!found) return undefined;
    const name = `${this.name}: ${path}`;
    return new MemberSource(name, this.source, found.block, found.storedName, this.header.sectorSize);
  }

  /** A member that is itself an archive, read by slices like this one. */
  async openNested(path: string): Promise<MpqArchive | undefined> {
    const member = this.slices(path);
    if (member && this.depth >= MOST_NESTING) {
      throw new InputError(member.name, `archives are nested over the limit of ${MOST_NESTING} deep`);
    }
    return member && openAtDepth(member, this.locale, this.depth + 1);
  }

  /** The names of the members. */
  async list(): Promise<string[]> {
    const listed = new TextDecoder().decode(await this.read(LISTFILE)).split(/[\r\n;]+/);
    const names = new Map([...listed, LISTFILE].map((name) => [pathKey(name), name]));
    return [...names.values()].filter((name) => this.has(name));
  }

  private find(path: string): { block: Block; storedName: Uint8Array } | undefined {
    const storedName = new TextEncoder().encode(path.replaceAll("/", "\\"));
    const block = this.choose(this.tables.hashes.find(hashName(storedName)));
    return block && { block, storedName };
  }

  /** The wanted language, else the neutral version, else any. Of equals the game takes the last. */
  private choose(entries: readonly HashEntry[]): Block | undefined {
    const live = entries.filter((entry) => this.tables.blocks.get(entry.blockIndex));
    const inLocale = (locale: number) => live.findLast((entry) => entry.locale === locale && !entry.platform);
    const chosen = inLocale(this.locale) ?? inLocale(NEUTRAL_LOCALE) ?? live.at(0);
    return chosen && this.tables.blocks.get(chosen.blockIndex);
  }
}
