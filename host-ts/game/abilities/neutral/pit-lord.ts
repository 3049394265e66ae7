import { applyDamage } from "../../combat/damage.ts";
import {
  addDamageShare,
  applyBuff,
  checkCreepLevel,
  defineBuff,
  foesAround,
  harm,
  hearersOf,
  passive,
  spell,
  victimsAround,
} from "../../spells/index.ts";
import { RAIN } from "../human/archmage.ts";
import { riseFromTheDead } from "./dark-ranger.ts";

const DAUNTED = defineBuff("dread howl", {
  polarity: "negative",
  stats(stats, { data: [damage, armor, life, mana] }) {
    addDamageShare(stats, -damage);
    stats.armor -= armor;
    stats.lifeRegeneration -= life;
    stats.manaRegeneration -= mana;
  },
});

const dreadHowl = spell("ANht", {
  order: "howlofterror",
  aim: "none",
  effect(cast) {
    for (const unit of hearersOf(cast, victimsAround(cast))) applyBuff(cast, unit, DAUNTED);
  },
});

/** The others take a share of the blow as it was swung, whatever their armour. */
const cleave = passive("ANca", {
  stageOrder: 1,
  striking(cast, { source, target, amount }) {
    const { game, caster: attacker, owner: player } = cast;
    if (source.isRanged) return;
    const others = foesAround(cast, game.units.positionOf(target)).filter((unit) => unit !== target);
    const spill = { attacker, player, attackType: source.attackType, damageType: "universal" } as const;
    for (const unit of others) applyDamage(game, spill, unit, amount * cast.data[0]);
  },
});

const DOOMED = defineBuff("doom", {
  polarity: "negative",
  resistsDispel: true,
  stats(stats) {
    stats.isSilenced = true;
  },
  pulse: (cast) => harm(cast, cast.target, cast.data[0], "universal"),
  ended: riseFromTheDead,
});

const doom = spell("ANdo", {
  order: "doom",
  aim: "unit",
  check: (cast) => (cast.data[3] > 0 ? checkCreepLevel(cast, cast.data[3]) : undefined),
  effect: (cast) => applyBuff(cast, cast.target, DOOMED),
});

export const PIT_LORD = [spell("ANrf", { order: "rainoffire", ...RAIN }), dreadHowl, cleave, doom];
