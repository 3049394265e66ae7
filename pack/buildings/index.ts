import { addEmitters } from "../effects/emitters.ts";
import { addAttachments } from "../formats/mdx-nodes.ts";
import { Random } from "../kit/random.ts";
import { buildingAttachments } from "./attachments.ts";
import { heightRange } from "./courses.ts";
import type { Recipe, Style } from "./design.ts";
import { buildingFumes } from "./fumes.ts";
import { HUMAN_BUILDINGS } from "./human.ts";
import { entangledMine, goldMine, hauntedMine } from "./mines.ts";
import { NIGHT_ELF_BUILDINGS } from "./night-elf.ts";
import { ORC_BUILDINGS } from "./orc.ts";
import { buildingClips } from "./sequences.ts";
import { assemble, isInTier } from "./structure.ts";
import { GROWTH, LASHED_LOGS, MASONRY, ROCKFALL, SUMMONING } from "./styles.ts";
import { UNDEAD_BUILDINGS } from "./undead.ts";
import { writePieces } from "./write-pieces.ts";

/** Recipes by the name of their stock model, under the stock folder that holds it. */
const FOLDERS: Record<string, { style: Style; recipes: Record<string, Recipe> }> = {
  human: { style: MASONRY, recipes: HUMAN_BUILDINGS },
  orc: { style: LASHED_LOGS, recipes: ORC_BUILDINGS },
  undead: { style: SUMMONING, recipes: { ...UNDEAD_BUILDINGS, HauntedMine: hauntedMine } },
  nightelf: { style: GROWTH, recipes: { ...NIGHT_ELF_BUILDINGS, EntangledGoldMine: entangledMine } },
  other: { style: ROCKFALL, recipes: { GoldMine: goldMine } },
};

export function buildingModel(name: string, recipe: Recipe, style: Style): Uint8Array {
  const random = new Random(name);
  const structure = assemble(recipe(random), style, random);
  const { design, parts, reach } = structure;
  const tiers = design.tiers.map((_, tier) =>
    parts.filter((part) => part.role === "course" && isInTier(part, tier)),
  );
  const height = heightRange(parts.flatMap((part) => part.faces)).high;
  return writePieces({
    name,
    pieces: parts,
    scenes: [
      ...tiers,
      ...parts.filter(({ role }) => role === "rubble" || role === "foundation").map((part) => [part]),
    ],
    clips: buildingClips(structure),
    portrait: { center: [0, 0, height * 0.48], radius: Math.max(reach * 1.2, height * 0.58) },
    finish(model) {
      addAttachments(model, buildingAttachments(structure));
      addEmitters(model, buildingFumes(structure));
    },
  });
}

export function buildBuildingModels(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const [folder, { style, recipes }] of Object.entries(FOLDERS)) {
    for (const [name, recipe] of Object.entries(recipes))
      files.set(`buildings\\${folder}\\${name}\\${name}.mdx`, buildingModel(name, recipe, style));
  }
  return files;
}
