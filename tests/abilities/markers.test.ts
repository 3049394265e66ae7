// Abilities that are built into the rules, rather than made of the parts of spells.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cargoOf, takeAboard } from "../../host-ts/game/cargo/cargo.ts";
import { ordersOf } from "../../host-ts/game/orders/resolve.ts";
import { assertClose, trial } from "./kit.ts";

for (const id of ["AHbu", "AObu", "AUbu", "AEbu", "ARal", "Aspa", "Atol", "Asud"]) {
  test(`${id} is known, and adds neither a button nor an order`, async () => {
    const { game, ability, match } = await trial(id);
    assert.ok(game.rules.abilities.get(ability.code).isUnlisted);
    assert.equal(Object.keys(ordersOf(game, ability) ?? {}), []);
    assert.not.ok(match.missing.includes(`ability ${id}`));
  });
}

test("the untouchable cannot be attacked", async () => {
  const field = await trial("Aloc");
  const foe = field.foe([100, 0], "fighter");
  await field.tell(foe, "attack", field.caster);
  await field.run(3);
  assert.equal([field.isIdle(foe), field.wounds(field.caster)], [true, 0]);
});

test("a researched change of type happens at once, and for good", async () => {
  const field = await trial("Arsk");
  const [next] = field.game.objects.ability("Sbsk").level(1).unitTypes;
  field.teach(field.caster, "Sbsk");
  assert.is(field.typeOf(field.caster), next);
});

for (const id of ["Ahrp", "Aren", "Arst"]) {
  test(`${id} mends a building at its pace`, async () => {
    const field = await trial(id, { gold: 1000, lumber: 1000 });
    const house = field.wound(field.friend([0, 150], "house"), 5000);
    const { life, repairTime } = field.game.objects.unit("house");
    assert.is(await field.attempt(house), undefined);
    assertClose(await field.runUntilIdle(field.caster, 200), (5000 / life) * repairTime * field.data[1], 2);
    assert.is(field.wounds(house), 0);
  });
}

test("Adri lets everyone out at once", async () => {
  const field = await trial("Adri");
  field.teach(field.caster, "Aenc");
  for (const wisp of [field.friend([0, 100], "ewsp"), field.friend([100, 0], "ewsp")])
    takeAboard(field.game, field.caster, wisp);
  assert.is(cargoOf(field.game, field.caster).length, 2);
  await field.attempt();
  assert.is(cargoOf(field.game, field.caster).length, 0);
});

test.run();
