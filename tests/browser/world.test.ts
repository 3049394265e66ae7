import { test } from "uvu";
import * as assert from "uvu/assert";
import { browserTests, openGame, step } from "../support/browser.ts";

const browserTest = browserTests();

browserTest("90 unit types and 4,000 effects in close view keep to the budget", async ({ page, url }) => {
  await openGame(page, url, { map: "flat", units: 0 }, { drawing: false });
  await page.evaluate(() => {
    const { match, world, controls, worldView } = window.warflow.session;
    const soldiers = world.objects.catalogs.unit
      .ids()
      .map((id) => world.objects.unit(id))
      .filter((type) => type.model && type.moveType === "foot" && !type.isBuilding);
    const types = [...new Map(soldiers.map((type) => [type.model, type.id])).values()].slice(0, 90);
    types.forEach((id, index) => {
      match.game.units.create(id, 0, (index % 15) * 110 - 770, Math.floor(index / 15) * 110 - 200);
    });
    for (let index = 0; index < 4000; index++) {
      const art = `Warflow\\Effects\\${["heal-gold", "burst-fire"][index % 2]}.mdx`;
      worldView.models.playOnce({ art, x: (index % 80) * 16 - 640, y: Math.floor(index / 80) * 12 - 200 });
    }
    controls.rig.jumpTo({ x: 0, y: 0, distance: 2600 });
  });
  const frame = await step(page, 2);
  assert.is(frame.unitsDrawn, 90);
  assert.ok(frame.looseDrawn >= 4000);
  assert.ok(frame.drawCalls > 60 && frame.drawCalls <= 300, `${frame.drawCalls} draw calls`);
  assert.ok(frame.triangles <= 2_000_000, `${frame.triangles} triangles`);
  assert.ok((await step(page, 64)).looseDrawn < 1000, "only auras are left");
});

browserTest(
  "a tree is picked until it is seen to fall; the tools trace its felling",
  async ({ page, url }) => {
    await openGame(page, url, { map: "duel", units: 0 }, { drawing: false });
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await page.click("#tools-button");
    for (const name of ["Build all", "Trace harvest", "Shapes"]) await press(name);
    const tree = await page.evaluate(async () => {
      const { match, controls } = window.warflow.session;
      const { game } = match;
      const worker = game.units.ownedBy(0).find((unit) => game.units.canMove(unit));
      let chopped = 0;
      game.hooks.harvest.listen((message, _, target) => {
        if (message === "chop") chopped = target;
      });
      match.submit({ kind: "immediate", player: 0, units: [worker], order: "autoharvestlumber" });
      while (chopped === 0 && match.tick < 2000) await match.advance(8);
      const { x, y } = game.destructables.get(chopped);
      controls.rig.jumpTo({ x, y, distance: 1650 });
      return chopped;
    });
    const overheadOfTree = () =>
      page.evaluate((widget) => window.warflow.session.controls.picker.overheadOf(widget), tree);
    await page.waitForTimeout(250);
    await step(page, 1);
    assert.ok(await overheadOfTree());
    assert.match(
      await page.getByLabel("Harvest log").innerText(),
      new RegExp(`Peasant \\d+ chop tree ${-tree}`),
    );
    assert.ok(await page.evaluate(() => window.warflow.session.match.game.players[0].buildsAll));
    assert.ok(await page.evaluate(() => window.warflow.session.overlay.lines.length > 0));
    await page.evaluate((widget) => window.warflow.session.match.game.destructables.kill(widget), tree);
    await step(page, 1);
    assert.is(await overheadOfTree(), undefined);

    const inFog = await page.evaluate(() => {
      const { match, renderer } = window.warflow.session;
      const { widget } = renderer.shapes.destructables.find(({ x, y }) => !match.game.fog.isVisibleAt(x, y));
      match.game.destructables.kill(widget);
      return widget;
    });
    // The first frame learns of its fall, and the next looks again whether it is in sight.
    for (const _ of [1, 2]) await step(page, 1);
    assert.ok(
      await page.evaluate(
        (widget) => window.warflow.session.controls.picker.placedShapeOf(widget) !== undefined,
        inFog,
      ),
    );
  },
);

test.run();
