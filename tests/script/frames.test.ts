import { test } from "uvu";
import * as assert from "uvu/assert";
import { openGrid, withGrid } from "../../benches/arena.ts";
import { takeSeat } from "../../benches/seat.ts";
import { assetPaths } from "../../host-ts/io/files/asset-names.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { imageFile } from "../../host-ts/ui/frames/skin.ts";
import { partsOf } from "../../host-ts/ui/stage/frames/built-frames.ts";
import { FramesView } from "../../host-ts/ui/stage/frames/frames-view.ts";
import { realm } from "../support/realm.ts";
import { corpusPath, corpusTests } from "../support/requirements.ts";
import { flat, worldOf } from "../support/scenario.ts";
import { lua, scripted } from "../support/script.ts";

const FILES = {
  "ui\\first.toc": "ui\\absent.fdf\nui\\first.fdf\nUI\\FrameDef\\Glue\\StandardTemplates.fdf\n",
  "ui\\first.fdf": `
    Frame "DIALOG" "Ask" { Width 0.3, Height 0.1, DialogOkButton "Yes", DialogCancelButton "No",
      Frame "TEXT" "Question" { Anchor TOP, Text "KEY_OK", }
      Frame "BUTTON" "Yes" { Width 0.1, Height 0.03, Anchor BOTTOMLEFT, }
      Frame "BUTTON" "No" { Width 0.1, Height 0.03, Anchor BOTTOMRIGHT, }
    }
    Frame "POPUPMENU" "Choice" INHERITS "EscMenuPopupMenuTemplate" { PopupMenuFrame "Choices",
      Frame "MENU" "Choices" { MenuItemHeight 0.02, MenuItem "one", -2, MenuItem "two", -2, }
    }`,
  "ui\\second.toc": "ui\\second.fdf\n",
  "ui\\second.fdf": 'Frame "FRAME" "Ask" { Width 0.5, Height 0.5, }',
};

const HELPERS = `
function say(...)
  local words = table.pack(...)
  for at = 1, words.n do
    words[at] = math.type(words[at]) == "float" and string.format("%.3f", words[at]) or tostring(words[at])
  end
  DisplayTextToPlayer(GetLocalPlayer(), 0, 0, table.concat(words, " "))
end
function ui() return BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0) end
function named(name, context) return BlzGetFrameByName(name, context or 0) end
function put(type, name, template, x, y, parent)
  local frame = BlzCreateFrameByType(type, name, parent or ui(), template, 0)
  BlzFrameSetSize(frame, 0.1, 0.04)
  BlzFrameSetAbsPoint(frame, FRAMEPOINT_CENTER, x, y)
  return frame
end
function watch(frame, ...)
  local trigger = CreateTrigger()
  for _, event in ipairs({...}) do BlzTriggerRegisterFrameEvent(trigger, frame, event) end
  TriggerAddAction(trigger, function()
    say(BlzFrameGetName(BlzGetTriggerFrame()), GetHandleId(BlzGetTriggerFrameEvent()), BlzGetTriggerFrameValue(),
      "<" .. BlzGetTriggerFrameText() .. ">", GetPlayerId(GetTriggerPlayer()))
  end)
end
`;

/** The HUD and the script's frames on a tree, with a pointer to work them. */
async function seated(played, world) {
  const { match, script } = played;
  const warnings = [];
  const seat = await takeSeat(match, world, (warning) => warnings.push(warning));
  const { tree } = seat;
  const send = (name, values) => match.submit({ kind: "input", player: 0, name, values });
  const view = new FramesView({ stage: script.stage, tree, files: script.preloaded, send });
  const show = () => {
    seat.frame(0.5);
    // What the script says would be in the picture, and fade.
    seat.hud.messages.clear();
    view.update();
  };
  const settle = async () => {
    await match.advance(2);
    show();
  };
  const middleOf = (name) => {
    const { left, right, bottom, top } = tree.find(name).rect;
    return [(left + right) / 2, (bottom + top) / 2];
  };
  const clickAt = (x, y) => {
    tree.input.pointerDown(x, y);
    tree.input.pointerUp(x, y);
    return settle();
  };
  show();
  const click = (name) => clickAt(...middleOf(name));
  return Object.assign(played, { tree, warnings, show, settle, middleOf, clickAt, click });
}

async function screenOf(main, functions = "") {
  const texts = Object.entries(FILES).map(([path, text]) => [path, Buffer.from(text)]);
  const field = withGrid(flat, openGrid(64));
  const files = flat.files.withLayer(memoryLayer("map", new Map(texts)));
  const world = {
    ...field,
    files,
    sources: { ...flat.sources, files },
    map: { ...field.map, info: flat.map.info },
  };
  const source = lua(`${HELPERS}\n${functions}\nfunction main()\n${main}\nend`);
  return seated(await scripted(source, { world }), world);
}

const edgesOf = ({ rect }) => [rect.left, rect.bottom, rect.right, rect.top].map((edge) => +edge.toFixed(4));
const textsOn = (tree) =>
  tree.drawing.frames.flatMap(({ frame }) =>
    [...frame.regions].map((region) => region.visible && region.text),
  );

test("templates load at once, and their copies are told apart by context", async () => {
  const game = await screenOf(`
    say(BlzCreateFrame("Ask", ui(), 0, 0), BlzLoadTOCFile("ui/FIRST.toc"), BlzLoadTOCFile("none.toc"))
    local first, second = BlzCreateFrame("Ask", ui(), 0, 1), BlzCreateFrame("Ask", ui(), 0, 2)
    BlzFrameSetText(named("Question", 2), "Sure?")
    say(BlzFrameGetText(named("Question", 2)), BlzFrameGetText(named("Question", 1)) ~= "Sure?", named("Question"))
    say(BlzFrameGetParent(named("Yes", 1)) == first, BlzFrameGetChildrenCount(first), BlzFrameGetChild(first, 3))
    BlzFrameSetLevel(named("Question", 1), 5)
    say(BlzFrameGetName(BlzFrameGetChild(first, 2)), BlzFrameGetWidth(first))
    BlzDestroyFrame(BlzCreateFrame("Ask", ui(), 0, 2))
    say(named("Ask", 2) == second)
    BlzFrameSetParent(first, named("Yes", 1))
    BlzFrameSetParent(second, first)
    BlzDestroyFrame(first)
    say(named("No", 2), BlzFrameGetWidth(second), BlzFrameGetChildrenCount(ui()))`);
  assert.equal(game.take(), [
    "nil true false",
    "Sure? true nil",
    "true 3 nil",
    "Question 0.300",
    "true",
    "nil 0.000 0",
  ]);
  assert.ok(game.match.missing.includes("frame ui\\first.toc:1: ui\\absent.fdf: not found"));
});

test("points place and stretch a frame, scale leaves screen places alone, and no point means unseen", async () => {
  const { tree, take } = await screenOf(`
    local scaled = put("BUTTON", "Scaled", "", 0.2, 0.4)
    BlzFrameSetScale(scaled, 2)
    local stretched = BlzCreateFrame("ScriptDialogButton", ui(), 0, 0)
    BlzFrameSetPoint(stretched, FRAMEPOINT_TOPRIGHT, scaled, FRAMEPOINT_BOTTOMRIGHT, 0.1, -0.05)
    BlzFrameSetAbsPoint(stretched, FRAMEPOINT_BOTTOMLEFT, 0, 0.2)
    BlzFrameSetPoint(stretched, FRAMEPOINT_TOPLEFT, scaled, FRAMEPOINT_BOTTOMLEFT, 0, 0)
    say(BlzFrameGetWidth(stretched), BlzFrameGetHeight(stretched))
    BlzFrameSetSize(BlzCreateFrameByType("BUTTON", "Lost", ui(), "", 0), 0.1, 0.1)
    BlzFrameSetAlpha(scaled, 300) say(BlzFrameGetAlpha(scaled), BlzConvertColor(255, 0, 1, 2))`);
  assert.equal(take(), ["0.300 0.160", `255 ${0xff000102 | 0}`]);
  assert.equal(edgesOf(tree.find("Scaled")), [0.1, 0.36, 0.3, 0.44]);
  assert.equal(edgesOf(tree.find("ScriptDialogButton")), [0.1, 0.2, 0.4, 0.36]);
  assert.ok(tree.find("Lost").rect.top < 0);
});

test("a later window covers all of an earlier one, until levels or a disabling say otherwise", async () => {
  const game = await screenOf(
    `local under = put("FRAME", "Under", "", 0.4, 0.4)
     watch(put("BUTTON", "Deep", "", 0.4, 0.4, put("FRAME", "", "", 0.4, 0.4, under)), FRAMEEVENT_CONTROL_CLICK)
     watch(put("BUTTON", "Over", "", 0.4, 0.4), FRAMEEVENT_CONTROL_CLICK)`,
    `function raise() BlzFrameSetLevel(named("Under"), 1) end
     function disable() BlzFrameSetEnable(named("Deep"), false) BlzFrameClick(named("Deep")) end`,
  );
  const hits = [];
  for (const step of [undefined, "raise", "disable"]) {
    if (step) game.call(step);
    game.show();
    await game.clickAt(0.4, 0.4);
    hits.push(...game.take());
  }
  assert.equal(hits, ["Over 1 0.000 <> 0", "Deep 1 0.000 <> 0", "Over 1 0.000 <> 0"]);
});

test("a button's glow lies over the icon that is laid on it", async () => {
  const { tree } = await screenOf(
    'put("BACKDROP", "Icon", "", 0.4, 0.4, put("BUTTON", "Slot", "IconButtonTemplate", 0.4, 0.4))',
  );
  assert.ok(tree.find("Slot").part("highlight").level > tree.find("Icon").level);
});

const CONTROLS = `
  BlzLoadTOCFile("ui\\\\first.toc")
  local ask = BlzCreateFrame("Ask", ui(), 0, 0)
  BlzFrameSetAbsPoint(ask, FRAMEPOINT_TOP, 0.4, 0.55)
  watch(ask, FRAMEEVENT_DIALOG_ACCEPT, FRAMEEVENT_DIALOG_CANCEL)
  watch(put("GLUECHECKBOX", "Box", "QuestCheckBox", 0.2, 0.4), FRAMEEVENT_CHECKBOX_CHECKED, FRAMEEVENT_CHECKBOX_UNCHECKED)
  watch(put("EDITBOX", "Name", "EscMenuEditBoxTemplate", 0.4, 0.4), FRAMEEVENT_EDITBOX_ENTER)
  watch(put("POPUPMENU", "Pick", "Choice", 0.6, 0.4), FRAMEEVENT_POPUPMENU_ITEM_CHANGED)
  local slider = put("SLIDER", "Amount", "StandardSliderTemplate", 0.4, 0.3)
  BlzFrameSetMinMaxValue(slider, 0, 10) BlzFrameSetStepSize(slider, 1)
  watch(slider, FRAMEEVENT_SLIDER_VALUE_CHANGED)
  local tip = put("TEXT", "Tip", "", 0.2, 0.3)
  BlzFrameSetText(tip, "|cffff0000<b>tip|r")
  BlzFrameSetTooltip(named("Box"), tip)`;
const READ = `function read()
  say(BlzFrameGetText(named("Name")), BlzFrameGetValue(named("Amount")), BlzFrameGetValue(named("Pick")),
    BlzFrameIsVisible(named("Tip")), BlzFrameGetWidth(named("Ask")))
end`;

async function fillIn(game) {
  await game.click("No");
  await game.click("Name");
  game.tree.input.text("A");
  await game.match.advance(1);
  // Typed before the first letter has come back.
  game.tree.input.text("l");
  game.show();
  game.tree.input.keyDown({ key: "Enter" });
  await game.click("Pick");
  await game.clickAt(0.6, 0.35);
  await game.clickAt(0.449, 0.3);
  await game.click("Box");
}

test("what the player does reaches triggers, and can be read back", async () => {
  const game = await screenOf(CONTROLS, READ);
  assert.equal(game.call("read"), [" 0.000 0.000 false 0.300"]);
  await fillIn(game);
  assert.equal(game.take(), [
    "Ask 14 0.000 <> 0",
    "Name 16 0.000 <Al> 0",
    "Pick 10 1.000 <> 0",
    "Amount 13 10.000 <> 0",
    "Box 7 0.000 <> 0",
  ]);
  assert.equal(game.call("read"), ["Al 10.000 1.000 true 0.300"]);
  assert.ok(textsOn(game.tree).includes("|cffff0000<b>tip|r"));
  await game.click("Yes");
  assert.equal(game.take(), ["Ask 15 0.000 <> 0"]);
  assert.not(game.tree.find("Tip").visible);
});

test("a script's own clicks and values come back as input, and false input is passed over", async () => {
  const game = await screenOf(
    `${CONTROLS} BlzFrameClick(named("Box")) BlzFrameSetValue(slider, 3.4) BlzFrameSetValue(slider, 99)`,
    READ,
  );
  assert.equal(game.take(), []);
  await game.settle();
  assert.equal(game.take(), ["Box 7 0.000 <> 0", "Amount 13 3.000 <> 0", "Amount 13 10.000 <> 0"]);
  assert.ok(game.tree.find("Box").checked);
  const [id] = [...game.script.stage.partsByName().scriptFrames.records].find(
    ([, { source }]) => source.recipe?.name === "Amount",
  );
  for (const values of [[], ["x", 13], [id + 9999, 13, 1], [id, 99], [id, 13, 4]])
    game.match.submit({ kind: "input", player: 1, name: "frame", values });
  await game.settle();
  assert.equal(game.call("read"), ["Amount 13 4.000 <> 1", " 10.000 0.000 false 0.300"]);
});

test("frames come back whole from a snapshot, with what was entered and what was destroyed", async () => {
  const game = await screenOf(
    `${CONTROLS}
     BlzDestroyFrame(named("Question"))
     BlzFrameSetTooltip(named("Box"), put("BACKDROP", "", "CheckListBox", 0.2, 0.3))
     BlzFrameSetParent(named("No"), ui())
     BlzFrameSetParent(ask, named("No"))
     BlzLoadTOCFile("ui\\\\second.toc")
     local log = put("TEXTAREA", "Log", "EscMenuTextAreaTemplate", 0.6, 0.25)
     for line = 1, 9 do BlzFrameAddText(log, "line " .. line) end`,
    `${READ} function wreck() BlzDestroyFrame(named("No")) BlzHideOriginFrames(true) BlzFrameSetText(named("Name"), "") end`,
  );
  await fillIn(game);
  await game.clickAt(0.05, 0.3);
  game.take();
  const picture = () => {
    game.show();
    game.show();
    return JSON.stringify(game.tree.drawing.items);
  };
  const [before, read, saved] = [picture(), game.call("read"), game.script.snapshot()];
  game.call("wreck");
  assert.is.not(picture(), before);
  game.script.restore(saved);
  assert.is(picture(), before);
  assert.equal(game.call("read"), read);
  assert.is(game.tree.find("Log").firstRow, 8);
  await game.click("Yes");
  assert.equal(game.take(), ["Ask 15 0.000 <> 0"]);
});

test("the console's frames can be hidden, moved and built on, and the HUD does not undo it", async () => {
  const game = await screenOf(`
    BlzHideOriginFrames(true)
    local minimap = BlzGetOriginFrame(ORIGIN_FRAME_MINIMAP, 7)
    BlzFrameSetVisible(minimap, true)
    BlzFrameClearAllPoints(minimap)
    BlzFrameSetSize(minimap, 0.1, 0.1)
    BlzFrameSetAbsPoint(minimap, FRAMEPOINT_TOPRIGHT, 0.8, 0.6)
    BlzFrameSetAbsPoint(BlzGetOriginFrame(ORIGIN_FRAME_HERO_BAR, 0), FRAMEPOINT_TOPLEFT, 0.3, 0.5)
    put("BUTTON", "Wide", "", -0.05, 0.3, named("ConsoleUIBackdrop"))
    say(BlzFrameIsVisible(named("ResourceBarGoldText")), BlzGetOriginFrame(ORIGIN_FRAME_COMMAND_BUTTON, 3) == named("CommandButton_3"))`);
  const { tree } = game;
  assert.equal(game.take(), ["false true"]);
  await game.settle();
  const names = ["ConsoleUI", "InventoryCover", "ResourceBarFrame", "MiniMapFrame"];
  assert.equal(
    names.map((name) => tree.find(name).visible),
    [false, false, false, true],
  );
  assert.equal(edgesOf(tree.find("MiniMapFrame")), [0.7, 0.5, 0.8, 0.6]);
  assert.is(edgesOf(tree.find("HeroBar"))[0], 0.3);
  assert.is(tree.input.hitTest(0.4, 0.05)?.name, undefined);
  assert.is(tree.input.hitTest(-0.05, 0.3)?.name, "Wide");
  assert.equal(game.warnings, []);
});

test("a script that makes frames without end meets a limit", async () => {
  const { errors } = await scripted(
    lua('function main() while true do BlzCreateFrameByType("FRAME", "", nil, "", 0) end end'),
    { cells: 64 },
  );
  assert.match(errors[0], "frames, which is the most");
});

test("the templates that maps build on are there, with every picture that they name", async () => {
  const templates = [
    "ScoreScreenTabButtonTemplate",
    "IconButtonTemplate",
    "ScoreScreenBottomButtonTemplate",
    "BrowserButton",
    "CheckListBox",
    "EscMenuBackdrop",
    "QuestButtonBaseTemplate",
    "QuestCheckBox",
  ];
  const { tree, match, warnings } = await screenOf(`
    for _, name in ipairs({"${templates.join('", "')}"}) do
      BlzFrameSetAbsPoint(BlzCreateFrame(name, ui(), 0, 0), FRAMEPOINT_CENTER, 0.4, 0.3)
    end
    BlzFrameSetTexture(put("BACKDROP", "Red", "", 0.1, 0.3), "ReplaceableTextures/TeamColor/TeamColor00.dds", 0, true)`);
  assert.equal([...match.missing.filter((entry) => entry.startsWith("frame ")), ...warnings], []);
  const regions = [...templates, "Red"].flatMap((name) => [tree.find(name), ...partsOf(tree.find(name))]);
  const images = regions
    .flatMap(({ backdrop, regions = [] }) => [
      backdrop?.background,
      backdrop?.edge,
      ...[...regions].map(({ look }) => look?.image),
    ])
    .filter(Boolean);
  assert.ok(images.length > templates.length);
  for (const image of images)
    assert.ok(
      assetPaths(imageFile(tree.skin(image) ?? image)).some((path) => flat.files.has(path)),
      image,
    );
});

test.run();

const corpusTest = corpusTests();

corpusTest("in icc-lua-fdf a hero is read about, turned down, and then picked", async () => {
  const world = await worldOf(corpusPath("maps/icc-lua-fdf-v28.w3x"));
  const played = await realm({ world });
  const { script, game } = played.match;
  const { tree, click, middleOf } = await seated(Object.assign(played, { script }), world);
  const before = game.players[0].alive;
  const quiet = textsOn(tree).filter(Boolean);
  tree.input.pointerMove(...middleOf("Priest_Button"));
  assert.is(textsOn(tree).filter(Boolean).length, quiet.length + 2, "the tooltip's title and text");
  await click("Priest_Button");
  await click("ConfirmCharacterCancelButton");
  assert.equal([tree.find("ConfirmCharacter"), game.players[0].alive], [undefined, before]);
  await click("Paladin_Button");
  await click("ConfirmCharacterOKButton");
  assert.equal([tree.find("HeroSelector"), game.players[0].alive], [undefined, before + 1]);
  assert.equal(script.errors.list, []);
});

corpusTest.run();
