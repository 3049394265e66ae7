import { createHash } from "node:crypto";
import type { MpqArchive } from "../io/archive/mpq-archive.ts";
import { LISTFILE } from "../io/archive/mpq-format.ts";
import { describeStorage } from "../io/archive/storage.ts";
import { InputError, type Warn } from "../io/bytes/input-error.ts";
import { counted, type Report } from "./inspect-report.ts";

const MEMBERS_SHOWN = 40;
const SIZE_COLUMN = 10;

/** Null stands for what could not be read. */
type Member = [name: string, size: number | null, sha256: string | null, storage: string | null];

/** Digests mean unpacking every member, so they are made only for the output that shows them. */
export async function archiveReport(archive: MpqArchive, withDigests: boolean, warn: Warn): Promise<Report> {
  const names = (await archive.list()).sort((one, other) =>
    one.toLowerCase() < other.toLowerCase() ? -1 : 1,
  );
  const members: Member[] = [];
  for (const name of names) members.push(await describeMember(archive, name, withDigests, warn));
  const { offset, headerSizeField, formatVersionField, sectorSize } = archive.header;
  const features = [
    ...new Set(members.flatMap(([, , , storage]) => (storage ? storage.split(" ") : []))),
  ].sort();
  const hasListfile = archive.has(LISTFILE);
  const unnamedMembers = archive.countOthers(names);
  const lines = members
    .slice(0, MEMBERS_SHOWN)
    .map(([name, size]) => `${String(size ?? "?").padStart(SIZE_COLUMN)}  ${name}`);
  if (members.length > MEMBERS_SHOWN)
    lines.push(`and ${members.length - MEMBERS_SHOWN} more; see warflow mpq ls`);
  return {
    title: `${archive.name}: archive`,
    fields: {
      headerOffset: offset,
      headerSizeField,
      formatVersionField,
      sectorSize,
      hasListfile,
      features,
      unnamedMembers,
      members,
    },
    rows: [
      ["Header", `version ${archive.header.version}, at byte ${offset}`],
      ["Sectors", counted(sectorSize, "byte")],
      ["Storage", features.join(", ")],
      ["Members", `${members.length} named, ${unnamedMembers} unnamed${hasListfile ? "" : "; no listfile"}`],
      ["Sizes", lines],
    ],
  };
}

async function describeMember(
  archive: MpqArchive,
  name: string,
  withDigest: boolean,
  warn: Warn,
): Promise<Member> {
  const described: Member = [name, null, null, null];
  try {
    const member = await archive.slices(name);
    if (!member) return described;
    described[1] = member.size;
    described[3] = (await describeStorage(member)).join(" ");
    if (withDigest) described[2] = sha256(await member.read(0, member.size));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
  }
  return described;
}

function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
