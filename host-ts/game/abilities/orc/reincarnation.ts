// Rising again where one fell, by a skill or by an item.
import { SLOT_MASK } from "../../../core/codes.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { spendCharge } from "../../items/inventory.ts";
import {
  type CastRecord,
  castBy,
  castFrom,
  cooldownOf,
  defineField,
  entry,
  recordOf,
  show,
  startCooldown,
} from "../../spells/index.ts";
import { defineTimer } from "../../timers.ts";
import { reviveUnit } from "../../units/lifecycle.ts";

const SKILL_CODES = ["AOre", "ACrn"];
const ITEM_CODE = "AIrc";

/** A skill brings it back whole. An item gives Data B life, and Data C mana or, below zero, what it had. */
const riseAfter = defineTimer(
  "reincarnation",
  (game, { source, mana }: { source: CastRecord; mana: number }) => {
    const cast = castFrom(game, source);
    const { caster, ability } = cast;
    if (!game.units.exists(caster)) return;
    const [, life, givenMana] = cast.data;
    const lifeShare = life / game.units.statsOf(caster).life;
    const revival =
      ability.code === ITEM_CODE ? { lifeShare, mana: givenMana < 0 ? mana : givenMana } : { mana: Infinity };
    if (reviveUnit(game, caster, revival)) show(cast, "caster", caster);
  },
);

/** Only shows the art of the effect row over the body. */
const markGrave = defineField("reincarnation", {});

/** The skill goes first, since an item is used up. */
function reprieve(game: Game, unit: Handle): boolean {
  const { abilities, isIllusion, isSummoned } = game.units.statsOf(unit);
  const ability =
    abilities.find((own) => SKILL_CODES.includes(own.code) && !cooldownOf(game, unit, own)) ??
    abilities.find((own) => own.code === ITEM_CODE && !cooldownOf(game, unit, own));
  if (!ability || isIllusion || isSummoned) return false;
  const cast = castBy(game, unit, ability);
  const [delay] = cast.data;
  startCooldown(game, unit, ability);
  if (ability.item !== undefined) spendCharge(game, unit, ability.item);
  markGrave(cast, delay);
  riseAfter(game, delay, { source: recordOf(cast), mana: game.core.views.units.mana[unit & SLOT_MASK] });
  return true;
}

export const REINCARNATION = entry([...SKILL_CODES, ITEM_CODE].join(" "), {}, (game) =>
  game.rules.reprieves.push(reprieve),
);
