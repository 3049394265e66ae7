import { test } from "uvu";
import * as assert from "uvu/assert";
import { judgePlacement } from "../../host-ts/game/construction/placement.ts";
import { lastSeenBy } from "../../host-ts/game/vision/last-seen.ts";
import { assertNear } from "../support/realm.ts";
import { cell, foggy } from "./support.ts";

const CLIFF = { levelAt: (east) => (east >= 2 ? 3 : 2) };
const isHurt = (field, unit) => field.game.units.missingLifeOf(unit) > 0;

test("a unit picks no target that its player does not see, and does once a friend sees it", async () => {
  const field = await foggy(CLIFF);
  field.place("bowman", cell(0));
  const prey = field.place("scout", cell(3), 1);
  await field.run(3);
  assert.not.ok(isHurt(field, prey));
  field.place("bird", cell(-2));
  await field.runUntil(() => isHurt(field, prey), 3);
});

test("a unit lets go of a target that turns invisible, whether it chose it or was told to", async () => {
  const field = await foggy({ fog: false });
  const [free, told] = [cell(0), cell(0, 1)].map((place) => field.place("bowman", place));
  const prey = field.place("scout", cell(3), 1);
  await field.tell(told, "attack", prey);
  await field.run(1);
  assert.equal([field.read("target", free), field.read("target", told)], [prey, prey]);
  field.enchant(prey, { isInvisible: true });
  await field.run(1);
  assert.equal([field.read("target", free), field.read("target", told), field.isIdle(told)], [0, 0, true]);
});

test("a unit that loses sight of the one that it is chasing goes to where it last saw it", async () => {
  const field = await foggy();
  const hunter = field.place("fighter", cell(0));
  const prey = field.place("scout", cell(7), 1);
  await field.run(0.2);
  await field.tell(hunter, "attack", prey);
  await field.run(0.5);
  await field.teleport(prey, cell(-25));
  await field.runUntilIdle(hunter, 10);
  assertNear(field.position(hunter), cell(7));
});

test("nothing is built on ground that has never been seen, and the preview tells nothing of it", async () => {
  const field = await foggy({ gold: 1000, lumber: 1000, trees: [cell(20)] });
  const worker = field.place("hpea", cell(0));
  const [x, y] = cell(20);
  const { cells } = judgePlacement(field.game, field.game.objects.unit("hbar"), { x, y }, 0);
  assert.equal([...new Set(cells.map(({ refusal }) => refusal))], ["Mustexplore"]);
  assert.is(await field.tell(worker, "hhou", cell(20, 3)), "Mustexplore");
  const scout = field.place("scout", cell(20, 6));
  await field.run(0.2);
  field.remove(scout);
  await field.run(0.2);
  assert.is(await field.tell(worker, "hhou", cell(20, 3)), undefined);
});

test("following ends where the followed goes out of sight", async () => {
  const field = await foggy();
  const follower = field.place("scout", cell(0));
  const leader = field.place("scout", cell(2), 1);
  await field.tell(follower, "move", leader);
  assert.not.ok(field.isIdle(follower));
  await field.teleport(leader, cell(25));
  await field.runUntilIdle(follower, 1);
});

test("an order at an unseen unit is refused without a word", async () => {
  const field = await foggy();
  const fighter = field.place("fighter", cell(0));
  const far = field.place("hut", cell(20), 1);
  for (const order of ["attack", "smart", "move"]) {
    assert.is(await field.tell(fighter, order, far), undefined);
    assert.ok(field.isIdle(fighter), order);
  }
});

test("creeps see through fog and up cliffs, but not the invisible", async () => {
  const field = await foggy(CLIFF);
  const spy = field.enchant(field.place("blind", cell(2)), { isInvisible: true });
  const above = field.place("blind", cell(3));
  field.place("bowman", cell(0), field.game.roster.neutralHostile);
  await field.runUntil(() => isHurt(field, above), 3);
  assert.not.ok(isHurt(field, spy));
});

test("a hidden attacker is shown to its victim's player alone, until three seconds after its last blow", async () => {
  const field = await foggy(CLIFF);
  const victim = field.place("scout", cell(0));
  field.place("scout", cell(-8), 2);
  const sniper = field.place("bowman", cell(3), 1);
  assert.not.ok(field.sees(sniper));
  await field.runUntil(() => isHurt(field, victim), 3);
  await field.run(6, () => assert.ok(field.sees(sniper)));
  assert.equal(
    [field.fogAt(cell(4)), field.fogAt(cell(6)), field.sees(sniper, 2)],
    ["visible", "masked", false],
  );
  field.enchant(sniper, { isDisarmed: true });
  const seconds = await field.runUntil(() => !field.sees(sniper), 3.5);
  assert.ok(seconds > 1.4, `${seconds}`);
});

async function scoutedHut() {
  const field = await foggy();
  const scout = field.place("fighter", cell(12));
  const hut = field.place("hut", cell(20), 1);
  await field.match.advance(1);
  assert.equal([field.sees(hut), lastSeenBy(field.game, 0).size], [true, 0]);
  await field.teleport(scout, cell(0));
  return { field, scout, hut };
}

test("a building is seen by any cell under it", async () => {
  const field = await foggy({ types: { hall: { base: "htow" } } });
  field.place("scout", cell(0));
  const hall = field.place("hall", cell(9), 1);
  assert.equal([field.fogAt(field.position(hall)), field.sees(hall)], ["masked", true]);
});

test("a building out of sight is remembered as it was, and can be attacked", async () => {
  const { field, scout, hut } = await scoutedHut();
  const { x, y, owner } = lastSeenBy(field.game, 0).get(hut);
  assert.equal([x, y, owner, field.sees(hut)], [...field.position(hut), 1, false]);
  await field.tell(scout, "attack", hut);
  await field.runUntil(() => isHurt(field, hut), 20);
  assert.is(lastSeenBy(field.game, 0).size, 0);
});

test("a building that dies unseen is remembered until its place is seen again", async () => {
  const { field, scout, hut } = await scoutedHut();
  field.kill(hut);
  await field.run(60);
  assert.equal([field.game.units.exists(hut), lastSeenBy(field.game, 0).has(hut)], [false, true]);
  await field.teleport(scout, cell(14));
  await field.run(0.25);
  assert.is(lastSeenBy(field.game, 0).size, 0);
});

test("a building that dies or turns invisible in plain view leaves no memory", async () => {
  const field = await foggy();
  const scout = field.place("scout", cell(0));
  const [doomed, fading] = [cell(3), cell(-3)].map((place) => field.place("hut", place, 1));
  await field.match.advance(1);
  field.kill(doomed);
  field.enchant(fading, { isInvisible: true });
  await field.teleport(scout, cell(1));
  await field.teleport(scout, cell(25));
  assert.is(lastSeenBy(field.game, 0).size, 0);
});

test.run();
