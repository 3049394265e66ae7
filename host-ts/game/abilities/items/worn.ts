// What an item does just by being carried.
import { addAttributes } from "../../heroes/attributes.ts";
import {
  type AbilityEntry,
  type Cast,
  cooldownOf,
  passive,
  show,
  startCooldown,
} from "../../spells/index.ts";
import type { UnitStats } from "../../units/unit-stats.ts";
import { DEFENCE } from "../human/soldiers.ts";
import { burnAround } from "../night-elf/demon-hunter.ts";

type Figure = "damageBonus" | "armor" | "attackSpeedBonus" | "life" | "mana" | "lifeRegeneration";

/** Data A is added to the figure. */
function adding(code: string, figure: Figure): AbilityEntry {
  return passive(code, {
    stats(stats, { data: [amount] }) {
      stats[figure] += amount;
    },
  });
}

/** For bonuses that do not add up: a second item of the kind does nothing. */
function isFirstOfItsKind({ game, caster, ability }: Cast): boolean {
  const first = game.units.abilityOf(caster, ability.code);
  return first?.id === ability.id && first.item === ability.item;
}

const attributes = passive("AIab", {
  stats: (stats, { data: [agility, intelligence, strength] }) =>
    addAttributes(stats, { agility, intelligence, strength }),
});

const manaRegeneration = passive("AIrm", {
  stats(stats, { game, data: [share] }) {
    const fromMind = stats.attributes.intelligence * game.objects.constants.number("IntRegenBonus");
    stats.manaRegeneration += (stats.definition.manaRegeneration + fromMind) * share;
  },
});

/** Of the traits that have had their turn, the last of which is the one asking. */
function bestEarlierBonus({ traits }: UnitStats, code: string): number {
  const earlier = traits.slice(0, -1).filter(({ ability }) => ability.code === code);
  return Math.max(0, ...earlier.map(({ ability }) => ability.data[0]));
}

const boots = passive("AIms", {
  stats(stats, { game, ability, data: [speed] }) {
    const addsUp = speed < 0 || game.objects.constants.number("MoveSpeedBonusesStack") !== 0;
    stats.speed += addsUp ? speed : Math.max(speed - bestEarlierBonus(stats, ability.code), 0);
  },
});

const sight = passive("AIsi", {
  stats(stats, { data: [range] }) {
    stats.daySight += range;
    stats.nightSight += range;
  },
});

const spellResistance = passive("AIsr", {
  stats(stats, { data: [damage] }) {
    stats.damageBonus += damage;
  },
  taking(cast, blow) {
    if (blow.source.attackType === "spells" && isFirstOfItsKind(cast)) blow.amount *= 1 - cast.data[1];
  },
});

const spellShield = passive("ANss", {
  blocksSpell(cast) {
    const { game, caster, ability } = cast;
    if (cooldownOf(game, caster, ability)) return false;
    startCooldown(game, caster, ability);
    show(cast, "caster", caster);
    return true;
  },
});

const flames = passive("AIcf", {
  wearsArt: true,
  interval: ({ ability }) => ability.duration,
  pulse(cast) {
    const burns = isFirstOfItsKind(cast) && !cast.game.units.statsOf(cast.caster).isIllusion;
    if (burns) burnAround(cast);
  },
});

export const WORN = [
  attributes,
  adding("AIat", "damageBonus"),
  adding("AIde", "armor"),
  adding("AIas", "attackSpeedBonus"),
  adding("AIml", "life"),
  adding("AImm", "mana"),
  adding("Arel", "lifeRegeneration"),
  manaRegeneration,
  boots,
  sight,
  spellResistance,
  spellShield,
  flames,
  passive("AIdd", DEFENCE),
  // A flag is only to be seen.
  passive("AIfm AIfl AIfn AIfo AIfe", { wearsArt: true }),
];
