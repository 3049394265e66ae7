import { test } from "uvu";
import * as assert from "uvu/assert";
import { OBJECT_GROUPS } from "../../pack/data/objects.ts";
import { reduceColors } from "../../pack/formats/reduce-colors.ts";
import { paletteCoordinates } from "../../pack/kit/palette.ts";
import { Random } from "../../pack/kit/random.ts";
import { rasterize, studio } from "../../pack/portraits/rasterize.ts";
import { packTexture, pixelAt } from "./built-pack.ts";

const RACE_ROWS = ["Human", "Orc", "Undead", "NightElf"].flatMap((race) => OBJECT_GROUPS[race]);

test("every unit and building of the four races has a framed icon unlike any other", async () => {
  const paths = new Set(
    RACE_ROWS.filter(({ kind }) => kind === "unit").map(({ values }) => values.icon.path),
  );
  const pictures = new Map();
  const brightness = (icon, x, y) =>
    pixelAt(icon, x, y)
      .slice(0, 3)
      .reduce((sum, value) => sum + value);
  for (const path of paths) {
    const icon = await packTexture(path);
    assert.equal([icon.width, icon.height], [64, 64], path);
    assert.ok(brightness(icon, 32, 1) > 2 * brightness(icon, 32, 62), `${path} has no bevel`);
    const picture = Buffer.from(icon.pixels).toString("base64");
    assert.not.ok(pictures.has(picture), `${path} looks like ${pictures.get(picture)}`);
    pictures.set(picture, path);
  }
  assert.ok(paths.size > 130);
});

test("every unit row, neutral or not, has its icon", async () => {
  for (const { kind, id, values } of Object.values(OBJECT_GROUPS).flat()) {
    if (kind === "unit") assert.is((await packTexture(values.icon.path)).width, 64, id);
  }
});

test("the nearer of two triangles is seen in either order, and one that faces away is not", () => {
  const triangle = (x, swatch) => ({
    corners: [
      [x, -50, -50],
      [x, 50, -50],
      [x, 0, 50],
    ],
    coordinates: Array(3).fill(paletteCoordinates(swatch, 0)),
  });
  const view = { position: [200, 0, 0], target: [0, 0, 0], fieldOfView: 0.5 };
  const middleOf = (...triangles) => [
    ...rasterize(triangles, view, 9, studio([0, 0, 255])).colors.subarray(120, 123),
  ];
  const [near, far] = [triangle(10, "red"), triangle(0, "team")];
  assert.ok(middleOf(near)[0] > 150 && middleOf(far)[2] > 150);
  assert.equal(middleOf(near, far), middleOf(near));
  assert.equal(middleOf(far, near), middleOf(near));
  assert.equal(middleOf({ ...near, corners: near.corners.toReversed() }, far), middleOf(far));
});

test("colours that fit a palette are kept exactly, and a few too many barely move", () => {
  const random = new Random("palette");
  for (const [count, mostError] of [
    [1, 0],
    [200, 0],
    [256, 0],
    [300, 20],
  ]) {
    const colors = Array.from({ length: count }, () =>
      [0, 0, 0].map(() => Math.floor(random.between(0, 256))),
    );
    const { palette, indices } = reduceColors([...colors, ...colors], 256);
    assert.ok(palette.length <= 256);
    const errors = colors.flatMap((color, index) =>
      color.map((value, channel) => Math.abs(value - palette[indices[index]][channel])),
    );
    assert.ok(Math.max(...errors) <= mostError, `${count} colours: ${Math.max(...errors)}`);
  }
});

test.run();
