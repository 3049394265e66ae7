import { toList } from "../../../io/objects/cell-values.ts";
import {
  applyBuff,
  castAtOnce,
  countOf,
  defineBuff,
  defineDelay,
  foeInFight,
  friendsAround,
  harm,
  hearersOf,
  poison,
  randomPointIn,
  showBeam,
  spell,
  spiralPlace,
  summon,
  takeMana,
} from "../../spells/index.ts";
import { abilityAt } from "../../units/type-stats.ts";
import { AREA_DISPEL, HEALING } from "../human/casters.ts";
import { CLAP, STUNNING_BOLT } from "../human/mountain-king.ts";
import { STARFALL } from "../night-elf/priestess.ts";

const killingTouch = spell("ANfd", {
  order: "fingerofdeath",
  aim: "unit",
  effect(cast) {
    showBeam(cast, cast.caster, cast.target);
    harm(cast, cast.target, cast.data[2]);
  },
});

/** The casting time is how long its brood lives. */
const INFESTED = defineBuff("parasite", {
  polarity: "negative",
  resistsDispel: true,
  ended(cast, why) {
    const { ability, point: at } = cast;
    if (why === "died")
      summon(cast, { count: cast.data[4], seconds: ability.castTime, at, buffId: ability.buffs[1] });
  },
});

const parasite = spell("ANpa", {
  order: "parasite",
  aim: "unit",
  isMissile: true,
  windUp: () => 0,
  effect(cast) {
    if (applyBuff(cast, cast.target, INFESTED)) poison(cast, cast.target);
  },
  autocast: foeInFight(INFESTED),
});

const RALLIED = defineBuff("battle cry", {
  polarity: "positive",
  stats(stats, { data: [damage, armor, life, mana] }) {
    stats.damageBonus += damage;
    stats.armor += armor;
    stats.lifeRegeneration += life;
    stats.manaRegeneration += mana;
  },
});

const battleCry = spell("ANbr", {
  order: "battleroar",
  aim: "none",
  effect(cast) {
    for (const unit of hearersOf(cast, friendsAround(cast))) applyBuff(cast, unit, RALLIED);
  },
});

const RAIN_OF_SUMMONS_CODE = "ANrc";

const dropOne = defineDelay("burning sky", (cast) => {
  const { game, caster, ability } = cast;
  const inner = abilityAt(game, ability.dataTexts[0], ability.level);
  // One that named itself would never end.
  if (!inner || inner.code === RAIN_OF_SUMMONS_CODE || !game.units.exists(caster)) return;
  castAtOnce(game, caster, inner, { point: randomPointIn(cast, cast.point, ability.area) });
});

/** It casts the ability that Data A names, Data B times over its area. */
const burningSky = spell(RAIN_OF_SUMMONS_CODE, {
  order: "rainofchaos",
  aim: "point",
  effect(cast) {
    for (let index = 0; index < countOf(cast.data[1]); index++) dropOne(cast, index * cast.ability.duration);
  },
});

const demonGate = spell("ANdp", {
  order: "darkportal",
  aim: "point",
  effect(cast) {
    const { game, point } = cast;
    const { randomBelow } = game.core.calls;
    const types = toList(cast.ability.dataTexts[0]);
    const [least, most] = [countOf(cast.data[1]), countOf(cast.data[2])];
    const count = types.length === 0 ? 0 : least + randomBelow(Math.max(most - least, 0) + 1);
    for (let index = 0; index < count; index++) {
      summon(cast, {
        typeId: types[randomBelow(types.length)],
        seconds: 0,
        at: spiralPlace(game, point, index),
      });
    }
  },
});

const ROTTING = defineBuff("mind rot", {
  polarity: "negative",
  pulse: ({ game, target, data: [drain] }) => takeMana(game, target, drain),
});

const mindRot = spell("ANmr", {
  order: "mindrot",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, ROTTING),
});

export const CREEP_SPELLS = [
  spell("ACtc", { order: "creepthunderclap", ...CLAP }),
  spell("ACtb", { order: "creepthunderbolt", ...STUNNING_BOLT }),
  spell("ANfb", { order: "firebolt", ...STUNNING_BOLT }),
  spell("Anhe", { order: "heal", ...HEALING }),
  spell("ANmo", { ...STARFALL, order: "monsoon", aim: "point" }),
  spell("Adch", { order: "disenchant", ...AREA_DISPEL }),
  mindRot,
  killingTouch,
  parasite,
  battleCry,
  burningSky,
  demonGate,
];
