import type { MpqArchive } from "../../io/archive/mpq-archive.ts";
import { LISTFILE } from "../../io/archive/mpq-format.ts";
import type { Warn } from "../../io/bytes/input-error.ts";
import { describeMember, type MemberFacts, sizedName, sortedNames } from "./mpq-members.ts";
import { counted, type Report } from "./report.ts";

const MEMBERS_SHOWN = 40;

/** Digests mean unpacking every member, so they are made only for the output that shows them. */
export async function archiveReport(archive: MpqArchive, withDigests: boolean, warn: Warn): Promise<Report> {
  const names = await sortedNames(archive);
  const members: MemberFacts[] = [];
  for (const name of names) {
    members.push(await describeMember(archive, name, withDigests, (error) => warn(error.message)));
  }
  const { offset, headerSizeField, formatVersionField, sectorSize } = archive.header;
  const features = [
    ...new Set(members.flatMap(([, , , storage]) => (storage ? storage.split(" ") : []))),
  ].sort();
  const hasListfile = archive.has(LISTFILE);
  const unnamedMembers = archive.countOthers(names);
  const lines = members.slice(0, MEMBERS_SHOWN).map(([name, size]) => sizedName(name, size));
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
