import {
  applyBuff,
  arrow,
  type BuffCast,
  type BuffEnd,
  checkCreepLevel,
  defineBuff,
  intervalOf,
  type Orb,
  orb,
  SILENCE,
  spell,
  summon,
  victimsAround,
} from "../../spells/index.ts";
import { changeOwner } from "../../units/lifecycle.ts";

const silence = spell("ANsi", {
  order: "silence",
  aim: "point",
  effect(cast) {
    for (const unit of victimsAround(cast)) applyBuff(cast, unit, SILENCE);
  },
});

/** For a buff whose bearer gives rise to summons as it dies: Data B of them, for Data C seconds. */
export function riseFromTheDead(cast: BuffCast, why: BuffEnd): void {
  const [, count, seconds] = cast.data;
  const { definition, isIllusion } = cast.game.units.statsOf(cast.target);
  if (why === "died" && !definition.isHero && !isIllusion)
    summon(cast, { count, seconds, at: cast.point, buffId: cast.ability.buffs[1] });
}

const GRAVE_MARK = defineBuff("grave arrow", { polarity: "negative", ended: riseFromTheDead });

/** It marks before the blow, so that the blow itself can raise. */
const GRAVE_SHOT: Pick<Orb, "striking"> = {
  striking(cast, blow) {
    blow.amount += cast.data[0];
    applyBuff(cast, cast.target, GRAVE_MARK, { seconds: intervalOf(cast.ability.duration) });
  },
};

const charm = spell("ANch", {
  order: "charm",
  aim: "unit",
  check: (cast) => checkCreepLevel(cast, cast.data[0]),
  effect: ({ game, target, owner }) => changeOwner(game, target, owner),
});

export const DARK_RANGER = [
  silence,
  arrow("ANba", { order: "blackarrow", onOrder: "blackarrowon", offOrder: "blackarrowoff", ...GRAVE_SHOT }),
  orb("ANbs", GRAVE_SHOT),
  charm,
];
