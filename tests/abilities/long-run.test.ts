// Every ability and item of the pack, used at random by random units.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { ABILITIES as ENTRIES } from "../../host-ts/game/abilities/index.ts";
import { stateOfGame } from "../../host-ts/game/game-state.ts";
import { createItem, giveItem, removeItem } from "../../host-ts/game/items/inventory.ts";
import { items } from "../../host-ts/game/items/item-state.ts";
import { meaningOf, ordersOf } from "../../host-ts/game/orders/resolve.ts";
import { flat } from "../support/scenario.ts";
import { trial } from "./kit.ts";

const SEED = Number(process.env.ABILITY_SEED ?? 1);
const { catalogs } = flat.objects;
const ABILITIES = catalogs.ability.ids();
const TYPES = catalogs.unit.ids();
const CROWD = 40;
const REACH = 900;
/** What rightly outlasts every unit: marks on the map, and what players have seen, been told, done and are owed. */
const LASTING = [
  "destructables",
  "blight",
  "last seen",
  "alarms",
  "proper names",
  "scores",
  "history",
  "plunder",
];

function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

class Melee {
  taught = 0;
  /** The base codes of the spells that took effect. */
  cast = new Set();

  constructor(field, seed) {
    Object.assign(this, { field, game: field.game, random: randomFrom(seed) });
    this.game.hooks.spell.listen((phase, { ability }) => phase === "effect" && this.cast.add(ability.code));
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  place() {
    return [this.random(2 * REACH) - REACH, this.random(2 * REACH) - REACH];
  }

  living() {
    return this.game.players.flatMap(({ id, alive }) => (alive > 0 ? this.game.units.ownedBy(id) : []));
  }

  use(unit, name, more = {}) {
    const aim = this.pick(meaningOf(this.game, unit, { name, ...more })?.kind.aims ?? ["none"]);
    const widgets =
      this.random(6) === 0 ? [...this.field.trees, ...items(this.game).all.keys()] : this.living();
    this.field.setMana(unit, this.field.read("maximumMana", unit));
    this.field.order(
      unit,
      name,
      { none: undefined, point: this.place(), target: this.pick(widgets) }[aim],
      more,
    );
  }

  /** Gives the next ability in turn to a new unit, which is as often one that can afford it as one of any type. */
  recruit() {
    const { field, game, random } = this;
    const owner = this.pick([0, 0, 1, 1, game.roster.neutralHostile]);
    const unit = field.place(this.pick([this.pick(TYPES), "plain", "fighter", "Hamg"]), this.place(), owner);
    if (!game.units.isAlive(unit)) return;
    const id = ABILITIES[this.taught++ % ABILITIES.length];
    const ability = field.teach(unit, id, 1 + random(game.objects.ability(id).levelCount));
    if (!game.units.isAlive(unit)) return;
    giveItem(game, unit, createItem(game, this.pick(catalogs.item.ids()), game.units.positionOf(unit)));
    const [first] = ability ? Object.keys(ordersOf(game, ability) ?? {}) : [];
    if (first) this.use(unit, first);
  }

  act(unit) {
    const { field, game, random } = this;
    const names = game.units
      .statsOf(unit)
      .abilities.flatMap((ability) => Object.keys(ordersOf(game, ability) ?? {}));
    const roll = random(20);
    if (roll === 0) field.kill(unit);
    else if (roll === 1) field.remove(unit);
    else
      this.use(
        unit,
        this.pick(roll < 5 ? ["attack", "smart", "stop", "useslot1", "dismiss"] : [...names, "useslot1"]),
        { queued: roll === 19 },
      );
  }

  async playSecond() {
    for (let turn = 0; turn < 2; turn++) {
      const living = this.living();
      for (const unit of living.slice(0, Math.max(living.length - CROWD, 0)))
        this.field[this.pick(["kill", "remove"])](unit);
      this.recruit();
      for (let count = 0; count < 3; count++) {
        const unit = this.pick(this.living());
        if (unit) this.act(unit);
      }
      await this.field.match.advance(TICKS_PER_SECOND / 2);
    }
  }

  assertSound() {
    for (const unit of this.living()) {
      const figures = ["x", "y", "life", "maximumLife", "mana", "speed"].map((column) =>
        this.field.read(column, unit),
      );
      assert.ok(figures.every(Number.isFinite), `${this.field.typeOf(unit)}: ${figures}`);
    }
    for (const { gold, lumber, foodUsed } of this.game.players)
      assert.ok([gold, lumber, foodUsed].every((amount) => Number.isInteger(amount) && amount >= 0));
  }

  /** Removes every tree, unit, corpse and item, and those that their going makes, and lets every timer ring. */
  async clearField() {
    const { views } = this.field.core;
    for (const tree of this.field.trees) this.game.destructables.kill(tree);
    for (let round = 0; round < 12; round++) {
      for (const unit of views.units.handle.slice(0, views.slotCount))
        if (unit !== 0) this.field.remove(unit);
      for (const item of [...items(this.game).all.keys()]) removeItem(this.game, item);
      await this.field.match.advance(50 * TICKS_PER_SECOND);
    }
  }
}

async function start(seed, abilities = {}) {
  const trees = Array.from({ length: 200 }, (_, index) => [
    -1216 + 128 * (index % 20),
    1088 + 128 * Math.floor(index / 20),
  ]);
  return new Melee(
    await trial("Avul", { trees, seed, abilities, fog: true, gold: 5000, lumber: 5000 }),
    seed,
  );
}

/** By path, the sizes of the collections in the rules' state that hold anything. */
function holdings(value, path = "") {
  const isKeyed = value instanceof Map || value instanceof Set;
  if (isKeyed || ArrayBuffer.isView(value))
    return isKeyed && value.size > 0 ? [`${path}: ${value.size}`] : [];
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.entries(value).flatMap(([key, part]) => holdings(part, `${path}/${key}`));
  return Array.isArray(value) && value.length > 0 ? [`${path}: ${value.length}`, ...inner] : inner;
}

function heldBy({ game }) {
  return holdings(stateOfGame(game).systems).filter(
    (line) => !LASTING.some((name) => line.startsWith(`/${name}`)),
  );
}

test("no code is defined twice", () => {
  const codes = ENTRIES.flatMap((entry) => entry.codes);
  assert.equal(
    codes.filter((code, index) => codes.indexOf(code) !== index),
    [],
  );
});

test("an hour of random play with every ability throws nothing, and leaves nothing behind", async () => {
  const [melee, untouched] = [await start(SEED), await start(SEED)];
  for (let second = 0; second < 3600; second++) {
    await melee.playSecond();
    melee.assertSound();
  }
  const spells = [...melee.game.rules.abilities].filter(([, { spell }]) => spell);
  assert.ok(
    melee.cast.size > 0.8 * spells.length,
    `only ${melee.cast.size} of ${spells.length} spells were cast`,
  );
  await melee.clearField();
  await untouched.clearField();
  assert.equal(heldBy(melee), heldBy(untouched));
  const left = melee.game.players.filter(
    ({ alive, foodUsed, foodMade, owned }) => alive || foodUsed || foodMade || owned.size,
  );
  assert.equal(
    left.map(({ id, alive, foodUsed, foodMade, owned }) => [id, alive, foodUsed, foodMade, [...owned]]),
    [],
  );
});

test("such play goes on the same after a snapshot is restored", async () => {
  const [original, copy] = [await start(SEED + 1), await start(SEED + 2)];
  for (let round = 0; round < 40; round++) {
    for (let second = 0; second < 10; second++) await original.playSecond();
    copy.field.match.restore(structuredClone(original.field.match.snapshot()));
    await Promise.all([original, copy].map(({ field }) => field.run(3)));
    assert.equal(stateOfGame(copy.game), stateOfGame(original.game));
    assert.is(copy.field.match.hash(), original.field.match.hash(), `round ${round}`);
  }
});

for (const figure of [0, -1, 1e30, Number.NaN]) {
  test(`with ${figure} for every figure of every ability, the match neither hangs nor is poisoned`, async () => {
    const times = { duration: figure, heroDuration: figure, cooldown: figure, area: figure, range: figure };
    const nonsense = { ...times, manaCost: 0, castTime: 0, data: Array(12).fill(figure) };
    const melee = await start(SEED, Object.fromEntries(ABILITIES.map((id) => [id, nonsense])));
    for (let second = 0; second < ABILITIES.length / 2; second++) {
      await melee.playSecond();
      melee.assertSound();
    }
  });
}

test.run();
