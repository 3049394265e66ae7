import { test as runner } from "uvu";
import * as assert from "uvu/assert";
import { browserTests, openGame, step } from "../support/browser.ts";

const test = browserTests();

/** Runs in the page. Places frames by the page's pixels. */
function installHelpers() {
  const { tree } = window.warflow.session.ui;
  window.place = (frame, x, y, width, height) => {
    const size = [width, height].map((pixels) => pixels / tree.pixelsPerUnit);
    return frame.setSize(...size).setPoint("TOPLEFT", tree.safeArea, "BOTTOMLEFT", ...tree.fromPixels(x, y));
  };
  window.box = (kind, ...place) => window.place(tree.createFrame(kind), ...place);
}

test("frames take the mouse, the wheel and typing before the world does", async ({ page, url }) => {
  await openGame(page, url, { map: "flat" }, { drawing: false });
  await page.evaluate(installHelpers);
  await page.evaluate(() => {
    window.clicks = 0;
    window
      .box("Button", 400, 300, 100, 50)
      .setText("Go")
      .on("click", () => window.clicks++);
    window.edit = window.box("EditBox", 600, 300, 200, 30);
  });
  const world = () =>
    page.evaluate(() => {
      const { paused, controls } = window.warflow.session;
      return {
        paused,
        pressed: controls.pointer.isPressed,
        eye: [...controls.rig.camera.eye].map(Math.round),
      };
    });
  await step(page);
  await page.mouse.move(450, 320);
  await step(page);
  const before = await world();
  await page.mouse.down();
  assert.equal(await world(), before);
  await page.mouse.up();
  await page.mouse.wheel(0, 300);
  await page.mouse.click(650, 310);
  await page.keyboard.type("a p|r!");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText("步兵");
  await step(page);
  assert.equal(await page.evaluate(() => [window.clicks, window.edit.text]), [1, "a p|r步兵"]);
  assert.equal(await world(), before);

  // A drag that begins on the world ends there, even over a button.
  await page.mouse.move(350, 250);
  await page.mouse.down();
  assert.ok((await world()).pressed);
  await page.mouse.move(450, 320);
  await page.mouse.up();
  assert.equal([(await world()).pressed, await page.evaluate(() => window.clicks)], [false, 1]);
});

test("the tree is one batch, with clipping, adding, text, live pictures and a model, and is not drawn again unchanged", async ({
  page,
  url,
}) => {
  await openGame(page, url, { map: "flat" });
  await page.evaluate(installHelpers);
  const seen = await page.evaluate(async () => {
    const { ui } = window.warflow.session;
    const { box, place } = window;
    const pixels = (x, y, width = 1, height = 1) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(document.querySelector(".frame-overlay"), -x, -y);
      return [...context.getImageData(0, 0, width, height).data];
    };
    const covered = (...area) => pixels(...area).filter((value, at) => at % 4 === 3 && value > 200).length;
    const porthole = box("Frame", 300, 300, 20, 20).setFlags({ clipsChildren: true });
    const wide = place(ui.tree.createFrame("Frame", { parent: porthole }), 300, 300, 90, 20);
    wide.createTexture().setSolid([1, 0, 0, 1]);
    wide.createTexture().set({ solid: [0, 1, 0, 1], blend: "add" });
    const live = { picture: { width: 1, height: 1, pixels: Uint8Array.of(0, 0, 255, 255) }, version: 0 };
    box("Frame", 400, 300, 20, 20).createTexture().setImage(live);
    box("Frame", 450, 300, 32, 32).createTexture().setImage("InfoPanelIconGold");
    box("Text", 500, 300, 90, 40).setText("Привет").label.setFont({ size: 0.02 });
    await ui.whenLoaded();
    const calls = [ui.draw().drawCalls, ui.draw().drawCalls];
    const colors = [pixels(319, 310), pixels(320, 310), pixels(410, 310)];
    const shown = [covered(450, 300, 32, 32) > 700, covered(500, 300, 90, 40) > 100];
    live.picture.pixels[0] = 255;
    live.version++;
    ui.draw();
    colors.push(pixels(410, 310));
    box("Model", 600, 300, 100, 100).set({ file: "Units\\Human\\Footman\\Footman.mdx" });
    await ui.whenLoaded();
    ui.draw();
    shown.push(covered(600, 300, 100, 100) > 1500, covered(700, 300, 50, 100) === 0);
    return { calls, colors: colors.map(String), shown };
  });
  assert.equal(seen, {
    calls: [1, 0],
    colors: ["255,255,0,255", "0,0,0,0", "0,0,255,255", "255,0,255,255"],
    shown: [true, true, true, true],
  });
});

runner.run();
