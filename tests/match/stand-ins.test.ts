import { test } from "uvu";
import * as assert from "uvu/assert";
import { custom, writeObjectChanges } from "../../benches/fuzz/samples/object-changes.ts";
import { items } from "../../host-ts/game/items/item-state.ts";
import { admitStandIns } from "../../host-ts/match/stand-ins.ts";
import { realm } from "../support/realm.ts";
import { flat } from "../support/scenario.ts";
import { layer, load } from "../tables/layers.ts";

const PLACED = { y: 0, z: 0, angle: 0, scale: [1, 1, 1], itemTable: -1, itemSets: [], wayGateRegion: -1 };
const UNIT = {
  ...PLACED,
  owner: 0,
  life: -1,
  mana: -1,
  acquisition: -1,
  gold: 0,
  inventory: [],
  abilities: [],
};

async function startWith({ units = [], doodads = [], files = {} }) {
  const map = {
    ...flat.map,
    units: units.map((typeId, index) => ({ ...UNIT, typeId, x: 200 * index })),
    doodads: doodads.map((typeId, index) => ({ ...PLACED, typeId, x: -500 - 200 * index, life: 100 })),
  };
  const objects = await load([layer("map", files)]);
  admitStandIns(objects.catalogs, map);
  return realm({ world: { ...flat, map, objects, isMelee: false, script: undefined } });
}

function assertReported({ match }, ...entries) {
  assert.equal(
    entries.filter((entry) => !match.missing.includes(entry)),
    [],
  );
}

test("a placed unit that no table has walks and fights, also after a restore", async () => {
  const field = await startWith({ units: ["nzzz"] });
  field.match.restore(field.match.snapshot());
  const [unit] = field.game.units.ownedBy(0);
  const foe = field.place("hpea", [400, 0], 1);
  await field.tell(unit, "attack", foe);
  await field.runUntil(() => field.game.units.missingLifeOf(foe) > 0, 5);
  assert.is(field.typeOf(unit), "nzzz");
  assertReported(field, "unit nzzz");
});

test("a placed item that no table has lies there, and can be dropped and sold", async () => {
  const field = await startWith({ units: ["rzzz"] });
  const [{ typeId }] = items(field.game).all.values();
  const { isDroppable, isPawnable } = field.game.objects.item(typeId);
  assert.equal([typeId, isDroppable, isPawnable], ["rzzz", true, true]);
  assertReported(field, "item rzzz");
});

test("an unknown tree is a tree, other destructables are debris, and a doodad is neither", async () => {
  const field = await startWith({ doodads: ["QTtw", "QTzz", "QOzz"] });
  const classes = field.game.destructables.all.map((placed) => placed?.definition.targetedAs);
  assert.equal(classes, [["tree"], ["debris"], undefined]);
  assertReported(field, "doodad QTtw", "doodad QTzz", "doodad QOzz");
});

test("an item, ability or upgrade that is built on an unknown one exists, and its base is reported", async () => {
  const files = {
    "war3map.w3t": writeObjectChanges("item", [custom("I000", "rzzz")]),
    "war3map.w3a": writeObjectChanges("ability", [custom("A000", "Azzz")]),
    "war3map.w3q": writeObjectChanges("upgrade", [custom("R000", "Rzzz")]),
  };
  const field = await startWith({ files });
  const { item, ability, upgrade } = field.game.objects;
  assert.ok(item("I000") && ability("A000") && upgrade("R000"));
  assertReported(field, "item rzzz", "ability Azzz", "upgrade Rzzz");
});

test.run();
