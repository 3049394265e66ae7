import { test } from "uvu";
import * as assert from "uvu/assert";
import { takeSeat } from "../../benches/seat.ts";
import { LAYER_FLY, UNIT_CAPACITY } from "../../host-ts/core/codes.ts";
import { jobsOf } from "../../host-ts/game/production/jobs.ts";
import { MOST_BRIEF_MODELS } from "../../host-ts/ui/world/loose-models.ts";
import { seated } from "../hud/support.ts";
import { realm } from "../support/realm.ts";
import { scenario } from "../support/scenario.ts";
import { jass, scripted } from "../support/script.ts";

/** With bare corpses, which cost a tick next to nothing. Gives one of them. */
function takeEverySlot({ calls, views }) {
  let unit = 0;
  while (!views.isFull) {
    unit = calls.createUnit(0, 1, LAYER_FLY, 1, 0, 0, 1);
    calls.killUnit(unit);
  }
  return unit;
}

test("with every slot taken, training waits, summons and scripts make nothing, and the player is told", async () => {
  const source = jass({
    functions: { Make: "call SayBoolean(CreateUnit(Player(0), 'hfoo', 0, 0, 0) == null)" },
  });
  const types = {
    hfoo: { buildTime: 0.1 },
    mage: { abilities: ["AHwe"], mana: 500, startingMana: 500, castPoint: 0 },
  };
  const field = await scripted(source, { types, gold: 1000, food: 20 });
  const { hud } = await takeSeat(field.match, field.match.world, () => {});
  const [barracks, mage] = [field.place("hbar", [-800, 0]), field.place("mage", [800, 0])];
  const filler = takeEverySlot(field.core);
  let refused = 0;
  field.game.hooks.outOfSlots.listen(() => refused++);

  field.order(mage, "waterelemental");
  await field.run(0.25);
  assert.equal([refused, field.me.alive], [1, 2]);
  field.order(barracks, "hfoo");
  await field.run(0.25);
  assert.equal([jobsOf(field.game, barracks).length, field.me.alive], [1, 2]);
  assert.is(hud.messages.log.filter((line) => line.includes("a match holds at most 131,072")).length, 1);
  field.script.threads.start(field.script.engine.functionNamed("Make"));
  assert.equal(field.said, ["true"]);
  assert.match(field.errors[0], `holds ${UNIT_CAPACITY} units`);

  field.core.calls.removeUnit(filler);
  assert.is(field.typeOf(await field.runUntilDelivered(1)), "hfoo");
});

test("with the sky full of missiles, a shot lands at once", async () => {
  const field = await realm({ types: { mark: { weapons: [], life: 1000, lifeRegeneration: 0 } } });
  const [archer, mark] = [field.place("earc", [0, 0]), field.place("mark", [400, 0], 1)];
  while (field.core.calls.launchMissile(0, 0, 0, 0, 0, 4000, 4000, 1, 0, 0, 0));
  field.order(archer, "attack", mark);
  await field.runUntil(() => field.read("life", mark) < 1000, 2);
});

test("a large unit that a script has put in a corner of the map can be ordered about", async () => {
  const field = await scenario({ cells: 64 });
  for (const corner of [-1e6, 1e6]) {
    const unit = field.place("huge", [0, 0]);
    field.core.calls.pinUnit(unit, corner, corner);
    field.order(unit, "move", [0, 0]);
    await field.runUntilIdle(unit, 30);
  }
});

test("a page that draws no frames keeps no more of a battle's blows than a few thousand", async () => {
  const types = { brawler: { life: 1e9 } };
  const field = await seated({ types });
  const [attacker, target] = [field.place("brawler", [0, 0]), field.place("brawler", [50, 0], 1)];
  await field.match.advance(1);
  const source = { attacker, isAttack: true };
  for (let blow = 0; blow < 3 * MOST_BRIEF_MODELS; blow++)
    field.game.hooks.damaged.raise(target, attacker, 1, { source });
  const { length } = field.hud.context.worldView.models.all;
  assert.ok(length > 100 && length < 2 * MOST_BRIEF_MODELS, `${length}`);
});

test.run();
