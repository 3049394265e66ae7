// Every ability of the pack that the parts define, under seeded random play.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ABILITIES } from "../../host-ts/game/abilities/index.ts";
import { ordersOf } from "../../host-ts/game/orders/resolve.ts";
import { statesByName } from "../../host-ts/game/state.ts";
import { flat } from "../support/scenario.ts";
import { trial } from "./kit.ts";

const codes = ABILITIES.flatMap((entry) => entry.codes);
const { objects } = flat;
const allIds = objects.catalogs.ability.ids().filter((id) => codes.includes(objects.ability(id).code));
/** One for each code. */
const ids = [...new Map(allIds.toReversed().map((id) => [objects.ability(id).code, id])).values()];
const TYPES = ["fighter", "shooter", "hero", "flyer", "undead", "plain"];
const STATES = [
  "buffs",
  "auras",
  "summons",
  "cooldowns",
  "passive pulses",
  "spell claims",
  "channellers",
  "spell fields",
  "spell missiles",
  "nocked arrows",
  "illusions",
  "spirit links",
  "sacrifices",
  "cargo",
  "corpses",
  "tasks",
  "autocast",
];

function seeded(start) {
  let seed = start;
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
}

function everyUnit({ core }) {
  return Array.from(core.views.units.handle.subarray(0, core.views.slotCount)).filter((unit) => unit !== 0);
}

/** A caster for each ability, of two sides in turn. */
function muster(field, abilityIds, below) {
  return abilityIds.map((id, index) => {
    const unit = field.place(TYPES[below(TYPES.length)], [below(1600) - 800, below(1600) - 800], index % 2);
    field.teach(unit, id, 1 + below(3));
    return unit;
  });
}

async function play(field, below, rounds) {
  for (let round = 0; round < rounds; round++) {
    const units = everyUnit(field);
    const pick = (list) => list[below(list.length)];
    for (const unit of units.filter((one) => field.isAlive(one) && below(2) === 0)) {
      const orders = field
        .stats(unit)
        .abilities.flatMap((own) => Object.keys(ordersOf(field.game, own) ?? {}));
      const goals = [undefined, pick(units), pick(units), [below(1600) - 800, below(1600) - 800]];
      if (orders.length > 0) for (const goal of goals.slice(below(4))) field.order(unit, pick(orders), goal);
    }
    if (units.length > 0) field[pick(["kill", "remove"])](pick(units));
    await field.run(1);
  }
}

function sizeOf(state) {
  if (state instanceof Map || state instanceof Set) return state.size;
  if (Array.isArray(state)) return state.length;
  return typeof state === "object" ? Object.values(state).reduce((sum, part) => sum + sizeOf(part), 0) : 0;
}

test("no code is defined twice", () => {
  assert.equal(
    codes.filter((code, index) => codes.indexOf(code) !== index),
    [],
  );
});

test("random play goes the same way from a snapshot, and leaves nothing behind", async () => {
  const field = await trial("Arsk");
  const below = seeded(1);
  muster(field, ids, below);
  await play(field, below, 15);
  const snapshot = field.match.snapshot();
  await play(field, seeded(2), 10);
  const hash = field.match.hash();
  field.match.restore(snapshot);
  await play(field, seeded(2), 10);
  assert.is(field.match.hash(), hash);
  assert.ok(field.phases.filter(([phase]) => phase === "effect").length > ids.length / 4);
  // What is still to fall or to rise may make more units.
  for (let sweep = 0; sweep < 10; sweep++) {
    for (const unit of everyUnit(field)) field.remove(unit);
    await field.run(40);
  }
  const states = statesByName(field.game);
  assert.equal(
    STATES.filter((name) => sizeOf(states[name]) > 0),
    [],
  );
});

for (const figure of [0, -5, 1e9]) {
  test(`with ${figure} for every figure, no ability hangs the match or leaves a unit's numbers unsound`, async () => {
    const times = { duration: figure, heroDuration: figure, castTime: Math.min(figure, 0), cooldown: 0 };
    const nonsense = { ...times, area: figure, range: 1e9, manaCost: 0, data: Array(9).fill(figure) };
    const abilities = Object.fromEntries(ids.map((id) => [id, nonsense]));
    const below = seeded(3);
    // A few at a time, so that one that kills everything does not hide the rest.
    const field = await trial("Arsk", { abilities });
    for (let first = 0; first < ids.length; first += 12) {
      const before = field.match.snapshot();
      muster(field, ids.slice(first, first + 12), below);
      await play(field, below, 3);
      for (const unit of everyUnit(field)) {
        const numbers = ["life", "mana", "x", "y", "speed"].map((column) => field.read(column, unit));
        assert.ok(numbers.every(Number.isFinite), `${numbers} after ${ids.slice(first, first + 12)}`);
      }
      field.match.restore(before);
    }
  });
}

test.run();
