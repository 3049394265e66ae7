import { test } from "uvu";
import * as assert from "uvu/assert";
import { orderIdOf, orderNameOf } from "../../host-ts/game/orders/order-ids.ts";
import { jobProgress, jobsOf } from "../../host-ts/game/production/jobs.ts";
import { setResearchLevel } from "../../host-ts/game/production/research.ts";
import { assertClose, realm } from "../support/realm.ts";
import { box, distance } from "../support/scenario.ts";

async function camp(type = "hbar", options = {}) {
  const field = await realm({ gold: 5000, lumber: 5000, food: 50, ...options });
  return { field, producer: field.place(type, [0, 0]) };
}

test("order names and numeric ids map both ways, and an object's id is its own order", () => {
  const known = {
    smart: 851971,
    setrally: 851980,
    attack: 851983,
    useslot6: 852013,
    harvest: 852018,
    returnresources: 852020,
    repairoff: 852026,
    unloadall: 852048,
    hfoo: 0x68666f6f,
  };
  for (const [name, id] of Object.entries(known))
    assert.equal([orderIdOf(name), orderNameOf(id)], [id, name]);
  assert.equal([orderIdOf("no such order"), orderNameOf(7)], [0, undefined]);
});

test("a queue is paid at once, trains in order, and only its head holds food", async () => {
  const { field, producer } = await camp();
  await field.tell(producer, "hfoo");
  await field.tell(producer, "hfoo");
  assert.equal([field.me.gold, field.me.foodUsed], [5000 - 270, 2]);
  const start = field.match.tick;
  const first = await field.runUntilDelivered();
  await field.runUntilDelivered();
  assertClose((field.match.tick - start) / 32, 40, 0.1);
  assert.is(field.me.foodUsed, 4);
  field.kill(first);
  assert.is(field.me.foodUsed, 2);
});

test("training is refused for gold, food, the ceiling, requirements and a full queue", async () => {
  const { field, producer } = await camp("hbar", { gold: 134, food: 1 });
  assert.is(await field.tell(producer, "hfoo"), "Nogold");
  field.me.gold = 5000;
  assert.is(await field.tell(producer, "hfoo"), "Nofood");
  assert.is(await field.tell(producer, "hrif"), "Requires");
  field.me.foodMade = 200;
  const army = field.placeBlock("hfoo", 50, [2000, 0]);
  assert.is(await field.tell(producer, "hfoo"), "Maxsupply");
  for (const unit of army) field.remove(unit);
  for (let count = 0; count < 7; count++) await field.tell(producer, "hfoo");
  assert.is(await field.tell(producer, "hfoo"), "Queuefull");
  assert.is(field.me.gold, 5000 - 7 * 135);
});

test("a job that comes to the head with no food waits for a farm, and says so once", async () => {
  const { field, producer } = await camp("hbar", { food: 4 });
  for (let count = 0; count < 3; count++) await field.tell(producer, "hfoo");
  await field.run(60);
  assert.equal(
    [field.delivered.length, jobProgress(jobsOf(field.game, producer)[0]), field.refusals],
    [2, 0, ["Nofood"]],
  );
  field.place("hhou", [1024, 0]);
  await field.runUntilDelivered(21);
});

test("any job can be cancelled for its whole price, and a fallen building gives back its queue", async () => {
  const { field, producer } = await camp();
  for (const id of ["hfoo", "Rhde", "hfoo", "hfoo"]) await field.tell(producer, id);
  const queued = () => jobsOf(field.game, producer).map(({ typeId }) => typeId);
  await field.tell(producer, "cancel");
  await field.tell(producer, "cancel", undefined, { slot: 0 });
  assert.equal([queued(), field.me.foodUsed], [["Rhde", "hfoo"], 0]);
  field.kill(producer);
  assert.equal([queued(), field.me.gold, field.me.lumber, [...field.me.owned]], [[], 5000, 5000, []]);
});

test("of several buildings, the least busy takes each order", async () => {
  const { field, producer } = await camp();
  const both = [producer, field.place("hbar", [1024, 0])];
  for (let count = 0; count < 4; count++) await field.tell(both, "hfoo");
  assert.equal(
    both.map((barracks) => jobsOf(field.game, barracks).length),
    [2, 2],
  );
});

test("a trained unit comes out where it fits the ground and overlaps nobody, and can walk away", async () => {
  const { field, producer } = await camp("htow", {
    walls: [box(-448, -448, 448, -192), box(-448, -448, -192, 448)],
  });
  const made = [];
  for (let count = 0; count < 6; count++) {
    await field.tell(producer, "hpea");
    const peasant = await field.runUntilDelivered();
    assert.is(field.core.calls.countTrespassers(), 0);
    assert.ok(made.every((other) => distance(field.position(other), field.position(peasant)) >= 32));
    made.push(peasant);
  }
  await field.tell(made, "move", [1500, 1500]);
  await field.runUntilIdle(made);
  assert.ok(made.every((peasant) => field.outcomes.get(peasant)));
});

test("with no exit the unit is held, unannounced, until one is free", async () => {
  const { field, producer } = await camp();
  field.paint([0, 0], 1200);
  await field.tell(producer, "hfoo");
  await field.run(25);
  assert.equal([field.delivered, jobProgress(jobsOf(field.game, producer)[0]), field.me.alive], [[], 1, 1]);
  field.paint([320, 64], 0, false);
  assert.ok(distance(field.position(await field.runUntilDelivered(1)), [320, 64]) < 64);
});

test("research costs more each level, is never queued twice, and changes units old and new", async () => {
  const { field, producer } = await camp("hbla");
  const [veteran, enemy] = [field.place("hfoo", [900, 0]), field.place("hfoo", [-3000, 0], 1)];
  const numbers = (unit) => [
    field.game.units.statsOf(unit).weapons[0].damageDice,
    field.game.units.statsOf(unit).armor,
  ];
  for (const id of ["Rhme", "Rhme", "Rhar"]) await field.tell(producer, id);
  assert.is(jobsOf(field.game, producer).length, 2);
  await field.runUntilDelivered();
  await field.runUntilDelivered();
  assert.equal([veteran, field.place("hfoo", [900, 300]), enemy].map(numbers), [
    [2, 4],
    [2, 4],
    [1, 2],
  ]);
  assert.is(await field.tell(producer, "Rhme"), "Requires");
  field.place("hcas", [0, 1024]);
  const before = field.me.gold;
  await field.tell(producer, "Rhme");
  assert.is(before - field.me.gold, 175);
});

test("research changes life, mana, range, speed, weapons, armour type and abilities by its effects", async () => {
  const { field } = await camp();
  const cases = [
    ["hhou", "Rhac", ({ life }) => life, 500, 550],
    ["hmpr", "Rhpt", ({ mana }) => mana, 200, 300],
    ["hrif", "Rhri", ({ weapons }) => weapons[0].range, 400, 600],
    ["ugho", "Rugf", ({ attackSpeedBonus }) => attackSpeedBonus, 0, 0.25],
    ["hgyr", "Rhgb", ({ weapons }) => weapons.length, 1, 2],
    ["otrb", "Rorb", ({ defenseType }) => defenseType, "large", "fort"],
    ["hfoo", "Rhde", ({ abilities }) => abilities.some(({ id }) => id === "Adef"), false, true],
  ];
  for (const [index, [type, upgrade, read, before, after]] of cases.entries()) {
    const unit = field.place(type, [1024, index * 384]);
    assert.is(read(field.game.units.statsOf(unit)), before, type);
    setResearchLevel(field.game, 0, upgrade, 1);
    assert.is(read(field.game.units.statsOf(unit)), after, type);
    assert.is(field.game.units.missingLifeOf(unit), 0);
  }
});

test("research that replaces a type turns those that live, and changes what is trained", async () => {
  const { field, producer } = await camp("obar");
  field.place("ofor", [1024, 0]);
  const hunter = field.place("ohun", [0, 600]);
  const trains = async (type) => {
    await field.tell(producer, type);
    const isTaken = jobsOf(field.game, producer).length > 0;
    await field.tell(producer, "cancel");
    return isTaken;
  };
  assert.equal([await trains("ohun"), await trains("otbk")], [true, false]);
  setResearchLevel(field.game, 0, "Robk", 1);
  assert.equal([field.typeOf(hunter), await trains("ohun"), await trains("otbk")], ["otbk", false, true]);
});

test("an upgrade costs the difference, blocks the queue, refunds three quarters, and keeps the same building", async () => {
  const { field, producer: hall } = await camp("htow");
  await field.tell(hall, "hkee");
  assert.equal([field.me.gold, field.me.lumber], [5000 - 320, 5000 - 210]);
  await field.tell(hall, "hpea");
  assert.is(jobsOf(field.game, hall).length, 1);
  await field.tell(hall, "cancel");
  assert.is(field.me.gold, 5000 - 80);
  field.setLife(hall, 750);
  await field.tell(hall, "hkee");
  assert.is(await field.runUntilDelivered(), hall);
  assert.equal(
    [field.typeOf(hall), field.read("life", hall), [...field.me.finished]],
    ["hkee", 1000, [["hkee", 1]]],
  );
});

test("a second hero needs a keep, and a castle is still one", async () => {
  const { field, producer: altar } = await camp("halt");
  assert.is(await field.tell(altar, "Hpal"), undefined);
  assert.is(await field.tell(altar, "Hamg"), "Requires");
  field.place("hcas", [1024, 0]);
  assert.is(await field.tell(altar, "Hamg"), undefined);
  assert.is(jobsOf(field.game, altar).length, 2);
});

test("the dead take no orders", async () => {
  const { field, producer } = await camp();
  const soldier = field.place("hfoo", [900, 0]);
  for (const unit of [producer, soldier]) field.kill(unit);
  const look = field.read("look", soldier);
  await field.tell(producer, "hfoo");
  await field.tell(soldier, "move", [0, 900]);
  await field.tell(soldier, "stop");
  assert.equal([field.me.gold, field.position(soldier), field.read("look", soldier)], [5000, [900, 0], look]);
});

test.run();
