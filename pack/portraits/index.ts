import { type model as Mdx, parseMDX } from "war3-model";
import type { RuleObject } from "../data/object-rows.ts";
import { OBJECT_GROUPS } from "../data/objects.ts";
import { isIcon } from "../icons/icon.ts";
import { bestTagged, viewThrough, wholeView } from "./framing.ts";
import { type Livery, paintIcon } from "./paint-icon.ts";
import { poseModel } from "./pose-model.ts";

const STEEL = [168, 172, 182] as const;
const HERO_GOLD = [214, 170, 78] as const;

/** By the group that lists the row. */
const LIVERIES: Readonly<Record<string, Livery | undefined>> = {
  Human: { team: [36, 84, 214], glow: [150, 186, 214], gloom: [20, 36, 70], frame: STEEL },
  Orc: { team: [200, 36, 28], glow: [226, 160, 84], gloom: [62, 22, 14], frame: STEEL },
  Undead: { team: [122, 48, 176], glow: [104, 168, 140], gloom: [12, 24, 30], frame: STEEL },
  NightElf: { team: [24, 160, 150], glow: [92, 124, 184], gloom: [12, 16, 44], frame: STEEL },
};
const NEUTRAL: Livery = { team: [176, 120, 48], glow: [176, 172, 132], gloom: [34, 34, 26], frame: STEEL };

function portrait(model: Mdx.Model, { id, values }: RuleObject, livery: Livery): Uint8Array {
  const tags = String(values.animationTags ?? "");
  const triangles = poseModel(model, bestTagged(model.Sequences, "stand", tags) ?? model.Sequences[0]);
  if (triangles.length === 0) throw new Error(`${id}: its model shows nothing to make an icon of`);
  const camera = bestTagged(model.Cameras, "portrait", tags);
  const closeup = camera && viewThrough(camera);
  const view = closeup && !values.isBuilding ? closeup : wholeView(triangles, closeup);
  const isHero = /^[A-Z]/.test(id);
  return paintIcon(triangles, view, isHero ? { ...livery, frame: HERO_GOLD } : livery);
}

/** An icon for each unit and building whose model is in `art`. Of rows that share a path, the first is drawn. */
export function buildPortraitIcons(art: ReadonlyMap<string, Uint8Array>): Map<string, Uint8Array> {
  const files = new Map([...art].map(([path, bytes]) => [path.toLowerCase(), bytes]));
  const icons = new Map<string, Uint8Array>();
  for (const [group, objects] of Object.entries(OBJECT_GROUPS)) {
    for (const object of objects) {
      const { icon, model } = object.values;
      if (object.kind !== "unit" || !isIcon(icon) || icon.design || files.has(icon.path.toLowerCase()))
        continue;
      const bytes = files.get(
        `${String(model)
          .toLowerCase()
          .replace(/\.md[lx]$/, "")}.mdx`,
      );
      if (!bytes) continue;
      const painted = portrait(parseMDX(bytes.slice().buffer), object, LIVERIES[group] ?? NEUTRAL);
      files.set(icon.path.toLowerCase(), painted);
      icons.set(icon.path, painted);
    }
  }
  return icons;
}
