import type { AbilityDefinition, AbilityLevel } from "./definitions.ts";
import { requirementsIn } from "./describe-economy.ts";
import { BASE_CODE_FIELD, dataSlotField, MOST_DATA_SLOTS, UNIT_TYPE_FIELD } from "./fields.ts";
import type { GameObject } from "./game-object.ts";

const DATA_FIELDS = Array.from({ length: MOST_DATA_SLOTS }, (_, index) => dataSlotField(index + 1));

export function describeAbility(ability: GameObject): AbilityDefinition {
  // Built on first use, since a map may declare any number of levels.
  const levels = new Map<number, AbilityLevel>();
  return {
    id: ability.id,
    missingBase: ability.missingBase,
    code: ability.text(BASE_CODE_FIELD) || ability.baseId,
    name: ability.text("anam") || ability.id,
    levelCount: Math.max(ability.integer("alev"), 1),
    requirements: requirementsIn(ability, "areq", "arqa"),
    level(level) {
      const described = levels.get(level) ?? describeLevel(ability, level);
      levels.set(level, described);
      return described;
    },
  };
}

function describeLevel(ability: GameObject, level: number): AbilityLevel {
  return {
    targets: ability.words("atar", level),
    castTime: ability.number("acas", level),
    duration: ability.number("adur", level),
    heroDuration: ability.number("ahdu", level),
    cooldown: ability.number("acdn", level),
    manaCost: ability.number("amcs", level),
    area: ability.number("aare", level),
    range: ability.number("aran", level),
    data: DATA_FIELDS.map((field) => ability.number(field, level)),
    dataTexts: DATA_FIELDS.map((field) => ability.text(field, level)),
    unitTypes: ability.list(UNIT_TYPE_FIELD, level),
    buffs: ability.list("abuf", level),
    effects: ability.list("aeff", level),
  };
}
