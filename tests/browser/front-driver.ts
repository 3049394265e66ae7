// Works the frames of the main menu, or of the match, with the real mouse.

/** Waits for any load and draws the page. */
export async function settle(page) {
  await page.evaluate(async () => {
    await window.warflow.whenSettled();
    await window.warflow.step(0);
  });
}

/** Every piece of text that is drawn, with the pixel just inside its start. */
function shownTexts(page) {
  return page.evaluate(() => {
    const { front, session } = window.warflow;
    const { tree } = front.isOpen ? front.overlay : session.ui;
    return tree.drawing.items
      .filter(({ kind }) => kind === "text")
      .map(({ text, left, bottom, size }) => ({
        text,
        pixel: tree.toPixels(left + size / 2, bottom + size / 2),
      }));
  });
}

export async function shownWords(page) {
  return (await shownTexts(page)).map(({ text }) => text).join("\n");
}

/** Clicks on each text in turn. `[text, n]` is the nth of that text, and a negative n counts from the last. */
export async function press(page, ...labels) {
  for (const label of labels) {
    const [wanted, index = 0] = [label].flat();
    const texts = await shownTexts(page);
    const found = texts.filter(({ text }) => text.trim() === wanted).at(index);
    if (!found) throw new Error(`"${wanted}" is not among: ${texts.map(({ text }) => text).join(" | ")}`);
    await page.mouse.click(...found.pixel);
    await settle(page);
  }
}

/** For what arrives after the click that asked for it. */
export async function waitForWords(page, words) {
  await page.waitForFunction(
    (wanted) => window.warflow.front.overlay.tree.drawing.items.some(({ text }) => text?.includes(wanted)),
    words,
    { polling: 50 },
  );
  await settle(page);
}
