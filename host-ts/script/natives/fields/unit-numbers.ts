// One unit's life, mana, armour and weapons.
import { SLOT_MASK } from "../../../core/codes.ts";
import type { Handle } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import { damageFrom } from "../../../game/heroes/attributes.ts";
import { adjust, adjustmentsOf } from "../../../game/units/adjustments.ts";
import { editUnit } from "../../../game/units/editing.ts";
import { upgradedWeapon } from "../../../game/units/type-stats.ts";
import type { WeaponDefinition } from "../../../io/objects/definitions.ts";
import { INTEGER, type Kind, NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { UNIT } from "../../runtime/widget-kinds.ts";
import { EDIT_OPERATIONS } from "./values.ts";

const EXTRAS = { life: "extraLife", mana: "extraMana", armor: "extraArmor" } as const;

/** Sets the total, with what items and buffs now add. Life and mana stay as they are, within the new maximum. */
export function setTotal(
  { game, threads }: Script,
  unit: Handle,
  stat: keyof typeof EXTRAS,
  total: number,
): void {
  if (!game.units.isAlive(unit)) return;
  const { life, maximumLife, mana, maximumMana } = game.core.views.units;
  const slot = unit & SLOT_MASK;
  const [hadLife, hadMana] = [life[slot], mana[slot]];
  const extra = adjustmentsOf(game, unit)[EXTRAS[stat]] ?? 0;
  threads.charge(EDIT_OPERATIONS);
  adjust(game, unit, { [EXTRAS[stat]]: extra + total - game.units.statsOf(unit)[stat] });
  if (!game.units.isAlive(unit)) return;
  life[slot] = Math.min(hadLife, maximumLife[slot]);
  mana[slot] = Math.min(hadMana, maximumMana[slot]);
}

/** As the panel shows it in white: with research and a hero's own attribute, and without items and buffs. */
function weaponOf(game: Game, unit: Handle, index: number): WeaponDefinition | undefined {
  const { definition, upgradeEffects, attributes } = game.units.statsOf(unit);
  if (!(index in definition.weaponSlots)) return undefined;
  const weapon = upgradedWeapon(definition.weaponSlots[index], upgradeEffects);
  return { ...weapon, damageBase: weapon.damageBase + damageFrom(game, definition, attributes) };
}

/** `letter` ends the field's id. */
function weaponNumber(
  name: string,
  kind: Kind<number>,
  key: "damageBase" | "damageDice" | "damageSides" | "cooldown",
  letter: string,
) {
  return {
    [`BlzGetUnit${name}`]: native(
      [UNIT, INTEGER],
      kind,
      ({ game }, unit, index) => weaponOf(game, unit, index)?.[key],
    ),
    [`BlzSetUnit${name}`]: native([UNIT, kind, INTEGER], NOTHING, ({ game, threads }, unit, value, index) => {
      const shown = weaponOf(game, unit, index)?.[key];
      if (shown === undefined) return;
      const added = shown - game.units.statsOf(unit).definition.weaponSlots[index][key];
      threads.charge(EDIT_OPERATIONS);
      editUnit(game, unit, `ua${index + 1}${letter}`, value - added);
    }),
  };
}

function total(name: string, kind: Kind<number>, stat: keyof typeof EXTRAS, least: number) {
  // Sums of fractions may fall just short of the whole number that was set.
  const read = (value: number) => Math.max(Math.fround(value), least);
  return {
    [`BlzGetUnit${name}`]: native([UNIT], kind, ({ game }, unit) => read(game.units.statsOf(unit)[stat])),
    [`BlzSetUnit${name}`]: native([UNIT, kind], NOTHING, (script, unit, value) =>
      setTotal(script, unit, stat, read(value)),
    ),
  };
}

export const unitNumbers: Subject = {
  title: "A unit's numbers",
  natives: {
    ...total("MaxHP", INTEGER, "life", 1),
    ...total("MaxMana", INTEGER, "mana", 0),
    ...total("Armor", REAL, "armor", -Infinity),
    ...weaponNumber("BaseDamage", INTEGER, "damageBase", "b"),
    ...weaponNumber("DiceNumber", INTEGER, "damageDice", "d"),
    ...weaponNumber("DiceSides", INTEGER, "damageSides", "s"),
    ...weaponNumber("AttackCooldown", REAL, "cooldown", "c"),
  },
};
