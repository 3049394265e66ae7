import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import type { Command } from "commander";
import { checkMemberSize } from "../../io/archive/limits.ts";
import { type MpqArchive, openArchive } from "../../io/archive/mpq-archive.ts";
import { writeArchive } from "../../io/archive/mpq-writer.ts";
import { ByteWriter } from "../../io/bytes/byte-writer.ts";
import { InputError } from "../../io/bytes/input-error.ts";
import { checkSize, type SizeLimit } from "../../io/bytes/size-limit.ts";
import { type Folder, folderLayer } from "../../io/files/folder.ts";
import { isMap, loadMapInfo } from "../../io/map/load-map.ts";
import { diskFolder, fileSource, onDisk } from "../files/disk.ts";
import { describeMember, sizedName, sortedNames } from "../inspect/mpq-members.ts";
import { printable, printWarning as warn } from "../terminal/printing.ts";

/** These describe the archive that a folder was extracted from, and would be false in a new one. */
const BOOKKEEPING = /^\((?:listfile|attributes|signature)\)$/i;
const MAP_FILE = /\.w3[mx]$/i;
/** The archive is built in memory. */
const PACKING_LIMIT: SizeLimit = { mebibytes: 2047, subject: "the files of one archive" };

export function addMpqCommand(program: Command): void {
  const mpq = program.command("mpq").description("list, read and write MPQ archives and maps");
  mpq
    .command("ls")
    .description("print the members' names")
    .argument("<ARCHIVE>")
    .option("-l, --long", "also print each member's size and how it is stored")
    .action(list);
  mpq
    .command("cat")
    .description("write one member to standard output")
    .argument("<ARCHIVE>")
    .argument("<NAME>", "the member; letter case and slash direction do not matter")
    .action(cat);
  mpq
    .command("pack")
    .description("write an archive of a folder's files")
    .argument("<ARCHIVE>", "the file to write")
    .argument("<DIR>")
    .action(pack);
}

async function list(path: string, options: { long?: boolean }): Promise<void> {
  const archive = await openArchive(await fileSource(path));
  const names = await sortedNames(archive);
  const lines: string[] = [];
  for (const name of names) lines.push(options.long ? await longLine(archive, name) : printable(name));
  writeOutput(lines.map((line) => `${line}\n`).join(""));
  const unnamed = archive.countOthers(names);
  if (unnamed > 0) warn(`${path}: members that the archive does not name: ${unnamed}`);
}

async function longLine(archive: MpqArchive, name: string): Promise<string> {
  let fault = "";
  const [, size, , storage] = await describeMember(archive, name, false, (error) => {
    fault = `unreadable: ${error.reason}`;
  });
  return printable(`${sizedName(name, size)}  (${fault || storage || "stored"})`);
}

async function cat(path: string, name: string): Promise<void> {
  const bytes = await (await openArchive(await fileSource(path))).read(name);
  if (!bytes) throw new InputError(path, `it has no member ${name}`);
  writeOutput(bytes);
}

async function pack(path: string, folderPath: string): Promise<void> {
  const folder = diskFolder(folderPath, warn);
  const ownPlace = existsSync(path) ? realpathSync(path) : undefined;
  const paths = folder.paths.filter((file) => !BOOKKEEPING.test(file) && folder.locate(file) !== ownPlace);
  const members = await readMembers({ ...folder, paths });
  const prefix = MAP_FILE.test(path) ? await mapHeader(folder) : undefined;
  replaceFile(path, writeArchive(members, { prefix }));
}

async function readMembers(folder: Folder): Promise<Map<string, Uint8Array>> {
  const sources = await Promise.all(folder.paths.map(folder.open));
  for (const source of sources) checkMemberSize(source.name, source.size);
  checkSize(
    folder.name,
    sources.reduce((sum, source) => sum + source.size, 0),
    PACKING_LIMIT,
  );
  const contents = await Promise.all(sources.map((source) => source.read(0, source.size)));
  return new Map(folder.paths.map((file, index) => [file, contents[index]]));
}

/** The classic game lists a map by what precedes its archive: "HM3W", u32 0, name, u32 flags, u32 players. */
async function mapHeader(folder: Folder): Promise<Uint8Array | undefined> {
  const layer = folderLayer(folder);
  if (!isMap(layer)) return undefined;
  try {
    const { name, flags, players } = await loadMapInfo(layer, warn);
    return new ByteWriter().tag("HM3W").u32(0).string(name).u32(flags).u32(players.length).finish();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`${error.message}; packed without a map header`);
    return undefined;
  }
}

/** Through a file beside it, so that a failure leaves the old archive as it was. */
function replaceFile(path: string, bytes: Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`;
  onDisk(path, () => {
    try {
      writeFileSync(partial, bytes);
      renameSync(partial, path);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

function writeOutput(output: string | Uint8Array): void {
  // A reader such as `head` may close the pipe early, which is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  process.stdout.write(output);
}
