import { EVERY_PLAYER, NEED_ENGAGED } from "../../../core/codes.ts";
import { consumeCorpse } from "../../combat/corpses.ts";
import type { Handle } from "../../commands.ts";
import {
  type Aimed,
  AT_A_CORPSE,
  addDamageShare,
  applyBuff,
  type BuffKind,
  type Cast,
  casterPlace,
  defineBuff,
  freeCorpse,
  harm,
  hasten,
  ladenWagon,
  spell,
  summon,
  TIMED_LIFE_RULES,
} from "../../spells/index.ts";
import { defineState } from "../../state.ts";
import { killUnit } from "../../units/lifecycle.ts";

/** The upgrade effect that adds seconds to the lives of the raised. */
const LONGEVITY_EFFECT = "rrai";

/** Of the raised that count as one type, the most that a player has. The game fixes it. */
const MOST_RAISED = 25;

/** By player and the type that they count as, oldest first. */
const hosts = defineState("raised dead", () => new Map<string, Set<Handle>>());

function hostKeyOf({ owner, ability }: Cast): string {
  return `${owner} ${ability.unitTypes[0]}`;
}

const COUNTED = defineBuff("raised", {
  ...TIMED_LIFE_RULES,
  began(cast) {
    const { game, target } = cast;
    const host = hosts(game).get(hostKeyOf(cast)) ?? new Set<Handle>();
    hosts(game).set(hostKeyOf(cast), host.add(target));
    const [oldest] = host;
    if (host.size > MOST_RAISED) killUnit(game, oldest);
  },
  ended(cast, why) {
    const host = hosts(cast.game).get(hostKeyOf(cast));
    host?.delete(cast.target);
    if (host?.size === 0) hosts(cast.game).delete(hostKeyOf(cast));
    TIMED_LIFE_RULES.ended?.(cast, why);
  },
});

/** Data A and B are how many rise of the types in C and D. */
export function raiseFromCorpse(cast: Cast, buff?: BuffKind): void {
  const { game, caster, ability, point: at } = cast;
  const longevity = game.units.statsOf(caster).upgradeEffects.get(LONGEVITY_EFFECT) ?? 0;
  const seconds = ability.duration > 0 ? ability.duration + longevity : 0;
  const [firstCount, secondCount] = cast.data;
  const [, , first, second] = ability.dataTexts;
  consumeCorpse(game, cast.target);
  summon(cast, { typeId: first, count: firstCount, at, seconds, buff });
  summon(cast, { typeId: second, count: secondCount, at, seconds, buff });
}

/** The raised do not last, so autocast waits for a fight. */
export function corpseInFight(cast: Cast): Aimed | undefined {
  const { game, caster } = cast;
  const { x, y } = casterPlace(cast);
  const reach = Math.max(game.units.statsOf(caster).acquisitionRange, 0);
  if (game.core.calls.listCandidates(x, y, reach, EVERY_PLAYER, NEED_ENGAGED) === 0) return undefined;
  return (freeCorpse(cast) ?? ladenWagon(cast)) === undefined ? undefined : {};
}

/** With no type in its unit field, there is no limit. */
const RAISE_DEAD = {
  ...AT_A_CORPSE,
  effect: (cast: Cast) => raiseFromCorpse(cast, cast.ability.unitTypes.length > 0 ? COUNTED : undefined),
};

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
