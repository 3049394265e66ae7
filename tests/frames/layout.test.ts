import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { POINTS } from "../../host-ts/ui/frames/geometry.ts";
import { assertNumbers, assertPlace, screen } from "./support.ts";

test("the origin is bottom-left, and one anchor with a size places a frame", () => {
  const { make } = screen();
  assertPlace(
    make().setSize(100, 50).setPoint("BOTTOMLEFT", undefined, "BOTTOMLEFT", 10, 20),
    [10, 20, 100, 50],
  );
  assertPlace(
    make().setSize(100, 50).setPoint("TOPRIGHT", undefined, "TOPRIGHT", -4, -8),
    [920, 710, 100, 50],
  );
});

test("an anchor puts its fraction of the rectangle at its point", () => {
  const point = fc.constantFrom(...Object.keys(POINTS));
  const length = fc.integer({ min: 1, max: 400 });
  const property = fc.property(point, point, length, length, length, (own, other, width, height, offset) => {
    const { make, box } = screen();
    const frame = make()
      .setSize(width, height)
      .setPoint(own, box("Frame", 100, 200, 60, 40), other, offset, -offset);
    const left = 100 + 60 * POINTS[other][0] + offset - width * POINTS[own][0];
    assertPlace(frame, [left, 200 + 40 * POINTS[other][1] - offset - height * POINTS[own][1], width, height]);
  });
  fc.assert(property, { seed: 1 });
});

test("two opposing anchors give the size, over one that was set", () => {
  const frame = screen().make().setSize(5, 5);
  frame
    .setPoint("TOPLEFT", undefined, "TOPLEFT", 10, -10)
    .setPoint("BOTTOMRIGHT", undefined, "BOTTOMRIGHT", -14, 8);
  assertPlace(frame, [10, 8, 1000, 750]);
});

test("under FDF's rule a size survives opposing anchors, and extends up from the bottom edge", () => {
  const { make, box } = screen();
  const child = make("Frame", { parent: box("Frame", 100, 100, 200, 30) });
  child.keepsSize = true;
  assertPlace(child.setAllPoints().setHeight(45), [100, 100, 200, 45]);
});

test("set-all-points is honoured for frames as well as regions, so what hangs from them lands right", () => {
  const { make, box } = screen();
  const inner = make("Frame", {
    parent: make("Frame", { parent: box("Frame", 0, 700, 200, 60) }).setAllPoints(),
  });
  inner.setAllPoints();
  assertPlace(inner.createTexture().setAllPoints(), [0, 700, 200, 60]);
  assertPlace(
    inner.createFontString().setSize(40, 10).setPoint("CENTER", inner, "CENTER", 50),
    [130, 725, 40, 10],
  );
});

test("an unanchored frame is centred on its parent", () => {
  const { make, box } = screen();
  assertPlace(make("Frame", { parent: box("Frame", 0, 0, 100, 100) }).setSize(20, 10), [40, 45, 20, 10]);
});

test("a nested frame's anchor is to the frame containing it, not the screen", () => {
  const { make, box } = screen();
  const bar = make("StatusBar", { parent: box("Frame", 300, 300, 100, 100) });
  assertPlace(bar.setSize(10, 10).setPoint("TOPLEFT"), [300, 390, 10, 10]);
  assertPlace(bar.setParent(box("Frame", 0, 0, 50, 50)), [0, 40, 10, 10]);
});

test("a move reaches everything that hangs from the frame", () => {
  const { make, box } = screen();
  const first = box("Frame", 0, 0, 10, 10);
  const last = make()
    .setSize(10, 10)
    .setPoint("LEFT", make().setSize(10, 10).setPoint("LEFT", first, "RIGHT"), "RIGHT");
  assertPlace(last, [20, 0, 10, 10]);
  first.setWidth(50);
  assertPlace(last, [60, 0, 10, 10]);
});

test("a scale multiplies sizes and offsets below it", () => {
  const { make, box, tree } = screen();
  const child = make("Frame", { parent: box("Frame", 0, 0, 100, 100).setScale(2) });
  child.setSize(10, 10).setPoint("BOTTOMLEFT", undefined, "BOTTOMLEFT", 5, 5);
  assertNumbers(tree.toPixels(child.rect.right, child.rect.top), [30, 738]);
});

test("the safe area is centred at any width, and fits a narrow window", () => {
  const { tree } = screen();
  const corners = () => {
    const { left, bottom, right, top } = tree.safeArea.rect;
    return [...tree.toPixels(left, top), ...tree.toPixels(right, bottom)];
  };
  tree.resize(1920, 1080);
  assertNumbers(corners(), [240, 0, 1680, 1080]);
  assertNumbers([tree.uiParent.height], [768]);
  tree.resize(800, 1000);
  assertNumbers(corners(), [0, 0, 800, 1000]);
});

test("an anchor cycle is reported once by name, and solves again when it is broken", () => {
  const { make, warnings } = screen();
  const first = make("Frame", { name: "First" }).setSize(10, 10);
  const second = make("Frame", { name: "Second" }).setSize(10, 10).setPoint("LEFT", first, "RIGHT");
  first.setPoint("LEFT", second, "RIGHT");
  assert.ok(Number.isFinite(first.rect.left + second.rect.left));
  assert.equal(warnings, ["anchor cycle through First, Second"]);
  first.clearPoints().setPoint("BOTTOMLEFT");
  assertPlace(second, [10, 0, 10, 10]);
});

test("a frame cannot be put inside itself", () => {
  const { make, warnings, tree } = screen();
  const outer = make("Frame", { name: "Outer" });
  outer.setParent(make("Frame", { name: "Inner", parent: outer }));
  assert.is(outer.parent, tree.uiParent);
  assert.equal(warnings, ["frame Outer cannot be put inside Inner"]);
});

test("a chain of 20,000 anchors solves without overflowing the stack", () => {
  const { make, box } = screen();
  let last = box("Frame", 0, 0, 1, 1);
  for (let link = 0; link < 20_000; link++) last = make().setSize(1, 1).setPoint("LEFT", last, "RIGHT");
  assert.is(Math.round(last.windowRect.left), 20_000);
});

test("a number that is not finite counts as zero", () => {
  assertPlace(screen().box("Frame", Number.NaN, Infinity, Number.NaN, 5), [0, 0, 0, 5]);
});

test("an unchanged tree lays nothing out and rebuilds no draw list", () => {
  const { tree, box, mouse } = screen();
  const button = box("Button", 0, 0, 100, 30);
  const bar = box("StatusBar", 0, 50, 100, 10);
  const hidden = box("Text", 0, 90, 100, 10).hide();
  const bind = (value) => {
    button
      .setText("Go")
      .setEnabled(true)
      .setSize(100, 30)
      .setBackdrop({ solid: [0, 0, 0, 1] })
      .show();
    bar.fill.setSolid([0, 1, 0, 1]);
    bar.range.setValue(value);
    hidden.setText(`${tree.clock.seconds}`);
    mouse.move(500 + tree.clock.seconds, 500);
    tree.advance(1);
    return [tree.drawing.items, tree.layout.solves, tree.drawing.builds];
  };
  const [items, solves, builds] = bind(0.5);
  assert.is(bind(0.5)[0], items);
  assert.equal(bind(0.5).slice(1), [solves, builds]);
  assert.equal(bind(0.7).slice(1), [solves, builds + 1]);
});

test("a tree that is drawn after each change ends up drawing what one that is drawn only at the end does", () => {
  const changes = [
    (frame, _, amount) => frame.setSize(20 + amount, 30),
    (frame, other, amount) => other.serial < frame.serial && frame.setPoint("LEFT", other, "CENTER", amount),
    (frame, other) => other.serial < frame.serial && frame.setParent(other),
    (frame, _, amount) => frame.setShown(amount > 10),
    (frame, _, amount) => frame.setAlpha(amount / 50),
    (frame, _, amount) => frame.setLevel(amount),
    (frame, _, amount) => frame.setScale(0.5 + amount / 50),
    (frame, _, amount) => frame.setStrata(amount % 2 ? "HIGH" : undefined),
    (frame, _, amount) =>
      frame.setFlags({ clipsChildren: amount % 2 === 0, highlightLocked: amount % 3 === 0 }),
    (frame, _, amount) => frame.setText("ab ".repeat(amount % 5)).label.setFont({ size: 5 + amount }),
    (frame, _, amount) =>
      frame
        .ensureLabel()
        .setAllPoints()
        .setLayer(amount % 2 ? "BACKGROUND" : "OVERLAY"),
    (frame, _, amount) =>
      frame.createTexture({ layer: amount % 2 ? "HIGHLIGHT" : "BORDER" }).setImage(`${amount}`),
    (frame) => [...frame.regions].find(({ kind }) => kind === "Texture")?.destroy(),
    (frame, _, amount) => frame.tree.resize(800 + 20 * amount, 600),
  ];
  const step = fc.tuple(fc.nat(changes.length - 1), fc.nat(3), fc.nat(3), fc.nat(50));
  const play = (steps, drawsBetween) => {
    const { tree, make } = screen();
    const frames = [0, 1, 2, 3].map((at) =>
      make("Button")
        .setSize(40, 40)
        .setText("a")
        .setBackdrop({ background: `${at}` }),
    );
    for (const [change, one, other, amount] of steps) {
      if (drawsBetween) assert.ok(tree.drawing.items);
      changes[change](frames[one], frames[other], amount);
    }
    return tree.drawing.items;
  };
  const property = fc.property(fc.array(step, { maxLength: 30, size: "max" }), (steps) => {
    assert.equal(play(steps, true), play(steps, false));
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test("names are found by context, and freed when the frame is destroyed", () => {
  const { tree, make } = screen();
  const first = make("Frame", { name: "Block" });
  const second = make("Frame", { name: "Block", context: 1 });
  const icon = second.createTexture({ name: "Icon", context: 1 });
  assert.is(tree.find("Block"), first);
  assert.is(tree.find("Icon", 1), icon);
  assert.is(second.find("Icon"), icon);
  second.destroy();
  assert.equal(
    [tree.find("Block", 1), tree.find("Icon", 1), tree.uiParent.children.size],
    [undefined, undefined, 1],
  );
});

test.run();
