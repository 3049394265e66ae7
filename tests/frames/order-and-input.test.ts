import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LAYERS, STRATA } from "../../host-ts/ui/frames/order.ts";
import { drawnImages, record, screen } from "./support.ts";

test("draw order is strata, then level, then layer, then sublevel, then creation", () => {
  const small = fc.nat(2);
  const property = fc.property(
    fc.array(fc.tuple(small, small, small, small), { maxLength: 12 }),
    (places) => {
      const { tree, box } = screen();
      places.forEach(([strata, level, layer, sublevel], created) => {
        const frame = box("Frame", 0, 0, 9, 9).setStrata(STRATA[strata]).setLevel(level);
        frame
          .createTexture({ layer: LAYERS[layer], sublevel })
          .setImage(`${places[created].join("")}${created + 10}`);
      });
      assert.is(drawnImages(tree).length, places.length);
      assert.equal(drawnImages(tree), drawnImages(tree).sort());
    },
  );
  fc.assert(property, { seed: 2 });
});

test("a child draws over its parent, and an overlay in a low strata falls behind a background in a high one", () => {
  const { tree, box, make } = screen();
  box("Frame", 0, 0, 9, 9).setStrata("HIGH").createTexture({ layer: "BACKGROUND" }).setImage("high");
  const parent = box("Frame", 0, 0, 9, 9).setStrata("LOW");
  make("Frame", { parent }).setAllPoints().createTexture({ layer: "BACKGROUND" }).setImage("child");
  parent.createTexture({ layer: "OVERLAY" }).setImage("parent");
  assert.equal(drawnImages(tree), ["parent", "child", "high"]);
});

test("visibility, strata and alpha are inherited", () => {
  const { tree, box, make } = screen();
  const parent = box("Frame", 0, 0, 9, 9).setStrata("DIALOG").setAlpha(0.5);
  const child = make("Frame", { parent }).setAllPoints().setAlpha(0.5);
  child.createTexture().setImage("art");
  const events = record(child, "show", "hide");
  assert.equal([child.strata, tree.drawing.items[0].colors[0][3]], ["DIALOG", 0.25]);
  parent.hide();
  assert.equal([child.shown, child.visible, drawnImages(tree)], [true, false, []]);
  parent.show();
  assert.equal(events, ["hide", "show"]);
});

test("a frame is hit inside its rectangle and not outside", () => {
  const { box, mouse } = screen();
  const button = box("Button", 100, 100, 50, 20);
  for (const [x, y] of [
    [101, 101],
    [149, 119],
  ])
    assert.is(mouse.hit(x, y), button);
  for (const [x, y] of [
    [99, 110],
    [151, 110],
    [120, 99],
    [120, 121],
  ])
    assert.is(mouse.hit(x, y), undefined);
});

test("a plain frame is transparent to the mouse until it is enabled; a button switches it on for itself", () => {
  const { box, mouse } = screen();
  const button = box("Button", 0, 0, 50, 50);
  const container = box("Frame", 0, 0, 50, 50);
  assert.is(mouse.hit(9, 9), button);
  container.setFlags({ mouse: true });
  assert.is(mouse.hit(9, 9), container);
});

test("regions, hidden frames and frames of no size are never hit", () => {
  const { box, mouse } = screen();
  box("Frame", 0, 0, 50, 50).createTexture().setImage("art");
  box("Button", 0, 0, 50, 50).hide();
  box("Button", 0, 0, 0, 0);
  assert.equal([mouse.hit(9, 9), mouse.hit(0, 0), mouse.down(9, 9)], [undefined, undefined, false]);
});

test("a child takes the click from its parent", () => {
  const { box, make, mouse } = screen();
  const parent = box("Button", 0, 0, 50, 50);
  const events = [record(parent, "click"), record(make("Button", { parent }).setAllPoints(), "click")];
  mouse.click(9, 9, "right");
  assert.equal(events, [[], ["click:right"]]);
});

test("overlapping frames resolve by strata, and then by creation order", () => {
  const { box, mouse } = screen();
  const first = box("Button", 0, 0, 50, 50);
  const second = box("Button", 0, 0, 50, 50);
  assert.is(mouse.hit(9, 9), second);
  first.setStrata("HIGH");
  assert.is(mouse.hit(9, 9), first);
});

test("a click is a press and a release on one frame, so sliding off does not count", () => {
  const { box, mouse } = screen();
  const events = record(box("Button", 0, 0, 50, 50), "mouseDown", "mouseUp", "click");
  const other = record(box("Button", 60, 0, 50, 50), "click");
  mouse.down(9, 9);
  mouse.up(70, 9);
  assert.equal([events, other], [["mouseDown:left", "mouseUp:left"], []]);
  mouse.click(9, 9);
  assert.equal(events.slice(2), ["mouseDown:left", "mouseUp:left", "click:left"]);
});

test("two quick clicks are a double click, and two slow ones are not", () => {
  const { tree, box, mouse } = screen();
  const events = record(box("Button", 0, 0, 50, 50), "doubleClick");
  for (const pause of [1, 0.1, 0.1]) {
    mouse.click(9, 9);
    tree.advance(pause);
  }
  assert.is(events.length, 1);
});

test("enter and leave follow the hover, also when the frame moves or hides under a pointer at rest", () => {
  const { tree, box, mouse } = screen();
  const button = box("Button", 0, 0, 50, 50);
  const events = record(button, "enter", "leave");
  mouse.move(9, 9);
  mouse.move(10, 10);
  button.setWidth(5);
  tree.advance(0);
  button.setWidth(50);
  tree.advance(0);
  button.hide();
  assert.equal(events, ["enter", "leave", "enter", "leave"]);
});

test("layout runs before the hit test, so a frame that has just moved is hit where it now is", () => {
  const { box, mouse } = screen();
  const button = box("Button", 0, 0, 50, 50);
  mouse.move(9, 9);
  button.setPoint("BOTTOMLEFT", undefined, "BOTTOMLEFT", 300, 300);
  assert.equal([mouse.hit(9, 9) === button, mouse.hit(309, 309) === button], [false, true]);
});

test("a frame that hides while it is held lets go, and is not clicked", () => {
  const { tree, box, mouse } = screen();
  const button = box("Button", 0, 0, 50, 50);
  const events = record(button, "mouseUp", "click");
  mouse.down(9, 9);
  button.hide().show();
  mouse.up(9, 9);
  assert.equal([events, tree.input.held], [["mouseUp:left"], undefined]);
});

test("the wheel goes up to the nearest frame that wants it, and past empty screen to the world", () => {
  const { box, make, mouse } = screen();
  const parent = box("Frame", 0, 0, 50, 50).setFlags({ wheel: true });
  make("Button", { parent }).setAllPoints();
  const events = record(parent, "wheel");
  assert.equal([mouse.wheel(9, 9, -1), mouse.wheel(99, 99, 1), events], [true, false, ["wheel:-1"]]);
});

test("a touchpad's small steps add up to notches", () => {
  const { box, mouse } = screen();
  const events = record(box("Frame", 0, 0, 50, 50).setFlags({ wheel: true }), "wheel");
  for (let step = 0; step < 9; step++) mouse.wheel(9, 9, 0.25);
  assert.equal(events, ["wheel:1", "wheel:1"]);
});

test("keys go to the focus, else to the topmost shortcut or keyboard frame, else to the world", () => {
  const { tree, box } = screen();
  const clicks = record(box("Button", 0, 0, 9, 9).setStyle({ shortcut: "R" }), "click");
  assert.equal(
    [tree.input.keyDown({ key: "r" }), tree.input.keyDown({ key: "x" }), clicks.length],
    [true, false, 1],
  );
  const keys = record(box("Frame", 0, 0, 9, 9).setFlags({ keyboard: true }), "keyDown");
  tree.input.keyDown({ key: "r" });
  box("EditBox", 0, 0, 9, 9).focus();
  tree.input.keyDown({ key: "r" });
  assert.equal([clicks.length, keys.length], [1, 1]);
});

test("update reaches visible frames only, until its handler is removed", () => {
  const { tree, make } = screen();
  const frame = make();
  let total = 0;
  const stop = frame.on("update", (elapsed) => {
    total += elapsed;
  });
  tree.advance(1);
  frame.hide();
  tree.advance(2);
  frame.show();
  stop();
  tree.advance(4);
  assert.is(total, 1);
});

test.run();
