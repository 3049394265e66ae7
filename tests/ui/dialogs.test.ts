import { test } from "uvu";
import * as assert from "uvu/assert";
import { createQuest, questsOf } from "../../host-ts/game/quests.ts";
import { Menus } from "../../host-ts/ui/dialogs/menus.ts";
import { createConsole } from "../../host-ts/ui/fdf/console-frames.ts";
import { FdfLibrary } from "../../host-ts/ui/fdf/library.ts";
import { Skins } from "../../host-ts/ui/fdf/skins.ts";
import { drawnTexts, screen } from "../frames/support.ts";
import { base, sitDown } from "./table.ts";

async function withMenus({ playerCount = 2 } = {}) {
  const table = await sitDown();
  const { controls, match, submit } = table;
  const { tree, warnings } = screen();
  const fdf = new FdfLibrary(tree, base);
  await createConsole(fdf, await Skins.load(base), "Human");
  const asked = [];
  const shell = {
    paused: false,
    speed: 1,
    fullScreen: false,
    restart: () => asked.push("restart"),
    quit: () => asked.push("quit"),
    tellAddons: (line) => asked.push(line) > 0,
  };
  const log = [];
  const menus = new Menus(controls, {
    ...{ fdf, shell, submit, game: match.game, player: 0, settings: controls.settings, mapName: "Flat" },
    players: Array.from({ length: playerCount }, (_, id) => ({ id, name: `Lord|r${id}` })),
    messages: { log, show: (text) => log.push(text) },
  });
  const middleOf = ({ rect }) => [(rect.left + rect.right) / 2, (rect.bottom + rect.top) / 2];
  return {
    ...table,
    ...{ tree, warnings, shell, asked, menus, log, middleOf },
    /** As the page does: the frames first, then the field. */
    type(code, { key = code, ...held } = {}) {
      if (!tree.input.keyDown({ code, key, shift: held.shift, ctrl: held.control }))
        table.press(code, { key, ...held });
      tree.advance(0);
    },
    push(target, button = "left") {
      const frame = typeof target === "string" ? tree.find(target) : target;
      tree.input.pointerDown(...middleOf(frame), button);
      tree.input.pointerUp(...middleOf(frame), button);
      tree.advance(0);
    },
    shows: (words) => drawnTexts(tree).join("").replaceAll(" ", "").includes(words.replaceAll(" ", "")),
  };
}

test("each key and each button of the bar opens its dialog, which keeps the keys until it is closed", async () => {
  const { type, push, menus, controls, spawn, warnings } = await withMenus();
  controls.selection.set(await spawn("hfoo", 0, 0));
  for (const [code, name, button] of [
    ["F9", "quests", "Quests"],
    ["F10", "menu", "Menu"],
    ["F11", "allies", "Allies"],
    ["F12", "log", "Chat"],
  ]) {
    type(code);
    type("KeyA", { key: "a" });
    assert.equal([menus.current, controls.orders.aiming], [name, undefined]);
    type(code);
    assert.is(menus.current, undefined);
    push(`UpperButtonBar${button}Button`);
    assert.is(menus.current, name);
    type("Escape");
  }
  assert.equal([menus.current, controls.selection.count, warnings], [undefined, 1, []]);
});

test("the menu pauses while it is open, and sets pause, speed and full screen, restarts and quits", async () => {
  const { type, push, shell, asked, menus, shows } = await withMenus();
  type("F10");
  push("OptionsButton");
  assert.ok(shell.paused);
  type("Escape");
  push("WarflowSpeedSlider");
  push("WarflowFullScreenButton");
  push("ReturnButton");
  assert.equal([shell.paused, shell.speed > 0.5 && shell.speed < 4, shell.fullScreen], [false, true, true]);

  type("F10");
  type("KeyM", { key: "ь" });
  assert.equal([shell.paused, menus.current, shows("Paused")], [true, undefined, true]);
  for (const code of ["F10", "Escape"]) type(code);
  assert.ok(shell.paused);
  type("Pause");
  for (let count = 0; count < 9; count++) type("Equal", { key: "+" });
  assert.equal([shell.paused, shell.speed], [false, 8]);

  for (const key of ["F10", "e", "r", "F10", "e", "q"]) type(key);
  assert.equal([asked, menus.current], [["restart", "quit"], undefined]);
});

test("a volume's slider and the mute keys change the settings at once", async () => {
  const { type, push, controls, shows, log } = await withMenus();
  type("KeyM", { key: "m", control: true });
  type("F10");
  push("OptionsButton");
  push("WarflowMusicVolumeSlider");
  push("WarflowMuteBox");
  const { musicVolume, isMuted, isMusicMuted } = controls.settings.options;
  assert.equal(
    [musicVolume, isMuted, isMusicMuted, shows("50%"), log],
    [0.5, true, true, true, ["Music is off."]],
  );
});

test("quest rows are copies of the template at its own pitch; they scroll, and follow the match", async () => {
  const { type, push, tree, match, shows, middleOf } = await withMenus();
  const ids = Array.from({ length: 5 }, (_, index) =>
    createQuest(match.game, {
      title: `Errand${index}`,
      description: `Story${index}`,
      isDiscovered: index !== 2,
    }),
  );
  createQuest(match.game, { title: "Disabled", isEnabled: false, isRequired: false });
  for (const [id] of questsOf(match.game))
    if (!ids.includes(id)) questsOf(match.game).get(id).isEnabled = false;
  type("F9");
  const list = tree.find("QuestMainContainer");
  const rows = [...list.children].filter(({ name }) => name === "QuestListItem");
  assert.is(rows.length, 3);
  assert.ok(Math.abs(rows[0].rect.top - rows[1].rect.top - 0.033) < 1e-9);
  assert.equal(["Story0", "Errand1", "Errand2", "Errand3", "Disabled"].map(shows), [
    true,
    true,
    false,
    false,
    false,
  ]);
  push(rows[2]);
  assert.ok(shows("Story0"));

  tree.input.wheel(...middleOf(list), -9);
  push(rows[2]);
  assert.equal(["Story4", "Errand0", "Failed"].map(shows), [true, false, false]);
  const quest = questsOf(match.game).get(ids[4]);
  quest.items.push({ description: "Find the ford", isCompleted: true });
  quest.isFailed = true;
  tree.advance(0);
  assert.ok(shows("Find the ford Done") && shows("Failed"));
});

test("the allies dialog changes nothing until Accept, and promises no more gold than there is", async () => {
  const { type, push, tree, match, play, log } = await withMenus({ playerCount: 3 });
  const { game } = match;
  game.players[0].gold = 250;
  const inRow = (name) => tree.find(name, 1);
  type("F11");
  push(inRow("AllyCheckBox"));
  push("AllianceCancelButton");
  await play(1);
  assert.ok(game.areEnemies(0, 2));

  type("F11");
  for (const name of ["GoldBackdrop", "AllyCheckBox", "UnitsCheckBox"]) push(inRow(name));
  assert.is(inRow("GoldText").text, "0");
  for (const button of ["left", "left", "left", "left", "right"]) push(inRow("GoldBackdrop"), button);
  push("AllianceAcceptButton");
  await play(1);
  assert.equal(
    [game.areEnemies(0, 1), game.areEnemies(0, 2), game.roster.controls(2, 0)],
    [true, false, true],
  );
  assert.equal([game.players[0].gold, game.players[2].gold, log.length], [100, 150, 3]);
});

test("chat goes through the match and stays text; a slash command reaches only the addons", async () => {
  const { type, tree, play, submit, log, asked, shows, controls } = await withMenus();
  for (const line of ["|cffff0000red|n", "/tally"]) {
    type("Enter");
    tree.input.text(line);
    type("Digit1", { key: "1" });
    type("Enter");
  }
  assert.equal([log, asked], [[], ["|cffff0000red|n", "/tally"]]);
  submit({ kind: "chat", player: 1, text: "secret", audience: "allies" });
  await play(1);
  type("F12");
  assert.equal([log.length, shows("Lord|r0: |cffff0000red|n")], [1, true]);
  type("Escape");

  type("Enter", { control: true });
  type("ArrowUp");
  assert.equal([tree.input.focused.text, shows("To allies:")], ["/tally", true]);
  type("Escape");
  assert.equal([tree.input.focused, shows("To allies:"), controls.isCovered], [undefined, false, false]);
});

test("a key is rebound by a click and a press, and the bar's label follows", async () => {
  const { type, push, tree, menus, shows, controls, warnings } = await withMenus();
  type("Slash", { key: "?", shift: true });
  const row = [...tree.find("WarflowKeysGame").children].find(
    (made) => made.find("WarflowKeyLabel").text === "Quests",
  );
  push(row.find("WarflowKeyButton"));
  type("Escape");
  push(row.find("WarflowKeyButton"));
  type("ShiftLeft", { key: "Shift" });
  type("F10");
  assert.equal([menus.current, shows("taken from “Menu”")], ["keys", true]);
  push("WarflowKeysGridBox");
  type("Escape");
  assert.ok(shows("Quests F10") && controls.settings.options.usesGrid);
  type("F10");
  assert.equal([menus.current, warnings], ["quests", []]);
});

test.run();
