// Holds a drawing in place against a small PNG in tests/references. After a deliberate change of looks, run the test
// with UPDATE_REFERENCES=1, and look at the new picture before committing it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as assert from "uvu/assert";

const FOLDER = fileURLToPath(new URL("../references/", import.meta.url));

/** By the page's own decoder. Resolves to `{ width, height, pixels }`, with four bytes to a pixel. */
export async function decodePng(page, png) {
  const { width, height, base64 } = await page.evaluate(async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, picture.width, picture.height);
    const text = Array.from(data, (byte) => String.fromCharCode(byte)).join("");
    return { width: picture.width, height: picture.height, base64: btoa(text) };
  }, png.toString("base64"));
  return { width, height, pixels: Buffer.from(base64, "base64") };
}

/** The share of pixels in which some channel differs by more than `levels` of 255. */
function shareThatDiffers(first, second, levels) {
  let differing = 0;
  for (let at = 0; at < first.pixels.length; at += 4) {
    const gaps = [0, 1, 2].map((part) => Math.abs(first.pixels[at + part] - second.pixels[at + part]));
    if (Math.max(...gaps) > levels) differing++;
  }
  return differing / (first.width * first.height);
}

/** `png` is a screenshot. Up to `share` of its pixels may be off by more than `levels`, as edges are between drivers. */
export async function assertMatchesReference(page, name, png, { levels = 20, share = 0.01 } = {}) {
  const path = join(FOLDER, `${name}.png`);
  if (process.env.UPDATE_REFERENCES) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, png);
  }
  assert.ok(existsSync(path), `${path} is absent; make it with UPDATE_REFERENCES=1`);
  const [drawn, reference] = [await decodePng(page, png), await decodePng(page, readFileSync(path))];
  assert.equal([drawn.width, drawn.height], [reference.width, reference.height], `the size of ${name}`);
  const differing = shareThatDiffers(drawn, reference, levels);
  if (differing <= share) return;
  const kept = join(tmpdir(), `warflow-${name.replaceAll("/", "-")}.png`);
  writeFileSync(kept, png);
  assert.unreachable(`${(differing * 100).toFixed(1)}% of ${kept} differs from ${path}`);
}
