import type { Point } from "../../geometry.ts";
import {
  applyBuff,
  type Cast,
  defineBuff,
  hasClass,
  passive,
  summon,
  TIMED_LIFE_RULES,
  takeLife,
  victimsAround,
} from "../../spells/index.ts";
import { makeUntouchable } from "../../units/presence.ts";

const DISEASED = defineBuff("disease", {
  polarity: "negative",
  isPhysical: true,
  pulse: ({ game, target, data: [, damage] }) => takeLife(game, target, damage),
});

const DRIFTING = defineBuff("disease cloud", { ...TIMED_LIFE_RULES, stats: makeUntouchable });

/** The cloud is a unit with a disease of its own to spread. */
function leaveCloud(cast: Cast, at: Point, seconds: number): void {
  if (seconds > 0) summon(cast, { at, seconds, buff: DRIFTING, buffId: DRIFTING.defaultId });
}

const contagion = passive("Aapl", {
  wearsArt: true,
  pulse(cast) {
    const [seconds] = cast.data;
    if (!(seconds > 0)) return;
    for (const unit of victimsAround(cast)) {
      if (!hasClass(cast.game, unit, "undead")) applyBuff(cast, unit, DISEASED, { seconds });
    }
  },
  died(cast) {
    // Or a cloud might leave a cloud, for ever.
    if (!cast.game.units.statsOf(cast.caster).isSummoned) leaveCloud(cast, cast.point, cast.data[2]);
  },
});

const plagueShot = passive("Apts", {
  landed: (cast, _, place) => leaveCloud(cast, place, cast.ability.duration),
});

export const DISEASE = [contagion, plagueShot];
