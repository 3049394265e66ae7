import {
  applyBuff,
  type Cast,
  CHILL,
  defineBuff,
  friendInFight,
  harm,
  harmAll,
  type Spell,
  spell,
  targetsAround,
  treesAround,
  victimsAround,
} from "../../spells/index.ts";
import { LIFE_OFFERING } from "./death-knight.ts";

const frostNova = spell("AUfn", {
  order: "frostnova",
  aim: "unit",
  effect(cast) {
    const [blast, direct] = cast.data;
    const others = victimsAround(cast).filter((unit) => unit !== cast.target);
    harm(cast, cast.target, direct + blast);
    harmAll(cast, others, blast);
    for (const unit of [cast.target, ...others]) applyBuff(cast, unit, CHILL);
  },
});

/** The ability's duration is that of the chill. */
const FROSTED = defineBuff("frost armour", {
  polarity: "positive",
  stats(stats, { data: [, armor] }) {
    stats.armor += armor;
  },
  taken(cast, { source }) {
    if (source.isAttack && !source.isRanged) applyBuff(cast, source.attacker, CHILL, { id: CHILL.defaultId });
  },
});

const FROST_ARMOR: Spell = {
  order: "frostarmor",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, FROSTED, { seconds: cast.data[0] }),
};

const darkRitual = spell("AUdr", { order: "darkritual", ...LIFE_OFFERING });

const ROTTING = defineBuff("death and decay", { polarity: "negative", resistsDispel: true });
/** A little longer than from one pulse to the next. */
const ROTTING_SECONDS = 1.25;

function decay(cast: Cast): void {
  const { game } = cast;
  const [share, toBuildings] = cast.data;
  for (const unit of targetsAround(cast)) {
    const { life, isStructure } = game.units.statsOf(unit);
    harm(cast, unit, life * share * (isStructure ? toBuildings : 1));
    applyBuff(cast, unit, ROTTING, { seconds: ROTTING_SECONDS });
  }
  for (const tree of treesAround(cast)) harm(cast, tree, game.destructables.lifeOf(tree));
}

const deathAndDecay = spell("AUdd", { order: "deathanddecay", aim: "point", channel: { pulse: decay } });

export const LICH = [
  frostNova,
  spell("AUfa", FROST_ARMOR),
  spell("AUfu", { ...FROST_ARMOR, autocast: friendInFight(FROSTED) }),
  darkRitual,
  deathAndDecay,
];
