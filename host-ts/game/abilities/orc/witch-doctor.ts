import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import {
  aura,
  type BuffCast,
  type BuffKind,
  defineBuff,
  foesAround,
  hasBuff,
  isResistant,
  setBuffStep,
  show,
  spell,
  stun,
  summon,
  TIMED_LIFE_RULES,
  unitsAround,
  unlisted,
  victimsAround,
} from "../../spells/index.ts";
import { killUnit } from "../../units/lifecycle.ts";

const TRAP_INTERVAL = 0.25;
const ARMED = 1;

const WATCHING = defineBuff("sentry ward", {
  ...TIMED_LIFE_RULES,
  stats(stats) {
    stats.isInvisible = true;
  },
});

const sentryWard = spell("Aeye", {
  order: "evileye",
  aim: "point",
  effect: (cast) => summon(cast, { at: cast.point, buff: WATCHING }),
});

function spring(cast: BuffCast): void {
  const { game, owner, target: trap, point } = cast;
  const [, , radius, seconds] = cast.data;
  for (const unit of victimsAround(cast, point, radius)) {
    const held = isResistant(game, unit) ? cast.ability.heroDuration : seconds;
    if (held > 0) stun(cast, unit, held);
  }
  show(cast, "effect", point);
  // It takes its owner's other traps with it, so that they cannot be chained.
  const others = unitsAround(cast, point, radius, 1 << owner).filter((unit) => hasBuff(game, unit, TRAP));
  for (const unit of [trap, ...others]) killUnit(game, unit);
}

const TRAP: BuffKind = defineBuff("stasis trap", {
  ...TIMED_LIFE_RULES,
  stats(stats, { step }) {
    if (step === ARMED) stats.isInvisible = true;
  },
  interval: () => TRAP_INTERVAL,
  pulse(cast) {
    const { game, buff, point } = cast;
    const [armingSeconds, triggerRadius] = cast.data;
    if (game.tick - buff.began < armingSeconds * TICKS_PER_SECOND) return;
    if (buff.step !== ARMED) setBuffStep(game, buff, ARMED);
    if (foesAround(cast, point, triggerRadius).length > 0) spring(cast);
  },
});

const stasisTrap = spell("Asta", {
  order: "stasistrap",
  aim: "point",
  hasOwnArt: true,
  // The ability's own buff is the stun.
  effect: (cast) => summon(cast, { at: cast.point, buff: TRAP, buffId: TRAP.defaultId }),
});

const healingWard = spell("Ahwd", {
  order: "healingward",
  aim: "point",
  effect: (cast) => summon(cast, { at: cast.point }),
});

/** Fountains of health have it too. */
const healingAura = aura("Aoar Aabr", {
  stats(stats, { data: [life, isShare] }) {
    stats.lifeRegeneration += isShare ? stats.life * life : life;
  },
});

export const WITCH_DOCTOR = [sentryWard, stasisTrap, healingWard, unlisted(healingAura)];
