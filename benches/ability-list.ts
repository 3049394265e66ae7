// Writes docs/ability-list.md: every ability of the pack, as working or missing by the rules' own registry.
import { writeFileSync } from "node:fs";
import { loadNodePlatform } from "../host-ts/cli/core-platform.ts";
import { openBaseFiles, openMapLayer } from "../host-ts/cli/files/open-files.ts";
import { loadWorld } from "../host-ts/match/load-world.ts";
import { Match } from "../host-ts/match/match.ts";

const base = await openBaseFiles(undefined, console.warn);
const world = await loadWorld(base, await openMapLayer("flat", base), console.warn);
const match = await Match.start(world, await loadNodePlatform(), { seed: 1, armyUnits: 0, threads: 0 });
const { objects, rules } = match.game;

const abilities = objects.catalogs.ability.ids().flatMap((id) => objects.ability(id) ?? []);
const codes = [...new Set(abilities.map(({ code }) => code))].sort();
const rows = codes.map((code) => {
  const users = abilities.filter((ability) => ability.code === code);
  const behaviour = rules.abilities.get(code);
  const names = [...new Set(users.map(({ name }) => name))].join(", ");
  const cells = [`\`${code}\``, names, users.map(({ id }) => id).join(" ")];
  return { count: users.length, cells, lack: behaviour ? behaviour.partial : "everything" };
});
const working = rows.filter(({ lack }) => lack === undefined);
const missing = rows.filter(({ lack }) => lack !== undefined);

function table(headings: string[], lines: string[][]): string {
  if (lines.length === 0) return "None.";
  return [headings, headings.map(() => "---"), ...lines]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

const workingCount = working.reduce((sum, { count }) => sum + count, 0);
const summary = `${workingCount} of the pack's ${abilities.length} abilities work: ${working.length} of ${codes.length} base codes.`;
const headings = ["Code", "Names", "Abilities"];
const missingLines = missing.map(({ cells, lack }) => [...cells, lack ?? ""]);
const workingLines = working.map(({ cells }) => cells);
const page = [
  "# List of abilities",
  `${summary} One that works only in part counts as missing.\nA map's own abilities work if their base code does.`,
  "`npm run docs:abilities` writes this page from the code. [Abilities](abilities.md) says how to add one.",
  "## Missing",
  table([...headings, "Lacks"], missingLines),
  "## Working",
  table(headings, workingLines),
];
writeFileSync(new URL("../docs/ability-list.md", import.meta.url), `${page.join("\n\n")}\n`);
console.log(summary);
match.dispose();
