import { test } from "uvu";
import * as assert from "uvu/assert";
import { takeSeat } from "../../benches/seat.ts";
import { Menus } from "../../host-ts/ui/dialogs/menus.ts";
import { assertNumbers, drawnTexts } from "../frames/support.ts";
import { flat } from "../support/scenario.ts";
import { jass, scripted } from "../support/script.ts";

const SECOND = 32;

/** A script, with a player's HUD and menus on it. */
async function seated(parts) {
  const game = await scripted(jass(parts), { cells: 128, viewer: 0 });
  const { match, script } = game;
  const { tree, controls, hud, frame } = await takeSeat(match, flat, assert.unreachable);
  const inputs = [];
  match.game.hooks.input.listen(({ name }) => inputs.push(name));
  new Menus(controls, {
    ...{ fdf: hud.context.fdf, game: match.game, player: 0, players: [], mapName: "" },
    ...{ messages: hud.messages, settings: controls.settings, shell: { speed: 1 } },
    report: { errors: script.errors.list, missing: match.missing },
  });
  async function play(ticks = 1) {
    frame(0.1);
    await match.advance(ticks);
    frame(0.1);
    return game.take();
  }
  frame(0.1);
  return Object.assign(game, {
    ...{ tree, controls, hud, frame, inputs, play },
    shows: (words) => drawnTexts(tree).join("").replaceAll(" ", "").includes(words.replaceAll(" ", "")),
    push(name, context = 0) {
      const { left, right, bottom, top } = tree.find(name, context).rect;
      tree.input.pointerDown((left + right) / 2, (bottom + top) / 2);
      tree.input.pointerUp((left + right) / 2, (bottom + top) / 2);
    },
    press(code, key = code) {
      if (!tree.input.keyDown({ code, key }))
        controls.keyDown({ code, key, shift: false, control: false, seconds: 0 });
      controls.keyUp({ code, key });
    },
    clickGround(x, y) {
      const input = {
        ...controls.picker.pixelOfGround({ x, y }),
        button: "left",
        seconds: tree.clock.seconds,
      };
      controls.pointer.press(input);
      controls.pointer.release(input);
    },
  });
}

function on(registration, action) {
  return `set t = CreateTrigger()\ncall ${registration}\ncall TriggerAddAction(t, function ${action})`;
}

test("a dialog is answered once, by a click or a hotkey, and only by a player who was asked", async () => {
  const game = await seated({
    globals: "dialog d\nbutton easy\ntrigger t",
    functions: {
      Answer: "call SayBoolean(GetClickedButton() == easy)",
      Ask: "call DialogDisplay(Player(0), d, true)",
    },
    main: `set d = DialogCreate()
      call DialogSetMessage(d, "How hard?")
      set easy = DialogAddButton(d, "Easy", 0)
      call DialogAddButton(d, "Hard", 'H')
      ${on("TriggerRegisterDialogEvent(t, d)", "Answer")}
      call Ask()`,
  });
  assert.ok(game.shows("How hard? Easy Hard"));
  for (let id = 0x100000; id < 0x100400; id++)
    game.match.submit({ kind: "input", player: 1, name: "dialog", values: [id] });
  assert.equal(await game.play(), []);
  game.push("ScriptDialogButton", 0);
  game.push("ScriptDialogButton", 1);
  assert.equal(await game.play(), ["true"]);
  assert.not.ok(game.shows("How hard?"));
  game.call("Ask");
  await game.play();
  game.press("KeyH", "h");
  assert.equal(await game.play(), ["false"]);
});

test("boards, timers and quests show what the script says, and come back with a snapshot", async () => {
  const game = await seated({
    globals: "leaderboard l\nmultiboard m\ntimer clock\ntimerdialog w\nquest q",
    functions: {
      Folded: "call SayBoolean(IsMultiboardMinimized(m))",
      Wipe: "call DestroyLeaderboard(l)\ncall DestroyMultiboard(m)\ncall DestroyTimerDialog(w)",
    },
    main: `set l = CreateLeaderboard()
      call LeaderboardSetLabel(l, "Kills")
      call LeaderboardAddItem(l, "Red", 3, Player(0))
      call LeaderboardAddItem(l, "Blue", 70, Player(1))
      call LeaderboardSortItemsByValue(l, false)
      call LeaderboardSetItemValue(l, LeaderboardGetPlayerIndex(l, Player(0)), 4)
      call LeaderboardSetItemValue(l, 9, 5)
      call PlayerSetLeaderboard(Player(0), l)
      call LeaderboardDisplay(l, true)
      set m = CreateMultiboard()
      call MultiboardSetTitleText(m, "Lives")
      call MultiboardSetRowCount(m, 2147483647)
      call MultiboardSetRowCount(m, 2)
      call MultiboardSetColumnCount(m, 2)
      call MultiboardSetItemsValue(m, "x")
      call MultiboardSetItemValue(MultiboardGetItem(m, 1, 0), "y")
      call MultiboardSetItemValue(MultiboardGetItem(m, -1, 7), "z")
      call MultiboardDisplay(m, true)
      set clock = CreateTimer()
      call TimerStart(clock, 65, false, null)
      set w = CreateTimerDialog(clock)
      call TimerDialogSetTitle(w, "Wave")
      call TimerDialogDisplay(w, true)
      set q = CreateQuest()
      call QuestSetTitle(q, "Hold the gate")
      call QuestItemSetDescription(QuestCreateItem(q), "Until dawn")
      call DefeatConditionSetDescription(CreateDefeatCondition(), "The gate falls")`,
  });
  await game.play(2 * SECOND);
  const snapshot = game.match.snapshot();
  const shown = () => ["Kills", "Blue 70 Red 4", "x x y x", "1:03"].filter(game.shows).length;
  assert.is(shown(), 4);
  game.push("MultiboardMinimizeButton");
  assert.equal(game.call("Folded"), ["true"]);
  assert.equal([game.shows("Lives"), game.shows("x x y x")], [true, false]);
  game.call("Wipe");
  await game.play();
  assert.is(shown(), 0);
  game.match.restore(snapshot);
  await game.play();
  assert.is(shown(), 4);
  game.press("F9");
  for (const words of ["Hold the gate", "Until dawn", "The gate falls"]) assert.ok(game.shows(words), words);
});

test("a script hears of selections, and makes its own", async () => {
  const game = await seated({
    globals: "unit one\nunit other\ntrigger t",
    functions: {
      Picked: 'call Say("+" + I2S(GetUnitUserData(GetTriggerUnit())))',
      Dropped: 'call Say("-" + I2S(GetUnitUserData(GetTriggerUnit())))',
      Count:
        "call SayInteger(CountUnitsInGroup(GetUnitsSelectedAll(Player(0))))\ncall SayBoolean(IsUnitSelected(one, Player(0)))",
      Swap: "set other = CreateUnit(Player(0), 'hfoo', 300, 0, 0)\ncall SetUnitUserData(other, 2)\ncall SelectUnitSingle(other)",
      Lock: "call EnableSelect(false, true)",
    },
    main: `set one = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
      call SetUnitUserData(one, 1)
      call SetCameraPosition(0, 0)
      ${on("TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_SELECTED, null)", "Picked")}
      ${on("TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_DESELECTED, null)", "Dropped")}`,
  });
  for (const _ of ["once", "and again"]) {
    game.clickGround(0, 0);
    assert.equal(await game.play(), ["+1"]);
  }
  for (const _ of ["twice", "within one frame"]) game.controls.selection.set(game.controls.selection.units);
  assert.equal(await game.play(), ["+1", "+1"]);
  assert.equal(game.call("Count"), ["1", "true"]);
  game.call("Swap");
  assert.equal([...(await game.play()), ...(await game.play())], ["-1", "+2"]);
  assert.equal(game.call("Count"), ["1", "false"]);
  game.call("Lock");
  await game.play();
  game.clickGround(0, 0);
  assert.is(game.controls.selection.count, 0);
});

test("nothing is sent to a script that does not care, and its errors reach the console as plain text", async () => {
  const game = await seated({
    functions: { Fail: "call SayInteger(1 / GetPlayerId(Player(0)))" },
    main: "call CreateUnit(Player(0), 'hfoo', 0, 0, 0)\ncall SetCameraPosition(0, 0)",
  });
  game.clickGround(0, 0);
  assert.is(game.controls.selection.count, 1);
  await game.play();
  for (const key of ["ArrowUp", "Escape"]) game.press(key);
  await game.play();
  assert.equal(game.inputs, []);
  game.script.threads.start(game.script.engine.functionNamed("Fail"));
  game.match.game.missing.report("native", "|cffff0000Odd");
  game.frame(0.1);
  assert.ok(game.shows("1 script error"));
  game.push("WarflowScriptBadge");
  game.frame(0.1);
  assert.equal(["in Fail", "native |cffff0000Odd", "1 script error"].map(game.shows), [true, true, false]);
});

test("keys, the mouse, trackables and synchronised data reach their triggers", async () => {
  const game = await seated({
    globals: "trigger t",
    functions: {
      Skip: 'call Say("skip")\ncall BlzSendSyncData("other", "no")\ncall BlzSendSyncData("mine", "data")',
      Synced: "call Say(BlzGetTriggerSyncData())",
      Left: 'call Say("left")',
      Keyed: "call SayInteger(BlzGetTriggerPlayerMetaKey())",
      Clicked: "call SayInteger(R2I(BlzGetTriggerPlayerMouseX() / 100 + 0.5))",
      Hit: 'call Say("hit")',
      Force: 'call ForceUIKey("q")',
    },
    main: [
      on("TriggerRegisterPlayerEventEndCinematic(t, Player(0))", "Skip"),
      on('BlzTriggerRegisterPlayerSyncEvent(t, Player(0), "mine", false)', "Synced"),
      on("TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_ARROW_LEFT_UP)", "Left"),
      on("BlzTriggerRegisterPlayerKeyEvent(t, Player(0), OSKEY_Q, 1, true)", "Keyed"),
      on("TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_MOUSE_DOWN)", "Clicked"),
      on('TriggerRegisterTrackableHitEvent(t, CreateTrackable("plate.mdx", 300, 0, 0))', "Hit"),
      "call SetCameraPosition(0, 0)",
    ].join("\n"),
  });
  for (const key of ["Escape", "ArrowLeft", "ArrowRight"]) game.press(key);
  game.press("KeyQ", "q");
  assert.equal(await game.play(2), ["skip", "left", "data"]);
  game.hud.modifiers.shift = true;
  game.press("KeyQ", "Q");
  game.clickGround(100, 0);
  game.clickGround(300, 0);
  game.call("Force");
  assert.equal(await game.play(), ["1", "1", "3", "hit", "1"]);
  for (const name of ["key", "mouse", "sync", "selection", "trackable", "dialog"])
    for (const values of [[], ["down", Number.NaN, {}, 1e99], [-1, 0.5, "x"]])
      game.match.submit({ kind: "input", player: 0, name, values });
  assert.equal(await game.play(), []);
});

test("a script that reads the camera and the window hears of them only as input, and so reads the same with no page", async () => {
  const parts = {
    functions: {
      Look: `call SayReal(GetCameraEyePositionY())
        call SayInteger(BlzGetLocalClientWidth())
        call AdjustCameraField(CAMERA_FIELD_TARGET_DISTANCE, -40, 0.1)`,
    },
    main: "call TimerStart(CreateTimer(), 0.125, true, function Look)",
  };
  const [watched, unseen] = [await seated(parts), await scripted(jass(parts), { cells: 128, viewer: 0 })];
  const commands = new Map();
  watched.match.commandsTaken.listen((taken) => commands.set(watched.match.turn, taken));
  unseen.match.feed = () => commands.get(unseen.match.turn) ?? [];
  for (let round = 0; round < 8; round++) {
    watched.controls.rig.jumpTo({ x: 0, y: 70 * round });
    watched.controls.rig.resize(1000 + round, 600);
    await watched.play(3);
  }
  await unseen.match.advance(watched.match.turn);
  assert.ok(new Set(watched.said).size >= 10, `${watched.said}`);
  assert.equal(unseen.said, watched.said);

  const incurious = await seated({ main: "call PanCameraToTimed(500, 0, 1)" });
  for (let round = 0; round < 3; round++) await incurious.play(3);
  assert.equal(incurious.inputs, []);
});

test("the camera goes where the script says, in its time and within its bounds", async () => {
  const game = await seated({
    globals: "unit walker",
    functions: {
      Pan: `call PanCameraToTimed(1000, 200, 2)
        call SetCameraField(CAMERA_FIELD_ROTATION, 350, 2)
        call SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, 450, 2)`,
      Read: "call SayReal(GetCameraTargetPositionX())\ncall SayInteger(R2I(GetCameraField(CAMERA_FIELD_ROTATION) * bj_RADTODEG + 0.5))",
      Follow: `call ResetToGameCamera(0)
        set walker = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
        call IssuePointOrder(walker, "move", 0, 200)
        call SetCameraTargetController(walker, 50, 0, false)`,
      Bound: "call ResetToGameCamera(0)\ncall SetCameraBoundsToRect(Rect(-900, -900, -500, -500))",
    },
    main: "call SetCameraPosition(0, 200)",
  });
  const { camera } = game.controls.rig;
  const view = () => [camera.target[0], camera.target[1], camera.distance].map(Math.round);
  assert.equal(view(), [0, 200, 1650]);
  game.call("Pan");
  await game.play(SECOND);
  assert.equal(view(), [500, 200, 1050]);
  assert.equal(game.call("Read"), ["500.000", "40"], "it turns the shorter way");
  await game.play(2 * SECOND);
  assert.equal(view(), [1000, 200, 450]);
  game.controls.rig.jumpTo({ x: -250, y: 0 });
  await game.play();
  await game.play();
  assert.equal(game.call("Read"), ["-250.000", "350"], "the player has it again");
  game.call("Follow");
  await game.play(2 * SECOND);
  assert.ok(Math.hypot(camera.target[0] - 50, camera.target[1] - 200) < 20);
  assertNumbers([camera.heading], [Math.PI / 2]);
  game.call("Bound");
  await game.play();
  assert.equal(view(), [-500, -500, 1650]);
});

test("a cinematic takes the console and the controls, and gives them back", async () => {
  const game = await seated({
    functions: { End: "call ShowInterface(true, 0)\ncall EnableUserControl(true)" },
    main: `call CreateUnit(Player(0), 'Hpal', 0, 0, 0)
      call ShowInterface(false, 0)
      call EnableUserControl(false)
      call SetCinematicScene('hfoo', PLAYER_COLOR_BLUE, "Captain", "To arms", 1, 1)
      call Say(GetLocalizedString("QUESTS") + GetLocalizedString("no key") + I2S(GetLocalizedHotkey("KEY_OK")))`,
  });
  assert.equal(await game.play(), ["Questsno key79"]);
  assert.equal(["Captain To arms", "no key", "Menu F10"].map(game.shows), [true, true, false]);
  game.press("F1");
  assert.is(game.controls.selection.count, 0);
  assert.ok(game.tree.input.pointerDown(0.4, 0.3), "the world does not get the mouse");
  game.call("End");
  await game.play(SECOND);
  assert.equal(["To arms", "Menu F10"].map(game.shows), [false, true]);
  game.press("F1");
  assert.is(game.controls.selection.count, 1);
});

test("what is shown to one player alone leaves the hash as it is", async () => {
  const source = jass({
    globals: "multiboard m\nquest q\nunit u",
    main: `set m = CreateMultiboard()
      set q = CreateQuest()
      set u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
      if GetLocalPlayer() == Player(0) then
        call MultiboardSetItemValue(MultiboardGetItem(m, 0, 0), "mine")
        call CameraSetupApply(GetCurrentCameraSetup(), true, false)
        call QuestSetCompleted(q, true)
        call SelectUnit(u, true)
        call PingMinimap(0, 0, 1)
      endif`,
  });
  const hashes = [];
  for (const viewer of [0, 1]) hashes.push((await scripted(source, { cells: 64, viewer })).match.hash());
  assert.is(hashes[0], hashes[1]);
});

test("a button of the card glows at a script's word, and its press is told", async () => {
  const game = await seated({
    globals: "trigger t\ncommandbuttoneffect glow",
    functions: {
      Trains: 'call Say("train")\ncall DestroyCommandButtonEffect(glow)',
      Holds: 'call Say("hold")',
      Builds: 'call Say("menu")',
      Tags: 'call Say(ParseTags("<Agld,DataA1> gold"))',
    },
    main: `set glow = CreateCommandButtonEffect('Aque', UnitId2String('hfoo'))
      ${on("TriggerRegisterCommandEvent(t, 'Aque', UnitId2String('hfoo'))", "Trains")}
      ${on('TriggerRegisterCommandEvent(t, 0, "holdposition")', "Holds")}
      ${on("TriggerRegisterGameEvent(t, EVENT_GAME_BUILD_SUBMENU)", "Builds")}`,
  });
  const { card, selection } = game.controls;
  const slotOf = (id) => card.buttons().findIndex((button) => button?.id.startsWith(id));
  const glows = (id) =>
    [...game.tree.find(`CommandButton_${slotOf(id)}`).regions].some(
      ({ look, shown }) => shown && look?.image === "WarflowButtonRim",
    );
  async function pick(unit) {
    await game.play();
    selection.set([unit]);
    await game.play();
  }
  Object.assign(game.me, { gold: 1000, foodMade: 20 });
  await pick(game.place("hbar", [600, 0]));
  assert.equal([glows("hfoo"), glows("hrif")], [true, false]);
  game.push(`CommandButton_${slotOf("hfoo")}`);
  assert.equal([await game.play(), glows("hfoo")], [["train"], false]);
  await pick(game.place("hpea", [0, 0]));
  for (const id of ["CmdStop", "CmdHoldPos", "CmdBuild"]) card.pressSlot(slotOf(id), false);
  assert.equal(await game.play(), ["hold", "menu"]);
  assert.equal(game.call("Tags"), ["12500 gold"]);
});

test.run();
