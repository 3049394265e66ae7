import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  effectPath,
  STAND_IN_COLORS,
  STAND_IN_SHAPES,
} from "../../host-ts/render/effects/effect-stand-ins.ts";
import { SPRITE_KINDS, spritePath } from "../../host-ts/render/effects/sprite-stand-ins.ts";
import { ArtFiles, meanColor } from "../../host-ts/render/pictures.ts";
import { standInFor } from "../../host-ts/render/stand-ins.ts";
import { flat } from "../support/scenario.ts";

test("the pack has every stand-in that a name can choose", () => {
  const models = STAND_IN_SHAPES.flatMap((shape) => STAND_IN_COLORS.map((color) => effectPath(shape, color)));
  const absent = [...models, ...SPRITE_KINDS.map(spritePath)].filter((path) => !flat.files.has(path));
  assert.equal(absent, []);
});

test("a stock effect's path tells its shape and colour, in any case", () => {
  for (const [path, look] of [
    ["Abilities\\Spells\\Human\\ThunderClap\\ThunderClapCaster.mdl", "nova-blue"],
    ["abilities/spells/orc/warstomp/warstompcaster.MDX", "stomp-earth"],
    ["Abilities\\Weapons\\PoisonArrow\\PoisonArrowMissile.mdl", "arrow-venom"],
    ["Abilities\\Weapons\\Bolt\\BoltImpact.mdl", "burst-blue"],
    ["Abilities\\Spells\\NightElf\\EntanglingRoots\\EntanglingRootsTarget.mdl", "thorns-green"],
    ["Objects\\Spawnmodels\\Human\\HumanBlood\\HumanBloodFootman.mdl", "splash-blood"],
    ["Units\\NightElf\\Wisp\\WispExplode.mdl", "blast-teal"],
    ["Environment\\UndeadBuildingFire\\UndeadLargeBuildingFire1.mdl", "bonfire-venom"],
  ])
    assert.is(standInFor(path), `Warflow\\Effects\\${look}.mdx`);
  for (const path of [
    "war3mapImported\\Fireball.mdx",
    "Environment\\Sky\\Sky\\SkyLight.mdl",
    "Abilities\\Fire.blp",
  ])
    assert.is(standInFor(path), undefined);
});

test("an absent effect or sprite is drawn as its stand-in and listed; a present one, or a skin, is left alone", async () => {
  const listed = [];
  const art = new ArtFiles(
    flat.files,
    () => {},
    (...entry) => listed.push(entry.join(" ")),
  );
  const pathOf = (path) => art.read(path, (_, file) => file);
  assert.is(
    await pathOf("Abilities\\Spells\\Undead\\FrostNova\\FrostNovaTarget.mdl"),
    effectPath("nova", "ice"),
  );
  assert.match(await pathOf("Abilities\\Weapons\\Axe\\AxeMissile.mdl"), "AxeMissile");
  const [red, , blue] = meanColor(await art.sprite("Textures\\Blue_Glow2.blp"));
  assert.ok(blue > 2 * red);
  assert.is(await art.picture("Textures\\FireLord.blp"), undefined);
  assert.equal(listed, [
    "model Abilities\\Spells\\Undead\\FrostNova\\FrostNovaTarget.mdl",
    "texture Textures\\Blue_Glow2.blp",
  ]);
});

test.run();
