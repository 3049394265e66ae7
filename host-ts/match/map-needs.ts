// What a map needs that Warflow lacks, as far as can be told without playing it.
import { InputError } from "../io/bytes/input-error.ts";
import { checkJassScripts, checkLuaScript } from "../script/check-scripts.ts";
import { loadLibraries, readScriptFile } from "../script/load-script.ts";
import { apiFor } from "../script/natives/index.ts";
import { withoutVjass } from "../script/vjass.ts";
import { NEEDS_AI_SCRIPTS } from "../ui/wording/missing-notes.ts";
import type { World } from "./load-world.ts";
import { playerSlotsOf } from "./set-up.ts";

const OBJECT_KINDS = {
  unit: "unit types",
  ability: "abilities",
  item: "items",
  upgrade: "upgrades",
} as const;
const AI_NATIVE = "StartCampaignAI";
const MOST_NAMED = 12;

function listed(words: string, names: readonly string[]): string[] {
  const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : "";
  return names.length > 0 ? [`${words}: ${names.toSorted().slice(0, MOST_NAMED).join(", ")}${more}`] : [];
}

async function scriptNeeds({ map, files }: World): Promise<string[]> {
  if (!map.script) return [];
  const script = await readScriptFile(files, map.script.path, map.script.language);
  const api = apiFor(playerSlotsOf(map.info));
  const libraries = await loadLibraries(files);
  const { errors, missing } =
    script.language === "lua"
      ? await checkLuaScript(api, libraries, script)
      : checkJassScripts(api, libraries, [{ ...script, text: withoutVjass(script.text).text }]);
  return [
    ...errors.slice(0, 1).map((error) => `Its script has a fault: ${error}`),
    ...(missing.includes(AI_NATIVE) ? [NEEDS_AI_SCRIPTS] : []),
    ...listed(
      "Script functions",
      missing.filter((name) => name !== AI_NATIVE),
    ),
  ];
}

/** A line of plain text for each kind of thing. */
export async function needsOf(world: World): Promise<string[]> {
  const ofObjects = (Object.keys(OBJECT_KINDS) as (keyof typeof OBJECT_KINDS)[]).flatMap((kind) =>
    listed(`Unknown ${OBJECT_KINDS[kind]}`, [...world.objects.catalogs[kind].missingBases()]),
  );
  try {
    return [...(await scriptNeeds(world)), ...ofObjects];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [error.message, ...ofObjects];
  }
}
