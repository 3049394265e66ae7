import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { legibleInOutline } from "../../host-ts/render/frames/legible-ink.ts";
import { DEFAULT_FONT } from "../../host-ts/ui/frames/text/font.ts";
import { escapeMarkup, parseMarkup } from "../../host-ts/ui/frames/text/markup.ts";
import { HEADLESS_MEASURER } from "../../host-ts/ui/frames/text/measurer.ts";
import { layOutText } from "../../host-ts/ui/frames/text/text-layout.ts";
import { assertPlace, screen } from "./support.ts";

/** A letter is one unit wide. */
const FONT = { ...DEFAULT_FONT, size: 2 };

function linesOf(text, limits) {
  return layOutText(HEADLESS_MEASURER, text, FONT, limits).lines.map(({ spans }) =>
    spans.map((span) => span.text).join(""),
  );
}

test("colour codes work in either case, ignore their alpha, and last across lines", () => {
  const red = [1, 0, 0, 1];
  assert.equal(parseMarkup("a|C00FF0000b|nc|Rd||e|cxyz", true), [
    [
      { text: "a", color: undefined },
      { text: "b", color: red },
    ],
    [
      { text: "c", color: red },
      { text: "d|e|cxyz", color: undefined },
    ],
  ]);
});

test("what a user wrote stays text, whether it is escaped or markup is off", () => {
  const typed = fc
    .array(fc.constantFrom("|", "cffff0000", "r", "n", "<b>", " "), { minLength: 1 })
    .map((parts) => parts.join(""));
  const property = fc.property(typed, (text) => {
    assert.equal(parseMarkup(escapeMarkup(text), true), [[{ text, color: undefined }]]);
    assert.equal(parseMarkup(text, false), [[{ text, color: undefined }]]);
  });
  fc.assert(property, { seed: 3 });
});

test("lines break at spaces, not at a colour code inside a word, and inside a word only if it cannot fit", () => {
  assert.equal(linesOf("train a |cffffcc00F|rootman", { width: 9 }), ["train a", "Footman"]);
  assert.equal(linesOf("abcdefg", { width: 3 }), ["abc", "def", "g"]);
});

test("ideographs break anywhere but before their punctuation, and an accent stays with its letter", () => {
  assert.equal(linesOf("步兵步。兵", { width: 6 }), ["步兵", "步。兵"]);
  assert.equal(linesOf("e\u0301e\u0301e\u0301", { width: 2 }), ["e\u0301e\u0301", "e\u0301"]);
});

test("text that may not wrap, or has too many lines, ends in an ellipsis", () => {
  assert.equal(linesOf("abcdefg", { width: 4, wrap: false }), ["abc…"]);
  assert.equal(linesOf("aa bb cc", { width: 3, maxLines: 2 }), ["aa", "bb…"]);
});

test("wrapping loses no letter, and no line is too wide", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n", "兵", "я"), maxLength: 60 });
  const property = fc.property(text, fc.integer({ min: 2, max: 20 }), (written, width) => {
    const { lines } = layOutText(HEADLESS_MEASURER, written, FONT, { width });
    assert.ok(lines.every((line) => line.width <= width));
    assert.is(linesOf(written, { width }).join("").replace(/\s/g, ""), written.replace(/\s/g, ""));
  });
  fc.assert(property, { seed: 4 });
});

test("a line's box is its font's size, so a chain of labels gathers no error", () => {
  const frame = screen().box("Frame", 0, 0, 100, 100);
  let last = frame.createFontString().setText("Ág").setPoint("TOPLEFT");
  for (let row = 0; row < 4; row++)
    last = frame.createFontString().setText("Ág").setPoint("TOPLEFT", last, "BOTTOMLEFT");
  assertPlace(last, [0, 40, 12, 12]);
});

test("a text frame grows with its text and its measurer, and pushes what hangs from it", () => {
  const { tree, box, make } = screen();
  const text = box("Text", 0, 0, 30, 0).setText("one");
  const above = make().setSize(1, 1).setPoint("BOTTOMLEFT", text, "TOPLEFT");
  assertPlace(above, [0, 12, 1, 1]);
  text.setText("one two");
  assertPlace(above, [0, 24, 1, 1]);
  tree.setMeasurer({ width: (piece) => piece.length / 10 });
  assertPlace(above, [0, 12, 1, 1]);
});

test("a dark ink in an outline is lightened and keeps its hue, and a bright one is left alone", () => {
  const [red, green, blue, alpha] = legibleInOutline([0, 0, 0.6, 0.5]);
  assert.ok(red > 0.3 && red === green && blue > 0.7, `${red} ${green} ${blue}`);
  assert.is(alpha, 0.5);
  assert.equal(legibleInOutline([1, 0.8, 0, 1]), [1, 0.8, 0, 1]);
});

test.run();
