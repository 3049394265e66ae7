// Potions, scrolls and runes that leave a buff on their user or on the friends nearby.
import {
  type AbilityEntry,
  applyBuff,
  type BuffKind,
  defineBuff,
  endBuff,
  friendsAround,
  giveMana,
  hasten,
  heal,
  INVISIBILITY,
  INVULNERABILITY,
} from "../../spells/index.ts";
import { shellAgainstMagic } from "../undead/banshee.ts";
import { atOnce } from "./at-once.ts";
import { stealLife } from "./orbs.ts";

function onSelf(code: string, order: string, kind: BuffKind): AbilityEntry {
  return atOnce(code, order, { effect: (cast) => applyBuff(cast, cast.caster, kind) });
}

function onFriends(code: string, order: string, kind: BuffKind): AbilityEntry {
  return atOnce(code, order, {
    effect(cast) {
      for (const unit of friendsAround(cast)) applyBuff(cast, unit, kind);
    },
  });
}

const HASTE = defineBuff("item haste", {
  polarity: "positive",
  stats: (stats, { data: [move] }) => hasten(stats, move),
});

const PROTECTION = defineBuff("item protection", {
  polarity: "positive",
  stats(stats, { data: [armor] }) {
    stats.armor += armor;
  },
  began({ game, target, data: [, life, mana] }) {
    heal(game, target, life);
    giveMana(game, target, mana);
  },
});

const SPELL_SHIELD = defineBuff("item spell shield", {
  polarity: "positive",
  blocksSpell({ game, target, buff }) {
    endBuff(game, target, buff, "broken");
    return true;
  },
});

const THIRST = defineBuff("item thirst", {
  polarity: "positive",
  stats(stats, { data: [damage] }) {
    stats.damageBonus += damage;
  },
  dealt(cast, blow) {
    const [, stolen, isAmount] = cast.data;
    stealLife(cast, blow, isAmount ? stolen : stolen * blow.amount);
  },
});

export const DRAUGHTS = [
  onSelf("AIvu", "iteminvulnerabilitypotion", INVULNERABILITY),
  onSelf("AIvi", "iteminvisibility", INVISIBILITY),
  onSelf("AIsp", "itemspeed", HASTE),
  atOnce("Aami", "antimagicshell", { effect: (cast) => shellAgainstMagic(cast, cast.caster) }),
  onSelf("AIpv", "itempotionvampirism", THIRST),
  onFriends("AIsa", "itemspeed", HASTE),
  onFriends("AIda", "itemdefenseaoe", PROTECTION),
  onFriends("ANse", "spellshieldaoe", SPELL_SHIELD),
];
