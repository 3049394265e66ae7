import { test } from "uvu";
import * as assert from "uvu/assert";
import { surfaceStandIn } from "../../host-ts/render/models/surface-stand-ins.ts";
import { meanColor } from "../../host-ts/render/pictures.ts";

const colorOf = (name) => meanColor(surfaceStandIn(`Textures\\Forest\\${name}.blp`));

test("an absent texture of foliage is green, with gaps", () => {
  const [red, green, blue, cover] = colorOf("Fir01CanopySkin");
  assert.ok(green > 1.5 * Math.max(red, blue));
  assert.ok(cover > 0.6 && cover < 0.9, `${cover}`);
});

test("a tree's trunk is brown, and what has no telling name is grey", () => {
  const [red, green, blue] = colorOf("OakTreeTrunkSkin");
  assert.ok(red > green && red > 2 * blue);
  const grey = colorOf("Xyzzy").slice(0, 3);
  assert.ok(Math.max(...grey) - Math.min(...grey) < 0.1);
});

test.run();
