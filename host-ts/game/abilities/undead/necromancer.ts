import { EVERY_PLAYER, NEED_ENGAGED } from "../../../core/codes.ts";
import { consumeCorpse } from "../../combat/corpses.ts";
import {
  type Aimed,
  AT_A_CORPSE,
  addDamageShare,
  applyBuff,
  type Cast,
  casterPlace,
  defineBuff,
  freeCorpse,
  harm,
  hasten,
  ladenWagon,
  spell,
  summon,
} from "../../spells/index.ts";

/** The upgrade effect that adds seconds to the lives of the raised. */
const LONGEVITY_EFFECT = "rrai";

/** Data A and B are how many rise of the types in C and D. */
export function raiseFromCorpse(cast: Cast): void {
  const { game, caster, ability, point: at } = cast;
  const longevity = game.units.statsOf(caster).upgradeEffects.get(LONGEVITY_EFFECT) ?? 0;
  const seconds = ability.duration > 0 ? ability.duration + longevity : 0;
  const [firstCount, secondCount] = cast.data;
  const [, , first, second] = ability.dataTexts;
  consumeCorpse(game, cast.target);
  summon(cast, { typeId: first, count: firstCount, at, seconds });
  summon(cast, { typeId: second, count: secondCount, at, seconds });
}

/** The raised do not last, so autocast waits for a fight. */
export function corpseInFight(cast: Cast): Aimed | undefined {
  const { game, caster } = cast;
  const { x, y } = casterPlace(cast);
  const reach = Math.max(game.units.statsOf(caster).acquisitionRange, 0);
  if (game.core.calls.listCandidates(x, y, reach, EVERY_PLAYER, NEED_ENGAGED) === 0) return undefined;
  return (freeCorpse(cast) ?? ladenWagon(cast)) === undefined ? undefined : {};
}

const RAISE_DEAD = { ...AT_A_CORPSE, effect: raiseFromCorpse };

const FRENZIED = defineBuff("unholy frenzy", {
  polarity: "positive",
  stats: (stats, { data: [attack] }) => hasten(stats, 0, attack),
  pulse: (cast) => harm(cast, cast.target, cast.data[1], "universal"),
});

const unholyFrenzy = spell("Auhf", {
  order: "unholyfrenzy",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, FRENZIED),
});

const CRIPPLED = defineBuff("cripple", {
  polarity: "negative",
  stats(stats, { data: [move, attack, damage] }) {
    hasten(stats, -move, -attack);
    addDamageShare(stats, -damage);
  },
});

const cripple = spell("Acri", {
  order: "cripple",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, CRIPPLED),
});

export const NECROMANCER = [
  spell("Arai", { order: "raisedead", ...RAISE_DEAD, autocast: corpseInFight }),
  spell("AIrd", { order: "itemraisedead", ...RAISE_DEAD }),
  unholyFrenzy,
  cripple,
];
