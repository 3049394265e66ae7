/** By the kind that begins an entry of a match's `missing`: what the lack means for the player. */
const CONSEQUENCES: Readonly<Record<string, string>> = {
  script: "The map's script is not run, so its own units and rules are absent",
  unit: "Unknown unit types, which have a stand-in",
  doodad: "Unknown scenery, left out unless the map brings its own model",
  model: "Absent models, drawn as a stand-in of their kind",
  texture: "Absent textures of effects, drawn as a stand-in of their kind",
  "pathing texture": "Unknown footprints, which block nothing",
};

/** One line for each kind of thing that a match lacks. A built-in map's script only names its players. */
export function missingNotes(missing: readonly string[], isBuiltInMap: boolean): string[] {
  const notes: string[] = [];
  let others = missing;
  for (const [kind, consequence] of Object.entries(CONSEQUENCES)) {
    const isOfKind = (entry: string): boolean => entry.startsWith(`${kind} `);
    const names = others.filter(isOfKind).map((entry) => entry.slice(kind.length + 1));
    others = others.filter((entry) => !isOfKind(entry));
    if (names.length === 0 || (kind === "script" && isBuiltInMap)) continue;
    notes.push(`${consequence}: ${names.sort().join(", ")}`);
  }
  return [...notes, ...others];
}

/** Of a map that calls `StartCampaignAI`. */
export const NEEDS_AI_SCRIPTS =
  "Its enemies are led by .ai scripts, which Warflow does not run. They will fight back, but not build or attack.";
