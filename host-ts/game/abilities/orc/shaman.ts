import type { Handle } from "../../commands.ts";
import {
  applyBuff,
  type Cast,
  countOf,
  defineBuff,
  dispel,
  durationOn,
  friendInFight,
  harmAll,
  hasten,
  isFriend,
  isResistant,
  setBuffStep,
  spell,
  takeMana,
  targetsAround,
} from "../../spells/index.ts";

const SHOCK_INTERVAL = 0.5;

/** Its step divides its speed, and with Data B its rate of attack. It counts down from Data A to 1 over the duration. */
const PURGED = defineBuff("purge", {
  polarity: "negative",
  stats(stats, { data: [, slowsAttack], step }) {
    stats.speedFactor /= Math.max(step, 1);
    if (slowsAttack > 0) hasten(stats, 0, 1 / Math.max(step, 1) - 1);
  },
  interval: (cast) => durationOn(cast, cast.target) / Math.max(countOf(cast.data[0]), 1),
  pulse: ({ game, buff }) => setBuffStep(game, buff, Math.max(buff.step - 1, 1)),
});

const HALTED = defineBuff("purge halt", {
  polarity: "negative",
  stats(stats) {
    stats.isRooted = true;
  },
});

function hobble(cast: Cast, unit: Handle): void {
  const [steps, , , unitHalt, heroHalt] = cast.data;
  const seconds = isResistant(cast.game, unit) ? heroHalt : unitHalt;
  if (durationOn(cast, unit) > 0) applyBuff(cast, unit, PURGED, { step: countOf(steps) });
  if (seconds > 0) applyBuff(cast, unit, HALTED, { seconds });
}

const purge = spell("Aprg", {
  order: "purge",
  aim: "unit",
  check: ({ target }) => (target > 0 ? undefined : "Targetunit"),
  effect(cast) {
    const { game, target } = cast;
    const [, , toSummoned, , , mana] = cast.data;
    if (isFriend(cast, target)) {
      dispel(cast, target);
      return;
    }
    dispel(cast, target, toSummoned);
    takeMana(game, target, mana);
    if (game.units.isAlive(target)) hobble(cast, target);
  },
});

const CRACKLING = defineBuff("lightning shield", {
  polarity: "positive",
  interval: () => SHOCK_INTERVAL,
  pulse(cast) {
    if (!cast.game.units.isInWorld(cast.target)) return;
    // It spares its bearer, and not whoever cast it.
    const near = targetsAround({ ...cast, caster: cast.target }).filter((unit) => unit !== cast.target);
    harmAll(cast, near, cast.data[0] * SHOCK_INTERVAL);
  },
});

const lightningShield = spell("Alsh", {
  order: "lightningshield",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, CRACKLING),
});

const BLOODLUST = defineBuff("bloodlust", {
  polarity: "positive",
  stats(stats, { data: [attack, move, growth] }) {
    hasten(stats, move, attack);
    stats.sizeFactor *= 1 + growth;
  },
});

const bloodlust = spell("Ablo", {
  order: "bloodlust",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, BLOODLUST),
  autocast: friendInFight(BLOODLUST),
});

export const SHAMAN = [purge, lightningShield, bloodlust];
