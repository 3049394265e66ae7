import { applyBuff, defineBuff, hasten, spell } from "../../spells/index.ts";

const BANISHED = defineBuff("banish", {
  polarity: "negative",
  stats(stats, { data: [move, attack] }) {
    stats.isEthereal = true;
    hasten(stats, -move, -attack);
  },
});

const banish = spell("AHbn", {
  order: "banish",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, BANISHED),
});

export const BLOOD_MAGE = [banish];
