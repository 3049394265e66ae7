import { test } from "uvu";
import * as assert from "uvu/assert";
import { readProfile } from "../../host-ts/io/tables/profile.ts";
import { ABILITY_FIELDS, UNLISTED_ABILITY_FIELDS } from "../../pack/data/fields/ability.ts";
import { buildTables } from "../../pack/data/index.ts";
import { ObjectRows } from "../../pack/data/object-rows.ts";
import { OBJECT_GROUPS } from "../../pack/data/objects.ts";
import { ability, named, weapon } from "../../pack/data/source/index.ts";
import { glyphCoverage } from "../../pack/icons/glyphs.ts";
import { buildPathingTextures } from "../../pack/scenery/pathing-textures.ts";
import { load } from "../tables/layers.ts";

const objects = await load();
const { catalogs } = objects;
const HALLS = { Human: "htow", Orc: "ogre", Undead: "unpl", NightElf: "etol" };

/** All that a player can come to own or research, starting from a hall. */
function reachableFrom(hall) {
  const owned = new Set([hall]);
  const isMet = (needs) => needs.every((id) => owned.has(id));
  for (let before = 0; before < owned.size; ) {
    before = owned.size;
    for (const unit of [...owned].flatMap((id) => catalogs.unit.get(id) ?? [])) {
      for (const id of ["ubui", "utra", "uupt"].flatMap((field) => unit.list(field))) {
        if (isMet(catalogs.unit.get(id).list("ureq"))) owned.add(id);
      }
      for (const id of unit.list("ures")) {
        const upgrade = catalogs.upgrade.get(id);
        if ([1, 2, 3].every((level) => isMet(upgrade.list("greq", level)))) owned.add(id);
      }
    }
  }
  return owned;
}

test("from its hall, each race reaches all its buildings and upgrades, and four heroes", () => {
  for (const [race, hall] of Object.entries(HALLS)) {
    const owned = reachableFrom(hall);
    const wanted = OBJECT_GROUPS[race].filter(({ kind, values }) => kind === "upgrade" || values.isBuilding);
    // An ability grows the entangled mine.
    assert.equal(
      wanted.map(({ id }) => id).filter((id) => !owned.has(id) && id !== "egol"),
      [],
      race,
    );
    const heroes = [...owned].filter((id) => catalogs.unit.get(id)?.list("uhab").length === 4);
    assert.is(heroes.length, 4, race);
  }
});

test("an ability has its figures and its tip for each level", () => {
  const blizzard = objects.ability("AHbz");
  assert.equal(
    [1, 2, 3, 4].map((level) => blizzard.level(level).data.slice(0, 2)),
    [
      [6, 30],
      [8, 40],
      [10, 50],
      [10, 50],
    ],
  );
  assert.equal(blizzard.level(1).buffs, ["BHbd", "BHbz"]);
  assert.equal(objects.ability("AHwe").level(2).unitTypes, ["hwt2"]);
  assert.equal([objects.ability("Ahrp").code, objects.ability("Ahrp").level(1).data[3]], ["Arep", 0.6]);
  assert.equal(objects.ability("AIbg").level(1).unitTypes, ["htow", "ogre", "unpl", "etol"]);
  assert.match(catalogs.ability.get("AHbz").text("aub1", 2), "8 waves of ice, each dealing 40 damage");
  assert.match(catalogs.ability.get("AOae").text("arut"), "move 10/20/30% and attack 5/10/15% faster");
});

test("a copy of a spell needs no research unless it says so", () => {
  const needs = (id) => catalogs.ability.get(id).list("areq");
  assert.equal(["Ablo", "ACbl", "Abur", "Abu2", "Adcn"].map(needs), [["Rost"], [], ["Rubu"], [], ["Rowt"]]);
});

test("an upgrade has its effect, and a name and requirement for each level", () => {
  const swords = catalogs.upgrade.get("Rhme");
  assert.equal(
    ["glvl", "gglb", "gglm", "gef1", "gba1"].map((field) => swords.text(field)),
    ["3", "100", "75", "ratd", "1"],
  );
  assert.equal(
    [1, 2, 3].map((level) => swords.list("greq", level)),
    [[], ["hkee"], ["hcas"]],
  );
  assert.is(swords.text("gnam", 2), "Steel Swords");
});

test("a hero has attributes, tiers of requirements and a weapon in reserve for orbs", () => {
  const paladin = catalogs.unit.get("Hpal");
  assert.equal(
    ["upra", "ustr", "ustp", "urq1", "urq2"].map((field) => paladin.text(field)),
    ["STR", "22", "2.7", "hkee", "hcas"],
  );
  assert.equal([paladin.integer("uaen"), paladin.list("ua2g").includes("air")], [1, true]);
});

test("a Keep costs the player 320 gold in every data set", async () => {
  for (const dataSet of ["Melee_V1", "Custom_V1", "Melee_V0", "Custom_V0"]) {
    const { catalogs, constants } = await load([], { dataSet });
    const gold = (id) => catalogs.unit.get(id).integer("ugol");
    assert.is(gold("hkee") - (constants.number("RelativeUpgradeCost") ? 0 : gold("htow")), 320, dataSet);
  }
});

test("the command buttons, error texts and requirement groups are in the stock files", () => {
  const tables = buildTables();
  const read = (name, section, key) =>
    readProfile(tables.get(`Units\\${name}.txt`), name)
      .get(section)
      .get(key);
  assert.is(read("CommandFunc", "CmdAttack", "buttonpos"), "3,0");
  assert.is(read("CommandStrings", "CmdAttack", "hotkey"), "A");
  assert.match(read("CommandStrings", "Errors", "nogold"), /gold/i);
  assert.is(read("ItemFunc", "TWN2", "dependencyor"), "hkee,ostr,etoa,unp1");
});

test("a footprint has a solid core, and nothing may be built on any of it", () => {
  const TGA_HEADER = 18;
  const textures = buildPathingTextures();
  const cells = (id) => {
    const pixels = textures.get(objects.unit(id).pathingTexture).subarray(TGA_HEADER);
    const count = (channel) => pixels.filter((value, index) => index % 3 === channel && value > 0).length;
    return { noBuild: count(0), noFly: count(1), noWalk: count(2) };
  };
  assert.equal(cells("ngol"), { noBuild: 16 * 16, noFly: 0, noWalk: 8 * 8 });
  assert.equal(cells("htow"), { noBuild: 16 * 16, noFly: 0, noWalk: 12 * 12 });
  assert.equal(cells("hhou"), { noBuild: 4 * 4, noFly: 0, noWalk: 4 * 4 });
});

test("a glyph fills its outline and leaves its holes", () => {
  const at = (coverage, x, y) => Math.round(100 * coverage[y * 64 + x]);
  const disc = glyphCoverage("plain-circle", 64, 6);
  assert.equal([at(disc, 32, 32), at(disc, 32, 12), at(disc, 9, 9), at(disc, 32, 3)], [100, 100, 0, 0]);
  const ring = glyphCoverage("circle", 64, 6);
  assert.is(at(ring, 32, 32), 0);
  assert.ok(ring.some((share) => share > 0.99));
});

test("a slip in a source says what is wrong", () => {
  assert.throws(() => weapon("pierce 15", 500), /cannot read the damage "pierce 15"/);
  assert.throws(() => ability("A000", named("Zap", "Deals {damage}.")), /A000: its text names \{damage\}/);
  assert.throws(() => glyphCoverage("no-such-glyph", 64, 6), /no glyph named "no-such-glyph"/);
  const listAsLevels = ability("A000", { targets: ["air", "ground"] });
  const rows = new ObjectRows([...ABILITY_FIELDS, ...UNLISTED_ABILITY_FIELDS], [listAsLevels]);
  assert.throws(
    () => rows.table("AbilityData", "alias"),
    /A000: targets has more values than there are levels/,
  );
});

test.run();
