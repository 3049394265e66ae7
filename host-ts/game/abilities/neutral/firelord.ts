import type { Vector3 } from "../../../io/map/fields.ts";
import type { Handle, Widget } from "../../commands.ts";
import { distanceBetween } from "../../geometry.ts";
import {
  addDamageShare,
  aimedAt,
  applyBuff,
  arrow,
  type BuffKind,
  buffOf,
  type Cast,
  castOfBuff,
  defineBuff,
  defineDelay,
  foesAround,
  harm,
  harmAll,
  harmScenery,
  hasten,
  heal,
  type Orb,
  orb,
  partial,
  secondsLeft,
  show,
  spell,
  stun,
  summon,
  TIMED_LIFE_RULES,
  targetsAround,
  treesAround,
} from "../../spells/index.ts";
import { defineState } from "../../state.ts";

/** Each doubles their number. */
const MOST_GENERATIONS = 6;
const FULL_LIFE = 100;

const SEARED = defineBuff("searing curse", {
  polarity: "negative",
  stats(stats, { data: [, , damage, move, attack] }) {
    stats.isSilenced = true;
    addDamageShare(stats, -damage);
    hasten(stats, -move, -attack);
  },
  interval: ({ data: [, seconds] }) => seconds,
  pulse: (cast) => harm(cast, cast.target, cast.data[0]),
});

const searingCurse = spell("ANso", {
  order: "soulburn",
  aim: "unit",
  effect: (cast) => applyBuff(cast, cast.target, SEARED),
});

/** Its `amount` counts its blows, and its `step` the splits that led to it. */
const IMP: BuffKind = defineBuff("magma imp", {
  ...TIMED_LIFE_RULES,
  dealt(cast) {
    const { buff } = cast;
    const [, delay, blows, , , generations] = cast.data;
    if (buff.step + 1 >= Math.min(generations, MOST_GENERATIONS)) return;
    if (++buff.amount === Math.max(Math.ceil(blows), 1)) splitAfter(cast, delay);
  },
});

const splitAfter = defineDelay("magma imp", ({ game, target }) => {
  const buff = buffOf(game, target, IMP);
  if (!buff) return;
  const cast = castOfBuff(game, buff);
  const [, , , , bonusSeconds] = cast.data;
  const seconds = secondsLeft(game, buff) + bonusSeconds;
  const step = buff.step + 1;
  for (const imp of [target, ...summon(cast, { at: cast.point, seconds, buff: IMP })]) {
    applyBuff(cast, imp, IMP, { seconds, step });
    heal(game, imp, Infinity);
  }
});

const magmaImp = spell("ANlm", {
  order: "lavamonster",
  aim: "none",
  effect: (cast) => summon(cast, { count: cast.data[0], buff: IMP }),
});

const blowUp = defineDelay("kindle", (cast) => {
  const [, full, fullRadius, half, halfRadius] = cast.data;
  const inner = foesAround(cast, cast.point, fullRadius);
  show(cast, "special", cast.point);
  harmAll(
    cast,
    foesAround(cast, cast.point, halfRadius).filter((unit) => !inner.includes(unit)),
    half,
  );
  harmAll(cast, inner, full);
});

/** Its `amount` counts the hits in a row. */
const KINDLED = defineBuff("kindle", {
  polarity: "negative",
  ended(cast, why) {
    if (why === "died") blowUp(aimedAt(cast, cast.point), cast.data[5]);
  },
});

const KINDLE: Pick<Orb, "striking"> = {
  striking(cast, blow) {
    const hits = (buffOf(cast.game, cast.target, KINDLED)?.amount ?? 0) + 1;
    if (applyBuff(cast, cast.target, KINDLED, { amount: hits })) blow.amount += hits * cast.data[0];
  },
};

function erupt(cast: Cast): void {
  const { game, ability, point } = cast;
  const [, , , toBuildings, damage, outerShare] = cast.data;
  for (const tree of treesAround(cast)) game.destructables.kill(tree);
  harmScenery(cast, damage);
  for (const unit of targetsAround(cast)) {
    const share = distanceBetween(point, game.units.positionOf(unit)) <= ability.area / 2 ? 1 : outerShare;
    harmAll(cast, [unit], damage * share, { toBuildings });
    stun(cast, unit);
  }
}

/** By caster, the destructable that stands while it channels. */
const mounds = defineState("volcano mounds", () => new Map<Handle, Widget>());

function raiseMound({ game, caster, ability, point }: Cast): void {
  const [typeId = ""] = ability.unitTypes;
  const look = { skinId: typeId, variation: 0, z: 0, angle: 0, scale: [1, 1, 1] as Vector3 };
  const loot = { itemTable: -1, itemSets: [] };
  const { x, y } = point;
  const mound = game.destructables.create({
    typeId,
    x,
    y,
    flags: 0,
    life: FULL_LIFE,
    editorId: -1,
    ...look,
    ...loot,
  });
  if (mound !== 0) mounds(game).set(caster, mound);
}

function removeMound({ game, caster }: Cast): void {
  const mound = mounds(game).get(caster);
  mounds(game).delete(caster);
  if (mound !== undefined) game.destructables.remove(mound);
}

const volcano = spell("ANvc", {
  order: "volcano",
  aim: "point",
  effect: raiseMound,
  channel: {
    ended: removeMound,
    pulses: ({ data: [, waves] }) => waves,
    interval: ({ data: [, , seconds] }) => seconds,
    pulse: erupt,
  },
});

export const FIRELORD = [
  searingCurse,
  partial("the life factor in Data D: both halves of a split have full life", magmaImp),
  orb("ANic", KINDLE),
  arrow("ANia", {
    order: "incineratearrow",
    onOrder: "incineratearrowon",
    offOrder: "incineratearrowoff",
    ...KINDLE,
  }),
  volcano,
];
