// The skills of raiders, drum beasts, wind riders and bat riders.
import type { Handle } from "../../commands.ts";
import { finishTask } from "../../orders/dispatch.ts";
import { IMPOSSIBLE } from "../../orders/order.ts";
import { approach, defineTask } from "../../orders/tasks.ts";
import {
  addDamageShare,
  applyBuff,
  aura,
  buffOf,
  type Cast,
  type CastRecord,
  castFrom,
  defineBuff,
  defineDelay,
  harm,
  harmAll,
  hasten,
  interruptCasting,
  isTarget,
  passive,
  poison,
  recordOf,
  removeBuff,
  type Spell,
  setBuffStep,
  show,
  spell,
  victimsAround,
} from "../../spells/index.ts";
import { killUnit } from "../../units/lifecycle.ts";

/** The step of a net whose flyer has come down. */
const LANDED = 1;

export const NETTED = defineBuff("net", {
  polarity: "negative",
  isPhysical: true,
  stats(stats, { data: [, , meleeRange], step }) {
    stats.isRooted = true;
    if (stats.moveType !== "fly" || step !== LANDED) return;
    stats.moveType = "foot";
    stats.moveHeight = 0;
    stats.weapons = stats.weapons.map((weapon) =>
      weapon.isMelee && meleeRange > weapon.range ? { ...weapon, range: meleeRange } : weapon,
    );
  },
  began: ({ game, target }) => interruptCasting(game, target),
});

const landAfter = defineDelay("net", ({ game, target }) => {
  const net = buffOf(game, target, NETTED);
  if (net) setBuffStep(game, net, LANDED);
});

/** Web has the same data. The first buff is for flyers, and the second for the rest. */
export const NET: Omit<Spell, "order"> = {
  aim: "unit",
  isMissile: true,
  isPhysical: true,
  effect(cast) {
    const { game, target, ability } = cast;
    const flies = game.units.isAlive(target) && game.units.definitionOf(target).moveType === "fly";
    const [fallSeconds] = cast.data;
    const isDown = !flies || !(fallSeconds > 0) || buffOf(game, target, NETTED)?.step === LANDED;
    applyBuff(cast, target, NETTED, { id: ability.buffs.at(flies ? 0 : -1), step: isDown ? LANDED : 0 });
    if (!isDown) landAfter(cast, fallSeconds);
  },
};

const ensnare = spell("Aens", { order: "ensnare", ...NET });

/** The creeps' command aura has the same data. */
const warDrums = aura("Aakb AOac", {
  suits: ({ weapons }, { data: [, helpsMelee, helpsRanged] }) =>
    weapons.some(({ isMelee }) => (isMelee ? helpsMelee : helpsRanged) !== 0),
  stats(stats, { data: [damage, , , isFlat] }) {
    if (isFlat) stats.damageBonus += damage;
    else addDamageShare(stats, damage);
  },
});

const venom = passive("Aven Apo2", {
  dealt(cast, { target }) {
    if (isTarget(cast, target)) poison(cast, target);
  },
});

const ALIGHT = defineBuff("liquid fire", {
  polarity: "negative",
  isPhysical: true,
  stats(stats, { data: [, move, attack, allowsRepair] }) {
    hasten(stats, -move, -attack);
    if (!allowsRepair) stats.isBeyondRepair = true;
  },
  pulse: (cast) => harm(cast, cast.target, cast.data[0]),
});

const liquidFire = passive("Aliq", {
  dealt(cast, { target }) {
    if (isTarget(cast, target)) applyBuff(cast, target, ALIGHT);
  },
});

const DIVING = defineBuff("last flight", {
  polarity: "neutral",
  stats(stats, { data: [, , , , , speed] }) {
    stats.speed += speed;
  },
});

/** Armour lessens it, and spell immunity does not. */
function explode(cast: Cast): void {
  const { game, caster, target, point } = cast;
  const [fullRadius, full, partialRadius, lesser, most] = cast.data;
  const others = (radius: number): Handle[] =>
    victimsAround(cast, point, radius).filter((unit) => unit !== target);
  const inner = fullRadius > 0 ? others(fullRadius) : [];
  const outer = others(partialRadius).filter((unit) => !inner.includes(unit));
  show(cast, "target", point);
  harmAll(cast, [target, ...inner], full, { type: "physical" });
  harmAll(cast, outer, lesser, { most, type: "physical" });
  killUnit(game, caster);
}

const diving = defineTask<CastRecord>("last flight", {
  start(game, unit, source) {
    applyBuff(castFrom(game, source), unit, DIVING, { seconds: 0 });
    approach(game, unit, source.target);
  },
  arrived(game, unit, source, isInReach) {
    if (isInReach && game.units.isInWorld(source.target)) explode(castFrom(game, source));
    else finishTask(game, unit, IMPOSSIBLE);
  },
  ended: (game, unit) => removeBuff(game, unit, DIVING),
});

const lastFlight = spell("Auco", {
  order: "unstableconcoction",
  aim: "unit",
  isPhysical: true,
  hasOwnArt: true,
  effect: (cast) => diving.begin(cast.game, cast.caster, recordOf(cast)),
});

export const RIDER_SKILLS = [ensnare, warDrums, venom, liquidFire, lastFlight];
