import { clamp } from "../numbers.ts";
import type { AbilityDefinition, AbilityLevel } from "./definitions.ts";
import { requirementsIn } from "./describe-economy.ts";
import { describeAbilityArt } from "./describe-spell-art.ts";
import { BASE_CODE_FIELD, dataSlotField, MOST_DATA_SLOTS, UNIT_TYPE_FIELD } from "./fields.ts";
import type { GameObject } from "./game-object.ts";

const DATA_FIELDS = Array.from({ length: MOST_DATA_SLOTS }, (_, index) => dataSlotField(index + 1));
/** Products of a few such figures still fit the core's 32-bit floats. */
const LARGEST_FIGURE = 1e9;

export function describeAbility(ability: GameObject): AbilityDefinition {
  // Built on first use, since a map may declare any number of levels.
  const levels = new Map<number, AbilityLevel>();
  return {
    id: ability.id,
    missingBase: ability.missingBase,
    code: ability.text(BASE_CODE_FIELD) || ability.baseId,
    name: ability.text("anam") || ability.id,
    levelCount: Math.max(ability.integer("alev"), 1),
    requiredLevel: ability.integer("arlv"),
    levelSkip: ability.integer("alsk"),
    requirements: requirementsIn(ability, "areq", "arqa"),
    isUltimate: ability.flag("aher") && ability.integer("arlv") > 1,
    art: describeAbilityArt(ability),
    level(level) {
      const described = levels.get(level) ?? describeLevel(ability, level);
      levels.set(level, described);
      return described;
    },
  };
}

function describeLevel(ability: GameObject, level: number): AbilityLevel {
  const number = (field: string) => clamp(ability.number(field, level) || 0, -LARGEST_FIGURE, LARGEST_FIGURE);
  return {
    targets: ability.words("atar", level),
    castTime: number("acas"),
    duration: number("adur"),
    heroDuration: number("ahdu"),
    cooldown: number("acdn"),
    manaCost: number("amcs"),
    area: number("aare"),
    range: number("aran"),
    data: DATA_FIELDS.map((field) => number(field)),
    dataTexts: DATA_FIELDS.map((field) => ability.text(field, level)),
    unitTypes: ability.list(UNIT_TYPE_FIELD, level),
    buffs: ability.list("abuf", level),
    effects: ability.list("aeff", level),
  };
}
