import { test } from "uvu";
import * as assert from "uvu/assert";
import { box, layer, loadFiles, loadXml, scripts } from "./support.ts";

test("sizes and anchors are read in both spellings", async () => {
  const ui = await loadXml(`
    <Frame name="Short">${box(10, 20, 30, 40)}</Frame>
    <Frame name="Long"><Size><AbsDimension x="30" y="40"/></Size>
      <Anchors><Anchor point="BOTTOMLEFT"><Offset><AbsDimension x="10" y="20"/></Offset></Anchor></Anchors>
    </Frame>`);
  ui.expect("Short:GetRect()", 10, 20, 30, 40);
  ui.expect("Long:GetRect()", 10, 20, 30, 40);
});

test("setAllPoints is honoured for frames as for regions", async () => {
  const ui = await loadXml(`<Frame name="Player">${box(100, 600, 200, 100)}<Frames>
    <Frame setAllPoints="true"><Frames><Frame name="Inner" setAllPoints="true">
      ${layer('<Texture name="Mark"><Size x="2" y="2"/><Anchors><Anchor point="CENTER" x="50"/></Anchors></Texture>')}
    </Frame></Frames></Frame></Frames></Frame>`);
  ui.expect("Inner:GetRect()", 100, 600, 200, 100);
  ui.expect("Mark:GetCenter()", 250, 650);
});

test("a nested frame anchors to its container, inside a template too", async () => {
  const ui = await loadXml(`
    <Frame name="Panel" virtual="true"><Frames><Frame name="$parentBar">${box(5, 5, 10, 10)}</Frame></Frames></Frame>
    <Frame name="Real" inherits="Panel">${box(100, 200, 50, 50)}</Frame>`);
  ui.expect("RealBar:GetRect()", 105, 205, 10, 10);
});

test("a template built on another brings its base, and each later body overrides", async () => {
  const ui = await loadXml(`
    <Button name="Base" virtual="true" alpha="0.5"><Size x="10" y="20"/><HighlightTexture file="a\\b"/></Button>
    <Button name="Derived" inherits="Base" virtual="true"><Size x="30"/></Button>
    <Button name="Faint" virtual="true" alpha="0.25"/>
    <Button name="One" inherits="Derived"/>
    <Button name="Two" inherits="Derived, Faint"><Size y="5"/></Button>`);
  ui.expect("One:GetHighlightTexture():GetTexture(), One:GetAlpha(), One:GetSize()", "a\\b.tga", 0.5, 30, 20);
  ui.expect("Two:GetAlpha(), Two:GetSize()", 0.25, 30, 5);
  ui.expect("Base, Derived", undefined, undefined);
  assert.equal(ui.runtime.templates, ["Base", "Derived", "Faint"]);
});

test("$parent in a template names regions and nested frames after each real frame", async () => {
  const ui = await loadXml(`
    <ScrollFrame name="T" virtual="true">${layer('<Texture name="$parentBg"/>')}
      <Frames><Slider name="$parentScrollBar"/></Frames></ScrollFrame>
    <ScrollFrame name="A" inherits="T"/><ScrollFrame name="B" inherits="T"/>`);
  ui.expect("ABg:GetParent() == A, BBg:GetParent() == B, BScrollBar:GetParent() == B", true, true, true);
  ui.expect("TBg, TScrollBar", undefined, undefined);
});

test("an unnamed frame has no name to lend, though the region still belongs to it", async () => {
  const ui = await loadXml(`
    <Frame name="T" virtual="true"><Frames><Frame><Frames>
      <Frame>${layer('<FontString name="$parentName"/>')}</Frame>
    </Frames></Frame></Frames></Frame>
    <Frame name="Pet" inherits="T"/>`);
  ui.expect("Name, PetName:GetParent():GetName()", undefined, undefined);
  ui.expect("PetName:GetParent():GetParent():GetParent() == Pet", true);
});

test("$parent in a frame's anchor means the frame that holds it, from a template's root too", async () => {
  const ui = await loadXml(`
    <Button name="BesideApply" virtual="true"><Size x="10" y="10"/>
      <Anchors><Anchor point="LEFT" relativeTo="$parentApply" relativePoint="RIGHT"/></Anchors></Button>
    <Frame name="Video">${box(0, 0, 300, 300)}<Frames>
      <Button name="$parentApply">${box(50, 50, 10, 10)}</Button>
      <Button name="$parentCancel" inherits="BesideApply"/>
    </Frames></Frame>`);
  ui.expect("VideoCancel:GetRect()", 60, 50, 10, 10);
});

test("an anchor may name a frame that is made later, or follow parentKey fields", async () => {
  const ui = await loadXml(`
    <Frame name="Early"><Size x="10" y="10"/><Anchors><Anchor point="BOTTOMLEFT" relativeTo="Late"/></Anchors></Frame>
    <Frame name="Late">${box(70, 80, 100, 100)}${layer(`<Texture parentKey="icon">${box(5, 5, 9, 9)}</Texture>
      <Texture name="Rim"><Size x="1" y="1"/><Anchors><Anchor point="BOTTOMLEFT" relativeKey="$parent.icon"/></Anchors></Texture>`)}
    </Frame>`);
  ui.expect("Early:GetLeft(), Early:GetBottom(), Rim:GetLeft()", 70, 80, 75);
});

test("parentKey is any text, and is bound before the template applies", async () => {
  const ui = await loadXml(`
    <Frame name="T" virtual="true"><Frames><Frame>
      ${scripts("OnLoad", 'seen = self:GetParent():GetParent()["end"] == self:GetParent()')}</Frame></Frames></Frame>
    <Frame name="Owner">${layer('<Texture parentKey="icon"/><Texture parentArray="dots"/><Texture parentArray="dots"/>')}
      <Frames><Frame parentKey="end" inherits="T"/></Frames></Frame>`);
  ui.expect("seen, Owner.icon:GetObjectType(), #Owner.dots", true, "Texture", 2);
});

test("id is a whole number that can go into a name, and 0 when unset", async () => {
  const ui = await loadXml('<Frame name="A" id="3"/><Frame name="B"/>');
  ui.expect('"Party" .. A:GetID() .. B:GetID()', "Party30");
  ui.run("B:SetID(7)");
  ui.expect('B:GetID(), CreateFrame("Frame", nil, nil, nil, 9):GetID()', 7, 9);
});

test("OnLoad runs once and last, also when only a template has it", async () => {
  const ui = await loadXml(`
    <Frame name="T" virtual="true">${scripts("OnLoad", 'print("template", self:GetName(), self.late ~= nil)')}</Frame>
    <Frame name="Own" inherits="T">${scripts("OnLoad", 'print("own")')}
      <Frames><Frame>${scripts("OnLoad", 'print("child")')}</Frame></Frames></Frame>
    <Frame name="Bare" inherits="T">${layer('<Texture parentKey="late"/>')}</Frame>`);
  assert.equal(ui.printed, ["child", "own", "template Bare true"]);
});

test("a template declared in XML is usable from CreateFrame, and makes the same frame", async () => {
  const ui = await loadXml(`<Button name="T" virtual="true" text="Go">${box(1, 2, 3, 4)}
    ${layer('<Texture name="$parentBg"/>')}${scripts("OnLoad", "print(self:GetName())")}</Button>`);
  ui.run('CreateFrame("BUTTON", "Made", UIParent, "T")');
  ui.expect("MadeBg:GetParent() == Made, Made:GetText(), Made:GetRect()", true, "Go", 1, 2, 3, 4);
  assert.equal(ui.printed, ["Made"]);
});

test("a Font is a named set of settings; its base is copied first", async () => {
  const ui = await loadXml(`
    <Font name="Base" font="Fonts\\A.ttf" virtual="true"><FontHeight><AbsValue val="11"/></FontHeight><Color r="1" g="0" b="0"/></Font>
    <Font name="Tall" inherits="Base" virtual="true"><FontHeight val="20"/></Font>
    <Frame>${layer('<FontString name="A" inherits="Tall"/><FontString name="B" inherits="Tall"><Color b="1"/></FontString>')}</Frame>`);
  ui.expect("A:GetFont()", "Fonts\\A.ttf", 20, "");
  ui.expect("A:GetTextColor()", 1, 0, 0, 1);
  ui.expect("B:GetTextColor()", 0, 0, 1, 1);
  ui.expect("(select(2, Base:GetFont())), Base:GetObjectType()", 11, "Font");
});

test("the stock font objects carry a height and a colour", async () => {
  const ui = await loadXml(`<Frame>${layer('<FontString name="A" inherits="GameFontNormal"/>')}</Frame>`);
  ui.expect("(select(2, A:GetFont())), A:GetTextColor()", 12, 1, 0.82, 0, 1);
  ui.run("A:SetFontObject(GameFontDisableSmall)");
  ui.expect("(select(2, A:GetFont())), A:GetTextColor()", 10, 0.5, 0.5, 0.5, 1);
  ui.run('A:SetFont("x.ttf", 30) A:SetTextColor(0, 1, 0)');
  ui.expect("(select(2, A:GetFont())), A:GetTextColor()", 30, 0, 1, 0, 1);
});

test("a Texture's inherits names a template", async () => {
  const ui = await loadXml(`<Texture name="Glow" file="a\\glow.blp" alphaMode="ADD" virtual="true"/>
    <Frame>${layer('<Texture name="A" inherits="Glow"/>')}</Frame>`);
  ui.expect("A:GetTexture(), A:GetBlendMode()", "a\\glow.blp", "ADD");
});

test("button regions exist by name, on their implied layers, behind real setters and getters", async () => {
  const ui = await loadXml(`<Button name="B" text="Hi"><NormalFont style="GameFontGreen"/>
    <NormalTexture name="$parentFace" file="x\\n"/><HighlightTexture name="$parentGlow" file="x\\h"/>
    <ButtonText name="$parentNormalText"/></Button>`);
  ui.expect("(BGlow:GetDrawLayer()), (BNormalText:GetDrawLayer())", "HIGHLIGHT", "OVERLAY");
  ui.expect(
    "B:GetNormalTexture() == BFace, BNormalText:GetText(), BNormalText:GetTextColor()",
    true,
    "Hi",
    0.1,
    1,
    0.1,
    1,
  );
  ui.run('B:SetText("Bye") B:SetPushedTexture("x\\\\p") B:GetPushedTexture():SetVertexColor(0.5, 0.5, 0.5)');
  ui.expect("BNormalText:GetText(), B:GetPushedTexture():GetVertexColor()", "Bye", 0.5, 0.5, 0.5, 1);
});

test("a slider's range comes before its value, and its thumb is a region", async () => {
  const ui = await loadXml(`<Slider name="S" defaultValue="50" minValue="10" maxValue="90" valueStep="10">
    ${box(0, 0, 110, 10)}<ThumbTexture name="$parentThumb"><Size x="10" y="10"/></ThumbTexture>
    ${scripts("OnValueChanged", "print(value)")}</Slider>`);
  ui.expect("S:GetValue(), S:GetThumbTexture() == SThumb, (SThumb:GetCenter())", 50, true, 55);
  ui.tree.input.pointerDown(...ui.at(82, 5));
  ui.tree.input.pointerMove(...ui.at(500, 300));
  assert.equal(ui.printed, ["70", "90"]);
});

test("a backdrop and a status bar draw what XML and the setters say", async () => {
  const ui =
    await loadXml(`<StatusBar name="Bar" minValue="0" maxValue="8" defaultValue="2">${box(0, 0, 400, 40)}
    <Backdrop bgFile="x\\bg" edgeFile="x\\edge"><EdgeSize val="8"/></Backdrop>
    <BarTexture file="x\\bar"/><BarColor r="0" g="1" b="0"/></StatusBar>`);
  ui.run("Bar:SetBackdropColor(1, 0, 0)");
  const drawn = (image) => ui.tree.drawing.items.find((item) => item.image === image);
  assert.equal(drawn("x\\bg.tga").colors[0], [1, 0, 0, 1]);
  assert.ok(drawn("x\\edge.tga"));
  assert.equal(drawn("x\\bar.tga").colors[0], [0, 1, 0, 1]);
  assert.is(Math.round(ui.tree.toPixels(drawn("x\\bar.tga").corners[4], 0)[0]), 100);
});

test("mixins and key values are in place for a handler named by method", async () => {
  const ui =
    await loadXml(`<Script>Greeter = { Greet = function(self) print(self.word, self.times) end }</Script>
    <Frame mixin="Greeter"><KeyValues><KeyValue key="word" value="hi"/><KeyValue key="times" value="2" type="number"/></KeyValues>
    <Scripts><OnLoad method="Greet"/></Scripts></Frame>`);
  assert.equal(ui.printed, ["hi 2"]);
});

test("a file may declare more widgets than Lua allows locals", async () => {
  const ui = await loadXml(Array.from({ length: 300 }, (_, index) => `<Frame name="F${index}"/>`).join(""));
  ui.expect("F299:GetName()", "F299");
});

test("a bad element is reported with its line, and costs only itself", async () => {
  const ui = await loadFiles({
    "Test.xml": `<Ui>
      <Frame name="A" inherits="Nowhere"><Size x="wide" y="1"/>
        <Animations/>
        <Anchors><Anchor point="MIDDLE"/><Anchor point="TOP" relativeTo="Nobody"/></Anchors></Frame>
      <Minimap/>
      <Frame name="B"/></Ui>`,
  });
  assert.equal(
    ui.warnings.map((warning) => warning.slice(0, 50)),
    [
      "Test.xml:2: template Nowhere is absent",
      'Test.xml:2: <Size>: x="wide" is not a number',
      "Test.xml:3: <Animations>: this element is not supp",
      'Test.xml:4: <Anchor>: point="MIDDLE" is not one of',
      "Test.xml:5: <Minimap>: this element is not support",
      "Test.xml:4: frame Nobody is absent",
    ],
  );
  ui.expect("A:GetName(), B:GetName()", "A", "B");
});

test("a template that holds itself is reported, however fast it multiplies", async () => {
  const ui = await loadFiles({
    "Test.xml": `<Ui><Frame name="T" virtual="true"><Frames><Frame inherits="T"/><Frame inherits="T"/></Frames></Frame>
      <Frame inherits="T"/></Ui>`,
  });
  assert.match(ui.warnings.join("\n"), /Test.xml:1: <Frame>: frames are nested over 100 deep/);
  assert.match(ui.warnings.join("\n"), /over 20000 frames and regions/);
});

test.run();
