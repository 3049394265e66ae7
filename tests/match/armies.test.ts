import { test } from "uvu";
import * as assert from "uvu/assert";
import { heroesOf, heroOf } from "../../host-ts/game/heroes/hero-state.ts";
import { countAuras } from "../../host-ts/game/spells/traits/auras.ts";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";
import { ARMY_ROLES } from "../../host-ts/io/objects/army-data.ts";
import { MOST_UNITS } from "../../host-ts/ui/play-settings.ts";
import { distance, scenario, worldOf } from "../support/scenario.ts";

const clash = await worldOf("clash");
const { armies } = clash.objects;

function withArmies(change) {
  return { ...clash, objects: { ...clash.objects, armies: armies.map(change) } };
}

function withTroops(troops) {
  return withArmies((army) => ({ ...army, troops: { ...army.troops, ...troops } }));
}

function unitsInRole({ game }, player, role) {
  const { types } = armies[player].troops[role];
  return game.units.ownedBy(player).filter((unit) => types.includes(game.units.definitionOf(unit).id));
}

test("armies have exactly the units asked for, half each", async () => {
  for (const armyUnits of [2, 3, 23, 24, 101, MOST_UNITS]) {
    const { game, match } = await scenario({ world: clash, armyUnits });
    const sizes = [0, 1].map((player) => game.players[player].alive);
    assert.equal(sizes, [Math.ceil(armyUnits / 2), Math.floor(armyUnits / 2)]);
    match.dispose();
  }
});

test("each army has its race and its share of every role, with siege behind the melee", async () => {
  const field = await scenario({ world: clash, armyUnits: 1000 });
  const { game } = field;
  assert.is.not(game.players[0].race, game.players[1].race);
  for (const player of [0, 1]) {
    for (const role of ARMY_ROLES.filter((name) => name !== "Melee"))
      assert.is(
        unitsInRole(field, player, role).length,
        Math.round(500 * armies[player].troops[role].share),
        role,
      );
    const [enemy] = heroesOf(game, 1 - player);
    const nearest = (role) =>
      Math.min(
        ...unitsInRole(field, player, role).map((unit) =>
          distance(field.position(unit), field.position(enemy)),
        ),
      );
    assert.ok(nearest("Melee") < nearest("Ranged") && nearest("Ranged") < nearest("Siege"));
  }
});

test("heroes give auras and cast their skills, and casters cast by themselves", async () => {
  const field = await scenario({ world: clash, armyUnits: 600 });
  const { game } = field;
  const kinds = new Set();
  game.hooks.spell.listen((phase, { caster, owner }) => {
    if (phase === "effect") kinds.add(`${owner} ${heroOf(game, caster) ? "hero" : "caster"}`);
  });
  await field.run(2);
  assert.ok(countAuras(game).recipients > 100);
  await field.runUntil(() => kinds.size === 4, 90);
  assert.equal([...kinds].sort(), ["0 caster", "0 hero", "1 caster", "1 hero"]);
});

test("a player is not told when a spell fails that a hero thought of itself", async () => {
  const field = await scenario({ world: clash, armyUnits: 600 });
  const { game } = field;
  const refusals = [];
  game.hooks.refused.listen((_, refusal) => refusals.push(refusal));
  // Everyone is mended so often that a healing spell finds its patient whole.
  for (let round = 0; round < 100; round++) {
    await field.run(0.25);
    const { life, maximumLife } = game.core.views.units;
    for (const [slot, left] of life.entries()) if (left > 0) life[slot] = maximumLife[slot];
  }
  assert.equal(refusals, []);
});

test("a hero that its player has given an order casts nothing by itself", async () => {
  const field = await scenario({ world: clash, armyUnits: 600 });
  const { game } = field;
  const casters = new Set();
  game.hooks.spell.listen((_, { caster, owner }) => heroOf(game, caster) && casters.add(owner));
  field.order(heroesOf(game, 0), "attack", field.position(heroesOf(game, 1)[0]));
  await field.run(60);
  assert.equal([...casters], [1]);
});

test("shares that are nonsense or add up to too much still give the units asked for", async () => {
  const world = withTroops({
    Riders: { types: ["hkni"], share: 7 },
    Siege: { types: ["hmtm"], share: Number.NaN },
    Flyers: { types: [], share: 0.5 },
  });
  const { game } = await scenario({ world, armyUnits: 60 });
  assert.is(game.players[0].alive + game.players[1].alive, 60);
});

test("an army of an unknown type is refused with the file and the id", async () => {
  const world = withTroops({ Siege: { types: ["zzzz"], share: 0.1 } });
  const error = await scenario({ world, armyUnits: 60 }).catch((thrown) => thrown);
  assert.instance(error, InputError);
  assert.match(error.message, /Armies\.txt.*zzzz/);
});

test.run();
