import type { RuleObject } from "./object-rows.ts";

/** The abilities whose caster does more than a plain Spell, under the tags of the sequence that it plays. */
const ABILITIES_BY_TAGS = {
  "spell slam":
    "ANsy ANs1 ANs2 ANs3 ANht Acht ANsg ANsq ANsw ACbf ACbc ANbf ANrc ANr3 ACtc ACt2 ACfn ACro ACr1 AHtc ANbr AOws AEfk Aroa Ara2",
  "spell throw": "ANbl ANef ACcb ACtb ANfb ACcl ACfb AHtb ANhw ANsb AOhw Awfb AEbl",
  "spell channel": "ANdr ACfs ANfs ANto ACcn AHfs ANcl",
  "spell looping": "ANhs ANrf ANst ACbz Amls Arsp AOeq AEsf AEsb",
  "stand channel": "ANvc ANmo ACmo Aclf AHbz AOvd AEtq Acan Acn2 AUdd",
  "attack slam": "ACca ACsh ACcv ACc2 ANsh AOs2 AOsh AUcs",
  slam: "ACpv Awrs Awrh Awar",
};

export const ANIMATION_TAGS: ReadonlyMap<string, string> = new Map(
  Object.entries(ABILITIES_BY_TAGS).flatMap(([tags, ids]) => ids.split(" ").map((id) => [id, tags] as const)),
);

export function withAnimationTags(object: RuleObject): RuleObject {
  const animationTags = object.kind === "ability" && ANIMATION_TAGS.get(object.id);
  return animationTags ? { ...object, values: { animationTags, ...object.values } } : object;
}
