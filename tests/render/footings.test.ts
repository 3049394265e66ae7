import { test } from "uvu";
import * as assert from "uvu/assert";
import { Footings } from "../../host-ts/render/instances/footings.ts";
import { NO_WATER } from "../../host-ts/render/terrain/water.ts";

/** A lake in the west tile, and a plateau east of it. */
const footings = new Footings({
  terrain: { originX: -128, originY: 0, width: 3, height: 2 },
  waterLevels: Float32Array.of(-20, NO_WATER),
  ground: { heightAt: (x) => (x < 0 ? -200 : 120) },
});

test("a walker wades on the lake's bed, and what floats, hovers or flies keeps to its surface", () => {
  const heights = ["foot", "float", "hover", "fly"].map((moveType) => footings.heightAt(-100, 64, moveType));
  assert.equal(heights, [-200, -20, -20, -20]);
});

test("a flyer is still climbing at a cliff's lip, and level beyond it", () => {
  assert.equal(
    [footings.heightAt(10, 64, "foot"), footings.heightAt(10, 64, "fly"), footings.heightAt(400, 64, "fly")],
    [120, -40, 120],
  );
});

test.run();
