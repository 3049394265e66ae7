// Writes docs/native-list.md from the code: `npm run docs:natives`.
import { writeFileSync } from "node:fs";
import { apiFor, NATIVES, SUBJECTS } from "../host-ts/script/natives/index.ts";

const PLAYER_SLOTS = 24;
const OWN_PREFIX = "Warflow";

function list(names: readonly string[]): string {
  return names
    .toSorted()
    .map((name) => `\`${name}\``)
    .join(", ");
}

const isGames = (name: string) => !name.startsWith(OWN_PREFIX);
const all = [...apiFor(PLAYER_SLOTS).natives.keys()].filter(isGames);
const missing = all.filter((name) => !NATIVES.has(name));
const mootByReason = new Map<string, string[]>();
for (const [name, { moot }] of NATIVES)
  if (moot) mootByReason.set(moot, [...(mootByReason.get(moot) ?? []), name]);
const mootCount = [...mootByReason.values()].flat().length;

const working = SUBJECTS.flatMap(({ title, natives }) => {
  const names = Object.keys(natives).filter((name) => isGames(name) && !natives[name].moot);
  return names.length > 0 ? [`### ${title}`, list(names)] : [];
});
const summary = `Of ${all.length} natives, ${all.length - missing.length - mootCount} work, ${mootCount} have nothing to do here, and ${missing.length} are missing.`;
const page = [
  "# List of natives",
  summary,
  "`npm run docs:natives` writes this page from the code. [Map scripts](scripts.md) says where they differ from the game's.",
  "## Missing",
  "A call to one is reported once, and gives zero. So is a call to any other that a script declares, such as those of `.ai` scripts.",
  list(missing),
  "## Nothing to do",
  "These are accepted, do nothing, and are not reported.",
  [...mootByReason].map(([reason, names]) => `- ${reason} ${list(names)}`).join("\n"),
  "## Working",
  ...working,
];
writeFileSync(new URL("../docs/native-list.md", import.meta.url), `${page.join("\n\n")}\n`);
console.log(summary);
