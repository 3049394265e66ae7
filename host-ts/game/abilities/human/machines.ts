// The skills of the workshop's and the aviary's units.
import type { DamageSource } from "../../combat/blow.ts";
import { applyDamage } from "../../combat/damage.ts";
import type { Handle } from "../../commands.ts";
import { distanceBetween, type Point } from "../../geometry.ts";
import {
  aimedAt,
  applyBuff,
  type Cast,
  casterPlace,
  defineBuff,
  defineMissile,
  endBuffs,
  harm,
  nearest,
  passive,
  SILENCE,
  spell,
  targetsAround,
  victimsAround,
} from "../../spells/index.ts";

/** The kinds of armour that shrapnel gets through. */
const LIGHT_ARMOR = ["none", "medium"];
/** A cloud renews its hold on the towers this often, and the hold lasts two such turns. */
const CLOUD_INTERVAL = 0.25;

/** The area and Data A and B are the radii of three rings, and C to E the damage in each. */
function burst(cast: Cast, source: DamageSource, centre: Point, suits: (unit: Handle) => boolean): void {
  const { game, ability } = cast;
  const [mediumRadius, smallRadius, ...damages] = cast.data;
  const radii = [ability.area, mediumRadius, smallRadius];
  const splash = { ...source, isAttack: false };
  for (const unit of targetsAround(cast, centre, Math.max(...radii)).filter(suits)) {
    const gap = distanceBetween(centre, game.units.positionOf(unit)) - game.units.radiusOf(unit);
    const damage = damages[radii.findIndex((radius) => gap <= radius)];
    if (damage > 0) applyDamage(game, splash, unit, damage);
  }
}

const flakCannons = passive("Aflk", {
  dealt(cast, { source, target }) {
    const { units } = cast.game;
    if (!units.exists(target) || units.statsOf(target).moveType !== "fly") return;
    burst(cast, source, units.positionOf(target), (unit) => unit !== target);
  },
});

const shrapnel = passive("Afsh", {
  landed(cast, source, place) {
    burst(cast, source, place, (unit) => LIGHT_ARMOR.includes(cast.game.units.statsOf(unit).defenseType));
  },
});

const fireRocket = defineMissile("barrage", ({ game, caster, owner, target }, damage) => {
  const weapon = game.units.exists(caster) ? game.units.statsOf(caster).weapons.at(-1) : undefined;
  const attackType = weapon?.attackType ?? "pierce";
  applyDamage(game, { attacker: caster, player: owner, attackType, isRanged: true }, target, damage);
});

/** Maps set the damage to 0 to have each rocket hit as hard as the shot that it goes with. */
const barrage = passive("Aroc", {
  striking(cast, blow) {
    const [damage, mostDamage, mostTargets] = cast.data;
    const from = casterPlace(cast);
    const others = victimsAround(cast, from).filter((unit) => unit !== blow.target);
    const targets = nearest(cast, others, from, mostTargets);
    const each = damage > 0 ? damage : blow.amount;
    const amount = mostDamage > 0 ? Math.min(each, mostDamage / targets.length) : each;
    for (const unit of targets) fireRocket(aimedAt(cast, unit), { amount });
  },
});

const SHACKLED = defineBuff("shackles", {
  polarity: "negative",
  resistsDispel: true,
  stacksByCaster: true,
  stats(stats) {
    stats.isPaused = true;
  },
});

const shackles = spell("Amls", {
  order: "magicleash",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, SHACKLED, { id: cast.ability.buffs.at(-1) }),
  channel: {
    pulse: (cast) => harm(cast, cast.target, cast.data[0]),
    ended: ({ game, caster, target }) =>
      endBuffs(game, target, ({ kind, source }) => kind === SHACKLED.name && source.caster === caster),
  },
});

function blindTowers(cast: Cast): void {
  for (const unit of victimsAround(cast)) applyBuff(cast, unit, SILENCE, { seconds: 2 * CLOUD_INTERVAL });
}

const cloud = spell("Aclf", {
  order: "cloudoffog",
  aim: "point",
  effect: blindTowers,
  channel: { interval: () => CLOUD_INTERVAL, pulse: blindTowers },
});

/** Bombs and storm hammers are the work of their research. These are their buttons. */
const researchedWeapons = passive("Agyb Asth");

export const MACHINE_SKILLS = [flakCannons, shrapnel, barrage, shackles, cloud, researchedWeapons];
