// Which picture stands for a kind of attack or armour.
import { ATTACK_TYPES, DEFENSE_TYPES } from "../../../io/objects/definitions.ts";
import { respelt } from "../../../io/objects/describe-unit.ts";
import type { HudContext } from "../context.ts";

export type IconFamily = "Damage" | "Armor";

const FAMILIES = {
  Damage: { types: ATTACK_TYPES as readonly string[], otherwise: "unknown" },
  Armor: { types: DEFENSE_TYPES as readonly string[], otherwise: "small" },
};

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** As the skin spells it. `word` is as the data has it. */
export function iconTypeOf(family: IconFamily, word: string): string {
  const type = respelt(word);
  return capitalised(FAMILIES[family].types.includes(type) ? type : FAMILIES[family].otherwise);
}

/** A unit with no upgrade of the kind has the neutral picture, if there is one. Undefined, and reported, for none. */
export function typeIcon(
  { tree, hasImage }: Pick<HudContext, "tree" | "hasImage">,
  family: IconFamily,
  type: string,
  hasUpgrade: boolean,
): string | undefined {
  const keyFor = (suffix: string): string => {
    const key = `InfoPanelIcon${family}${type}${suffix}`;
    return type === "Spells" && tree.skin(key) === undefined ? `InfoPanelIcon${family}Magic${suffix}` : key;
  };
  const keys = hasUpgrade ? [keyFor("")] : [keyFor("Neutral"), keyFor("")];
  const found = keys.find(hasImage);
  if (found !== keys[0]) tree.report(`the skin has no picture for ${keys[0]}`);
  return found;
}
