// Finding the console's frames on the page, as a player's eye would.
import { plainText } from "../../host-ts/ui/wording/plain-text.ts";

/** Brings the HUD and the cursor's highlight up to date without drawing, which is the slow part. */
function look(page) {
  return page.evaluate(() => {
    const { session } = window.warflow;
    session.hud.invalidate();
    session.update(performance.now(), 0);
  });
}

/** Clicks a frame at a share of its width and height, from its top left. */
export async function clickFrame(page, name, { across = 0.5, down = 0.5, button = "left" } = {}) {
  await look(page);
  const [x, y] = await page.evaluate(
    (spot) => {
      const { tree } = window.warflow.session.ui;
      const { rect, visible } = tree.find(spot.name);
      if (!visible) throw new Error(`${spot.name} is hidden`);
      const { left, right, top, bottom } = rect;
      return tree.toPixels(left + spot.across * (right - left), top - spot.down * (top - bottom));
    },
    { name, across, down },
  );
  await page.mouse.click(x, y, { button });
}

/** Without markup. Empty while it is hidden. */
export async function frameText(page, name) {
  await look(page);
  const text = await page.evaluate((wanted) => {
    const region = window.warflow.session.ui.tree.find(wanted);
    return region.visible ? region.text : "";
  }, name);
  return plainText(text);
}

/** The shares of a part of the screen that are strongly red and strongly green. */
export async function colorShares(page, clip) {
  const png = await page.screenshot({ clip });
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, picture.width, picture.height);
      const share = (channel, other) =>
        data.filter(
          (value, at) => at % 4 === channel && value > 100 && value > 1.7 * data[at - channel + other],
        ).length /
        (data.length / 4);
      return { red: share(0, 1), green: share(1, 0) };
    },
    [...png],
  );
}
