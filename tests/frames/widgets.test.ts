import { test } from "uvu";
import * as assert from "uvu/assert";
import { turnedCoords, WHOLE_IMAGE } from "../../host-ts/ui/frames/drawing/draw-items.ts";
import { evenInsets, PIXEL_UNIT } from "../../host-ts/ui/frames/geometry.ts";
import { Button } from "../../host-ts/ui/frames/widgets/button.ts";
import { assertNumbers, assertPlace, drawnImages, drawnTexts, record, screen } from "./support.ts";

/** Left, bottom, right and top, in pixels. */
const edgesOf = ({ corners }) =>
  [corners[0], corners[3], corners[4], corners[1]].map((value) => value / PIXEL_UNIT);

function dress(control, ...slots) {
  for (const slot of slots) control.setPart(slot, control.createTexture().setImage(slot));
  return control;
}

test("a backdrop's background sits inside its insets, its edges come before its corners, and its regions are above", () => {
  const { tree, box } = screen();
  const frame = box("Frame", 0, 0, 48, 48);
  frame.createTexture({ layer: "BACKGROUND" }).setImage("region");
  frame.setBackdrop({ background: "ground", edge: "edge", edgeSize: 16, insets: evenInsets(4) });
  const [ground, ...rest] = tree.drawing.items;
  assertNumbers(edgesOf(ground), [4, 4, 44, 44]);
  assert.is(rest.pop().image, "region");
  const tiles = rest.map((item) => [item.coords[0] * 8, ...edgesOf(item).slice(0, 2).map(Math.round)].join());
  assert.equal(tiles, ["0,0,16", "1,32,16", "2,16,32", "3,16,0", "4,0,32", "5,32,32", "6,0,0", "7,32,0"]);
});

test("the top edge is stored upright with its outside to the left, and a last tile is cut rather than squeezed", () => {
  const { tree, box } = screen();
  box("Frame", 0, 0, 56, 32).setBackdrop({ edge: "edge", edgeSize: 16, edgeTiles: ["T"] });
  const [whole, half] = tree.drawing.items;
  assertNumbers(whole.coords, [0.25, 1, 0.375, 1, 0.25, 0, 0.375, 0]);
  assertNumbers([...edgesOf(half), half.coords[5]], [32, 16, 40, 32, 0.5]);
});

test("a tiny tile cannot make a backdrop of countless quads", () => {
  const { tree, box } = screen();
  box("Frame", 0, 0, 1000, 700).setBackdrop({
    background: "ground",
    tileSize: 1e-6,
    edge: "edge",
    edgeSize: 1e-6,
  });
  assert.ok(tree.drawing.items.length < 2600);
});

test("a button shows the art of its state, lights on hover, and keeps its label above its face", () => {
  const { tree, box, mouse } = screen();
  const button = dress(
    box("Button", 0, 0, 50, 50).setText("Go"),
    "normal",
    "pushed",
    "disabled",
    "highlight",
  );
  const clicks = record(button, "click");
  assert.equal([drawnImages(tree), tree.drawing.items.at(-1).text], [["normal"], "Go"]);
  mouse.down(9, 9);
  assert.equal(drawnImages(tree), ["pushed", "highlight"]);
  mouse.move(99, 99);
  assert.equal(drawnImages(tree), ["normal"]);
  mouse.up(99, 99);
  button.setEnabled(false);
  mouse.click(9, 9);
  assert.equal([drawnImages(tree), clicks], [["disabled"], []]);
});

test("the highlight layer shows only under the pointer", () => {
  const { tree, box, mouse } = screen();
  box("Button", 0, 0, 50, 50).createTexture({ layer: "HIGHLIGHT" }).setImage("glow");
  assert.equal(drawnImages(tree), []);
  mouse.move(9, 9);
  assert.equal(drawnImages(tree), ["glow"]);
});

test("a click turns a check box over before its handlers run", () => {
  const { tree, box, mouse } = screen();
  const check = dress(box("CheckBox", 0, 0, 20, 20), "normal", "checked");
  const seen = [];
  check.on("click", () => seen.push(drawnImages(tree).join()));
  mouse.click(9, 9);
  mouse.click(9, 9);
  assert.equal(seen, ["normal,checked", "normal"]);
});

test("a slider follows the pointer while held, keeps the grab when the pointer leaves, and reports each change", () => {
  const { box, mouse } = screen();
  const slider = box("Slider", 0, 0, 110, 10);
  slider.setThumb(slider.createTexture().setSize(10, 10)).range.setLimits(0, 100);
  slider.range.setStep(10);
  const events = record(slider, "valueChanged");
  mouse.down(27, 5);
  mouse.move(28, 300);
  mouse.move(76, 300);
  assertPlace(slider.thumb, [70, 0, 10, 10]);
  mouse.move(900, 300);
  mouse.up(900, 300);
  mouse.move(5, 5);
  assert.equal(events, ["valueChanged:20", "valueChanged:70", "valueChanged:100"]);
});

test("a vertical slider's full value is at the top", () => {
  const { box, mouse } = screen();
  const slider = box("Slider", 0, 0, 10, 100).setStyle({ orientation: "vertical" });
  mouse.click(5, 90);
  assertNumbers([slider.range.value], [0.9]);
});

test("a status bar is filled by its value, which is kept in range, and its image is cut short", () => {
  const { tree, box } = screen();
  const bar = box("StatusBar", 0, 0, 100, 10);
  bar.fill.setImage("fill");
  bar.range.setLimits(10, 50);
  bar.range.setValue(20);
  assertNumbers([...edgesOf(tree.drawing.items[0]), tree.drawing.items[0].coords[4]], [0, 0, 25, 10, 0.25]);
  bar.range.setLimits(0, 5);
  assert.is(bar.range.value, 5);
});

test("a segmented bar shows every slot, even at none of them full", () => {
  const { tree, box } = screen();
  const bar = box("StatusBar", 0, 0, 100, 10).setStyle({ segments: 3, segmentGap: 5, empty: { image: "-" } });
  bar.fill.setImage("#");
  bar.range.setLimits(0, 3);
  assert.is(drawnImages(tree).join(""), "---");
  bar.range.setValue(2);
  assert.is(drawnImages(tree).join(""), "##-");
  assertNumbers(edgesOf(tree.drawing.items[2]), [70, 0, 100, 10]);
});

test("a scroll frame moves its child within range, and what is cut off is not hit", () => {
  const { box, make, mouse } = screen();
  const child = make("Button").setSize(100, 300);
  const scroller = box("ScrollFrame", 0, 200, 100, 100).setScrollChild(child);
  assert.equal([mouse.hit(9, 250) === child, mouse.hit(9, 150) === child], [true, false]);
  scroller.scrollTo(0, 999);
  assertPlace(child, [0, 200, 100, 300]);
});

test("an edit box types, selects by word, deletes whole letters and keeps to its length", () => {
  const { tree, box, mouse } = screen();
  const edit = box("EditBox", 0, 0, 200, 20).setStyle({ maxLetters: 9 });
  const events = record(edit, "enterPressed", "focusLost");
  mouse.click(9, 9);
  tree.input.text("go\nleft 👨‍👩‍👧éxtra");
  assert.is(edit.text, "go left 👨‍👩‍👧");
  tree.input.keyDown({ key: "Backspace" });
  tree.input.keyDown({ key: "ArrowLeft", ctrl: true, shift: true });
  tree.input.text("on");
  tree.input.keyDown({ key: "Enter" });
  mouse.click(500, 500);
  assert.equal([edit.text, events], ["go on", ["enterPressed", "focusLost"]]);
});

test("an edit box puts the caret where it is clicked, and shows markup as it was typed", () => {
  const { tree, box, mouse } = screen();
  const edit = box("EditBox", 0, 0, 200, 20).setText("|cffff0000red|r");
  mouse.click(20, 9);
  assert.equal([edit.caret, drawnTexts(tree)], [3, ["|cffff0000red|r"]]);
  edit.setStyle({ password: true }).setText("abc").select(0, 3);
  assert.equal([drawnTexts(tree), edit.selectedText], [["•••"], ""]);
});

test("a list draws only the rows in view, scrolls by wheel and bar, and chooses by click", () => {
  const { tree, box, make, mouse } = screen();
  const list = box("List", 0, 0, 100, 40).setStyle({ rowHeight: 20 });
  const bar = make("Slider", { parent: list }).setWidth(10);
  list.setScrollBar(bar).setItems(Array.from({ length: 1000 }, (_, row) => `${row}`));
  const events = record(list, "itemChosen");
  mouse.wheel(9, 9, -1);
  mouse.click(9, 9);
  assert.equal([drawnTexts(tree), events, bar.range.value], [["3", "4"], ["itemChosen:4"], 3]);
  mouse.down(95, 20);
  mouse.move(95, -50);
  assert.equal(drawnTexts(tree), ["998", "999"]);
});

test("a popup menu opens on a click, takes a choice by mouse or keys, and closes on a click elsewhere", () => {
  const { tree, box, make, mouse } = screen();
  const menu = make("Menu").setStyle({ rowHeight: 20 }).setItems(["a", "b", "c"]);
  const popup = box("PopupMenu", 0, 100, 100, 20).setMenu(menu);
  mouse.click(9, 110);
  mouse.click(9, 70);
  assert.equal([popup.text, menu.shown], ["b", false]);
  mouse.click(9, 110);
  for (const key of ["ArrowDown", "Enter"]) tree.input.keyDown({ key });
  mouse.click(9, 110);
  mouse.click(500, 500);
  assert.equal([popup.text, menu.shown], ["c", false]);
});

test("a text area follows its end unless the reader has scrolled back", () => {
  const { tree, box } = screen();
  const log = box("TextArea", 0, 0, 100, 40).setStyle({ rowHeight: 20 });
  for (const line of ["a", "b", "c"]) log.addText(line);
  assert.equal(drawnTexts(tree), ["b", "c"]);
  log.scrollTo(0);
  log.addText("d");
  assert.equal(drawnTexts(tree), ["a", "b"]);
});

test("a tooltip is as large as its rows, shows on hover, and stays inside the window", () => {
  const { box, make, mouse } = screen();
  const button = box("Button", 1000, 740, 20, 20).setEnabled(false);
  button.tooltip = make("Tooltip").setStyle({ padding: [8, 6], rowGap: 2 });
  button.tooltip.setRows([{ text: "Gold mine" }, { text: "500" }]).setPoint("BOTTOMLEFT", button, "TOPLEFT");
  mouse.move(1010, 750);
  assert.ok(button.tooltip.visible);
  assertPlace(button.tooltip, [954, 730, 70, 38]);
  mouse.move(0, 0);
  assert.not(button.tooltip.visible);
});

test("a cooldown shades the part of the square that is left, and uncovers it clockwise", () => {
  const { tree, box } = screen();
  box("Cooldown", 0, 0, 100, 100).run(0, 4);
  const area = ({ corners: [x, y, , , ax, ay, bx, by] }) =>
    Math.abs((ax - x) * (by - y) - (bx - x) * (ay - y)) / 2;
  const shaded = () => tree.drawing.items.reduce((sum, item) => sum + area(item), 0) / PIXEL_UNIT ** 2;
  tree.advance(3);
  assertNumbers([shaded()], [2500]);
  assert.ok(
    tree.drawing.items.every(({ corners }) => corners[4] < 51 * PIXEL_UNIT && corners[5] > 49 * PIXEL_UNIT),
  );
  tree.advance(1);
  assert.is(shaded(), 0);
});

test("a quarter turn clockwise brings an image's bottom left to the top left", () => {
  assertNumbers(turnedCoords(0), WHOLE_IMAGE);
  assertNumbers(turnedCoords(0.25).slice(0, 2), [0, 1]);
});

test("get reports what is absent or of another class, and gives a stand-in that is never drawn", () => {
  const { tree, make, warnings } = screen();
  make("Frame", { name: "Plain" });
  for (const name of ["Plain", "Absent"]) tree.get(name, Button).setText("Go").show();
  assert.equal([drawnTexts(tree), warnings.length], [[], 2]);
});

test.run();
