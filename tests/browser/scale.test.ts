import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTests, openGame, step } from "../support/browser.ts";

const browserTest = browserTests();
const WARM_UP_FRAMES = 120;
const MEASURED_FRAMES = 20;
/** The smallest JavaScript object, a boxed number, takes 12. */
const MOST_BYTES_PER_UNIT = 2;
/** So many that a few bytes each would stand out from what the HUD makes, which varies with what it shows. */
const MORE_UNITS = 50_000;

browserTest(
  "10,000 units on screen take at most 100 draw calls and 1.5 million triangles",
  async ({ page, url }) => {
    await openGame(page, url, {}, { drawing: false });
    async function assertWithinBudget(ticks) {
      await page.evaluate(() => Object.assign(window.drawn, { calls: 0, triangles: 0 }));
      const frame = await step(page, ticks);
      const { calls, triangles } = await page.evaluate(() => window.drawn);
      assert.is(frame.unitsDrawn, 10_000);
      assert.equal([frame.drawCalls, frame.triangles], [calls, triangles]);
      assert.ok(calls <= 100, `${calls} draw calls`);
      assert.ok(triangles > 10_000 && triangles <= 1_500_000, `${triangles} triangles`);
    }
    await assertWithinBudget(0);
    // The whole map, in mid-battle, with every ring and bar.
    await page.keyboard.press("Home");
    await page.keyboard.press("Control+a");
    await page.keyboard.down("Alt");
    await assertWithinBudget(600);
  },
);

function playFrames(page, frames, objectsPerFrame = 0) {
  return page.evaluate(
    async ([count, objects]) => {
      for (let frame = 0; frame < count; frame++) {
        await window.warflow.step(1);
        window.litter = Array.from({ length: objects }, (_, index) => ({ index }));
      }
    },
    [frames, objectsPerFrame],
  );
}

/** Bytes allocated on the page's heap, collected ones included, per tick and frame. */
async function bytesPerFrame(page, { objectsPerFrame = 0 } = {}) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.startSampling", {
    samplingInterval: 4096,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await playFrames(page, MEASURED_FRAMES, objectsPerFrame);
  const { profile } = await session.send("HeapProfiler.stopSampling");
  const bytesUnder = (node) => node.children.reduce((sum, child) => sum + bytesUnder(child), node.selfSize);
  return bytesUnder(profile.head) / MEASURED_FRAMES;
}

browserTest("no JavaScript object is made per unit, by a tick or by a frame", async ({ page, url }) => {
  // Plain soldiers on the march, since a blow, a spell or a change of aura is an event, and may make objects.
  async function joinBattle(units) {
    await openGame(page, url, { units: 2 }, { drawing: false });
    await page.evaluate(
      async (count) => {
        const { match } = window.warflow.session;
        for (const player of [0, 1]) {
          const x = (2 * player - 1) * 4000;
          match.submit({ kind: "spawn", player, unitTypeId: "hfoo", count, x, y: 0 });
          await window.warflow.step(1);
          const army = await match.inspect(() => match.game.units.ownedBy(player));
          match.submit({ kind: "point", order: "move", player, units: army, x: -x, y: 0 });
        }
      },
      units / 2 - 1,
    );
    assert.is(await page.evaluate(() => window.warflow.session.match.game.current.slotCount), units);
    await page.keyboard.press("Home");
    await page.keyboard.press("Control+a");
    await page.mouse.move(640, 360);
    // Until the engine has optimised the interface, which allocates more before then.
    await playFrames(page, WARM_UP_FRAMES);
  }
  await joinBattle(1000);
  const few = await bytesPerFrame(page);
  const littered = await bytesPerFrame(page, { objectsPerFrame: MORE_UNITS });
  await joinBattle(1000 + MORE_UNITS);
  const many = await bytesPerFrame(page);
  assert.ok(
    (littered - few) / MORE_UNITS > MOST_BYTES_PER_UNIT,
    `${littered - few} bytes would not show an object per unit`,
  );
  assert.ok(
    (many - few) / MORE_UNITS < MOST_BYTES_PER_UNIT,
    `${few} bytes a frame with few, ${many} with many`,
  );
});

test.run();
