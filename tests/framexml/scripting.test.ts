import { test } from "uvu";
import * as assert from "uvu/assert";
import { box, loadFiles, loadXml, scripts } from "./support.ts";

const SMALL_LIMITS = { operations: 20_000, stringBytes: 1 << 16, memoryBytes: 1 << 26 };

test("inline handlers get their arguments by name", async () => {
  const ui = await loadXml(`<Button name="B">${box(0, 0, 50, 50)}<Scripts>
    <OnLoad>self:RegisterEvent("PING")</OnLoad>
    <OnUpdate>print("update", elapsed * 2)</OnUpdate>
    <OnClick>print("click", button, down)</OnClick>
    <OnMouseWheel>print("wheel", delta)</OnMouseWheel>
    <OnEvent>print(event, ...)</OnEvent></Scripts></Button>`);
  ui.tree.advance(0.25);
  ui.click(10, 10);
  ui.tree.input.wheel(...ui.at(10, 10), -3);
  ui.runtime.raise("PING", 1, "two");
  ui.runtime.raise("PONG");
  assert.equal(ui.printed, ["update 0.5", "click LeftButton false", "wheel -1", "PING 1 two"]);
});

test("an empty function attribute is no handler and no fault", async () => {
  const ui = await loadXml('<Frame name="A"><Scripts><OnMouseWheel function=""/></Scripts></Frame>');
  ui.expect('A:GetScript("OnMouseWheel")', undefined);
});

test("CDATA is taken verbatim, entities are decoded elsewhere, and comments are skipped", async () => {
  const ui = await loadXml(`<!-- <Frame name="No"/> --><Frame name='A'>
    ${scripts("OnLoad", 'print(1 &lt; 2, "&amp;") <![CDATA[print(1 < 2, "&amp;")]]>')}</Frame>`);
  assert.equal(ui.printed, ["true &", "true &amp;"]);
  ui.expect("No, A:GetName()", undefined, "A");
});

test("includes and scripts run in order, before any frame, and without regard to case", async () => {
  const ui = await loadFiles({
    "Addon/Addon.toc": "## Title: T\n# a comment\nMAIN.XML\nlast.lua",
    "addon/main.xml": `<Ui><Frame inherits="T"><Scripts><OnLoad function="Loaded"/></Scripts></Frame>
      <Include file="Parts\\Templates.xml"/><Script file="MovieFrame.lua"/></Ui>`,
    "addon/parts/templates.xml":
      '<Ui><Script file="../First.lua"/><Frame name="T" id="4" virtual="true"/></Ui>',
    "addon/first.lua": 'local name, shared = ... shared.word = "shared" print("first", name)',
    "addon/movieframe.lua": 'print("movie") function Loaded(self) print("frame", self:GetID()) end',
    "addon/last.lua": 'print("last", select(2, ...).word)',
  });
  assert.equal(ui.warnings, []);
  assert.equal(ui.printed, ["first Test", "movie", "frame 4", "last shared"]);
});

test("an include cycle is reported, and both files still load once", async () => {
  const ui = await loadFiles({
    "a.xml": '<Ui><Include file="b.xml"/><Script>print("a")</Script></Ui>',
    "b.xml": '<Ui>\n<Include file="A.xml"/><Script>print("b")</Script></Ui>',
  });
  assert.equal(ui.warnings, ["b.xml:2: include cycle: a.xml > b.xml > A.xml"]);
  assert.equal(ui.printed, ["b", "a"]);
});

test("a broken XML or Lua file gives its file and line, and costs only itself", async () => {
  const ui = await loadFiles({
    "a.toc": "bad.xml\nbad.lua\nthrows.lua\ninline.xml\ngood.lua",
    "bad.xml": "<Ui>\n<Frame>\n</Ui>",
    "bad.lua": "\nif then",
    "throws.lua": '\n\n\nerror("no")',
    "inline.xml": `<Ui>\n<Frame>\n<Scripts><OnLoad>\n<!-- a\nb -->\nlocal x = nil + 1</OnLoad></Scripts></Frame></Ui>`,
    "good.lua": 'print("good")',
  });
  const places = ui.warnings.map((warning) => warning.split(": ")[0]);
  assert.equal(places, ["bad.xml:3", "bad.lua:2", "throws.lua:4", "inline.xml:6"]);
  assert.equal(ui.printed, ["good"]);
});

test("what fails for want of an absent script is told in one warning", async () => {
  const calls = ["One", "Two", "Three"].map((name) => `<Frame>${scripts("OnLoad", `${name}()`)}</Frame>`);
  const ui = await loadFiles({ "a.xml": `<Ui><Script file="gone.lua"/>${calls.join("")}</Ui>` });
  assert.is(ui.warnings.length, 2);
  assert.is(ui.warnings[0], "a.xml:1: file gone.lua is absent");
  assert.match(ui.warnings[1], /^file gone.lua is absent, and 3 calls met nil, first a.xml:1: .*'One'/);
});

test("an unknown method is reported, not a silent no-op, and an unknown global is nil", async () => {
  const ui = await loadFiles({
    "a.lua": 'local frame = CreateFrame("Frame")\nframe:SetSparkle(1)\nprint("on")',
  });
  assert.is(ui.warnings.length, 1);
  assert.match(ui.warnings[0], /^a.lua:2: .*method 'SetSparkle'/);
  assert.equal(ui.printed, []);
  ui.expect("PartyFrame1Name, UIParent.SetValue", undefined, undefined);
});

test("a handler that fails every picture is reported once", async () => {
  const ui = await loadFiles({
    "a.lua": 'CreateFrame("Frame"):SetScript("OnUpdate", function() error("no") end)',
  });
  for (let picture = 0; picture < 5; picture++) ui.tree.advance(0.1);
  assert.equal(ui.warnings, ["a.lua:1: no"]);
});

test("all OnUpdate handlers share one budget, and passing it halts the scripts", async () => {
  const source = `for i = 1, 50 do
    CreateFrame("Frame"):SetScript("OnUpdate", function() for j = 1, 1000 do end print(i) end) end`;
  const ui = await loadFiles({ "a.lua": source }, { limits: SMALL_LIMITS });
  ui.tree.advance(0.1);
  const ran = ui.printed.length;
  assert.ok(ran > 0 && ran < 50, `${ran} ran`);
  assert.match(ui.runtime.halted, /^a.lua:2: stopped after 20,000 operations/);
  ui.tree.advance(0.1);
  assert.is(ui.printed.length, ran);
});

test("handlers that show and hide each other for ever end in an error", async () => {
  const ui = await loadFiles({
    "a.lua": `local frame = CreateFrame("Frame")
      frame:SetScript("OnShow", frame.Hide) frame:SetScript("OnHide", frame.Show) frame:Hide() print("on")`,
  });
  assert.match(ui.warnings.join(), /stack overflow|error in error handling/);
  assert.equal(ui.printed, ["on"]);
});

test("the bare globals exist", async () => {
  const ui = await loadXml("");
  ui.expect(
    'min(2, 1), ceil(1.2), floor(PI), strupper("a"), format("%03d", 7), sin(90)',
    1,
    2,
    3,
    "A",
    "007",
    1,
  );
  ui.expect('strtrim("  a b \\n"), strtrim("   "), strtrim("-a-", "-")', "a b", "", "a");
  ui.expect('strsplit(",", "a,,b")', "a", "", "b");
  ui.expect('strjoin("+", strsplit(" ", "a b c", 2)), next(wipe({ 1, x = 2 }))', "a+b c", undefined);
  ui.run("list = {} tinsert(list, 2) tinsert(list, 1) sort(list)");
  ui.expect("unpack(list)", 1, 2);
});

test("newproxy gives a userdata with a fresh metatable", async () => {
  const ui = await loadXml("");
  ui.run("a, b = newproxy(true), newproxy(true) getmetatable(a).__index = { x = 5 }");
  ui.expect(
    "type(a), a.x, newproxy(a).x, getmetatable(b).__index, getmetatable(newproxy())",
    "userdata",
    5,
    5,
    undefined,
    undefined,
  );
});

test("a slash command answers to each of its words, in any case", async () => {
  const ui = await loadFiles({
    "a.lua": 'SLASH_DEMO1, SLASH_DEMO2 = "/demo", "/D" SlashCmdList.DEMO = print',
  });
  assert.ok(ui.runtime.runSlashCommand("/DEMO  Show all "));
  assert.ok(ui.runtime.runSlashCommand("/d"));
  assert.not(ui.runtime.runSlashCommand("/demos"));
  assert.equal(ui.printed, ["Show all", ""]);
});

test("a plain frame lets the mouse through until EnableMouse; a click is for registered buttons", async () => {
  const ui =
    await loadXml(`<Button name="B">${box(0, 0, 50, 50)}${scripts("OnClick", "print(button)")}</Button>
    <Frame name="Cover" frameStrata="HIGH" setAllPoints="true"/>`);
  ui.click(5, 5);
  ui.click(5, 5, "right");
  ui.run('B:RegisterForClicks("RightButtonUp")');
  ui.click(5, 5, "right");
  ui.run("Cover:EnableMouse(true)");
  ui.click(5, 5, "right");
  assert.equal(ui.printed, ["LeftButton", "RightButton"]);
});

test("a movable frame follows a drag, which is not a click", async () => {
  const ui = await loadXml(`<Button name="B" movable="true">${box(100, 100, 50, 50)}<Scripts>
    <OnLoad>self:RegisterForDrag("LeftButton")</OnLoad><OnClick>print("click")</OnClick>
    <OnDragStart>self:StartMoving()</OnDragStart><OnDragStop>self:StopMovingOrSizing()</OnDragStop></Scripts></Button>`);
  const { input } = ui.tree;
  input.pointerDown(...ui.at(110, 110));
  input.pointerMove(...ui.at(120, 110));
  input.pointerUp(...ui.at(320, 160));
  input.pointerMove(...ui.at(500, 500));
  ui.expect("B:GetRect()", 300, 150, 50, 50);
  assert.equal(ui.printed, []);
});

test("SetPoint takes each of its short forms", async () => {
  const ui = await loadXml(
    `<Frame name="A">${box(100, 100, 50, 50)}</Frame><Frame name="B"><Size x="10" y="10"/></Frame>`,
  );
  const forms = { "5, 6": [5, 6], "A, 5, 6": [105, 106], '"A", "TOPRIGHT", 1, 1': [151, 151], A: [100, 100] };
  for (const [form, place] of Object.entries(forms)) {
    ui.run(`B:SetPoint("bottomleft", ${form})`);
    ui.expect("B:GetLeft(), B:GetBottom()", ...place);
  }
});

test("hooks, timers, edit boxes and the stock templates work from a script", async () => {
  const ui = await loadXml("");
  ui.run(`local check = CreateFrame("CheckButton", "Check", UIParent, "UICheckButtonTemplate")
    check:SetScript("OnClick", function(self) print(self:GetChecked()) end)
    check:HookScript("OnClick", function() print("hook") end)
    local edit = CreateFrame("EditBox", "Edit", UIParent, "InputBoxTemplate")
    edit:SetScript("OnEnterPressed", function(self) print(self:GetText()) end)
    C_Timer.After(1, function() print("late") Edit:SetFocus() end)`);
  ui.click(512, 384);
  for (let picture = 0; picture < 5; picture++) ui.tree.advance(0.6);
  ui.tree.input.text("typed");
  ui.tree.input.keyDown({ key: "Enter" });
  assert.equal(ui.printed, ["true", "hook", "late", "typed"]);
  assert.equal(ui.warnings, []);
});

test("a script reaches no frame but its own, and leaves none behind", async () => {
  const ui = await loadXml('<Frame name="Mine"/>');
  const hud = ui.tree.createFrame("Frame", { name: "ConsoleUI" });
  ui.expect("ConsoleUI, UIParent:GetParent()", undefined, undefined);
  assert.throws(() => ui.run('Mine:SetParent("ConsoleUI")'), /bad argument #1 to 'SetParent'/);
  ui.run("UIParent:Hide()");
  assert.ok(hud.visible && ui.tree.uiParent.visible);
  ui.runtime.dispose();
  assert.is(ui.tree.find("Mine"), undefined);
});

test("frames that would draw millions of pieces are cut off, and others still draw", async () => {
  const source = `for i = 1, 1000 do
    local frame = CreateFrame("Frame") frame:SetAllPoints() frame:SetBackdrop({ bgFile = "a", tile = true, tileSize = 1 })
  end`;
  const ui = await loadFiles({ "a.lua": source }, { context: -1 });
  ui.tree.createFrame("Frame").setStrata("HIGH").setAllPoints().createTexture().setImage("hud");
  assert.ok(ui.tree.drawing.items.length < 40_000);
  assert.is(ui.tree.drawing.items.at(-1).image, "hud");
  assert.match(ui.warnings[0], /draws over 30000 pieces/);
});

test.run();
