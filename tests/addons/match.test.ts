import { test } from "uvu";
import * as assert from "uvu/assert";
import { createUnit, killUnit } from "../../host-ts/game/units/lifecycle.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { AddonArt } from "../../host-ts/ui/addons/addon-art.ts";
import { labelAddon } from "../../host-ts/ui/addons/addon-files.ts";
import { AddonHost } from "../../host-ts/ui/addons/addon-host.ts";
import { readBuiltInAddons } from "../../host-ts/ui/addons/built-in-addons.ts";
import { loadAlone } from "../../host-ts/ui/addons/load-alone.ts";
import { watchGame } from "../../host-ts/ui/addons/watch-game.ts";
import { FrameTree } from "../../host-ts/ui/frames/tree.ts";
import { Selection } from "../../host-ts/ui/selecting/selection.ts";
import { encodeFiles } from "../framexml/support.ts";
import { flat, scenario } from "../support/scenario.ts";

const [overview] = await readBuiltInAddons(flat.files);

function addon(name, source, fields = "") {
  const toc = `${name}/${name}.toc`;
  return labelAddon([toc], encodeFiles({ [toc]: `${fields}\nMain.lua`, [`${name}/Main.lua`]: source }));
}

function hostFor(play, stored = new Map()) {
  const tree = new FrameTree(assert.unreachable);
  const selection = new Selection(play.game);
  const variables = { read: (name) => stored.get(name), write: (name, text) => stored.set(name, text) };
  const host = new AddonHost({
    tree,
    game: watchGame(play.game, 0, selection),
    art: new AddonArt(),
    variables,
  });
  const texts = () => tree.drawing.items.flatMap((item) => item.text ?? []);
  return { tree, host, selection, texts, picture: () => tree.advance(1 / 32) };
}

function place(play, typeId, x, y, owner = 0) {
  return createUnit(play.game, { typeId, owner, x, y });
}

/** Each side has a hall that trains a worker, and a worker at a mine. */
async function twoBases() {
  const play = await scenario();
  const workers = [0, 1].map((player) => {
    const y = player * 6000 - 3000;
    Object.assign(play.game.players[player], { gold: 1000 + 500 * player, lumber: 100 });
    const hall = place(play, "htow", 0, y, player);
    const worker = place(play, "hpea", 300, y, player);
    play.order(worker, "smart", place(play, "ngol", 800, y, play.game.roster.neutralPassive));
    play.order(hall, "hpea");
    return worker;
  });
  return { play, workers };
}

const RECORDER = `local frame = CreateFrame("Frame")
  local sums = {}
  for _, event in ipairs({ "UNIT_TRAINED", "UNIT_DIED", "CONSTRUCTION_FINISHED", "INCOME" }) do frame:RegisterEvent(event) end
  frame:SetScript("OnEvent", function(_, event, id, count)
    sums[event .. " " .. id] = (sums[event .. " " .. id] or 0) + count
  end)
  SLASH_ASK1 = "/ask"
  function SlashCmdList.ASK(expression) print(load("return " .. expression, "ask", "t", setmetatable({ sums = sums }, { __index = _G }))()) end`;

test("an addon learns of the player's own economy and units, and of nobody else's", async () => {
  const { play, workers } = await twoBases();
  const { host, picture, texts, selection } = hostFor(play);
  await host.load(addon("Recorder", RECORDER));
  const ask = (expression) => {
    host.submit(`/ask ${expression}`);
    return texts().at(-1);
  };
  const builder = place(play, "hpea", -500, -3000);
  play.order(builder, "hhou", [-800, -3000]);
  await play.run(60, picture);
  for (const worker of workers) killUnit(play.game, worker);
  await play.run(0.1, picture);

  const own = play.game.players[0];
  assert.ok(own.gathered.gold > 0);
  assert.is(ask("GetResources()"), `${own.gold} ${own.lumber}`);
  assert.is(ask('sums["INCOME gold"], GetIncome()'), `${own.gathered.gold} ${own.gathered.gold} 0`);
  assert.is(
    ask('sums["UNIT_TRAINED hpea"], sums["UNIT_DIED hpea"], sums["CONSTRUCTION_FINISHED hhou"]'),
    "1 1 1",
  );
  assert.is(ask("GetFood()"), `2 ${own.foodMade}`);
  assert.is(
    ask("#GetUnitCounts(), GetUnitCounts()[2].id, GetUnitCounts()[2].count, floor(GetGameTime())"),
    "3 hpea 2 60",
  );
  selection.set([builder]);
  assert.is(ask("#GetSelection(), GetSelection()[1].isWorker, GetUnitTypeInfo('none')"), "1 true nil");
  assert.equal(host.statusOf("Recorder").faults, []);
});

test("an addon cannot change the match's hash", async () => {
  const meddler = `CreateFrame("Frame"):SetScript("OnUpdate", function()
    math.randomseed(math.random(1000))
    for name, value in pairs(_G) do
      if type(value) == "function" and name:find("^Get") then
        for _, id in ipairs({ "hkni", "ogru", "????" }) do
          local result = value(id)
          if type(result) == "table" then wipe(result[1] or result).count = 99 end
        end
      end
    end
  end)`;
  async function hashes(addons) {
    const { play } = await twoBases();
    const sides = [0, 1].map((player) =>
      [0, 1, 2].map((row) => place(play, "hfoo", player * 300, row * 80, player)),
    );
    const seen = [];
    const ui = addons.length > 0 ? hostFor(play) : undefined;
    for (const each of addons) await ui.host.load(each);
    for (let stretch = 0; stretch < 20; stretch++) {
      await play.run(2);
      ui?.selection.set(sides[stretch % 2]);
      ui?.tree.advance(2);
      seen.push(play.match.hash());
    }
    for (const { name } of addons) assert.equal(ui.host.statusOf(name).faults, []);
    return seen;
  }
  const plain = await hashes([]);
  assert.is(new Set(plain).size, plain.length);
  assert.equal(await hashes([overview, addon("Meddler", meddler)]), plain);
});

test("a broken or endless addon costs only itself", async () => {
  const play = await scenario();
  const { host, picture, texts, tree } = hostFor(play);
  await host.load(addon("Vandal", "CreateFrame, print, string.format = nil UIParent:Hide() oops()"));
  const cover =
    'local f = CreateFrame("Button") f:SetAllPoints() f:SetScript("OnUpdate", function() while true do end end)';
  await host.load(addon("Endless", cover));
  await host.load(overview);
  picture();
  picture();
  assert.match(host.statusOf("Vandal").faults[0], /^Vandal\\Main.lua:1: .*oops/);
  assert.ok(host.statusOf("Endless").stopped);
  assert.is(tree.input.hitTest(0.6, 0.3), undefined);
  assert.ok(texts().includes("0 units"));
});

test("Overview shows the army by type with its losses, and the income", async () => {
  const { play } = await twoBases();
  const { host, picture, texts, tree } = hostFor(play);
  await host.load(overview);
  const soldiers = [0, 1, 2, 3, 4, 5, 6].map((row) => place(play, "hfoo", -2000, row * 80));
  for (const soldier of soldiers.slice(0, 3)) killUnit(play.game, soldier);
  await play.run(20, picture);
  const name = play.game.objects.unit("hfoo").name;
  assert.equal(texts().slice(texts().indexOf(name)).slice(0, 3), [name, "-3", "4"]);
  assert.ok(texts().includes("6 units"));
  const images = tree.drawing.items.flatMap((item) => item.image ?? []);
  assert.ok(images.includes(play.game.objects.catalogs.unit.get("hfoo").path("uico", ".blp")));
  for (const image of new Set(images)) assert.ok(await flat.files.readAsset(image), image);
  assert.ok(texts().some((text) => /^\+[1-9]/.test(text)));
  assert.equal(host.statusOf("Overview").faults, []);

  host.submit("/OV");
  assert.equal(texts(), []);
  const { solves } = tree.layout;
  await play.run(1, picture);
  assert.is(tree.layout.solves, solves, "hidden, it lays nothing out");
});

test("saved variables come back before ADDON_LOADED, and those of a later version are left alone", async () => {
  const keeper = addon(
    "Keeper",
    `local frame = CreateFrame("Frame") frame:RegisterEvent("ADDON_LOADED")
    frame:SetScript("OnEvent", function()
      print(Kept and Kept.list[2], Kept and Kept.flag)
      Kept = { list = { "a", "b" }, flag = false, skipped = print }
    end)`,
    "## SavedVariables: Kept",
  );
  const play = await scenario();
  const stored = new Map();
  async function visit() {
    const { host, texts } = hostFor(play, stored);
    await host.load(keeper);
    const shown = texts();
    host.unloadAll();
    return shown;
  }
  assert.equal(await visit(), ["nil nil"]);
  assert.equal(await visit(), ["b false"]);
  stored.set("Keeper", '{"version":2}');
  assert.match((await visit())[0], "of version 2");
  assert.is(stored.get("Keeper"), '{"version":2}');
});

test("folders dropped together load after what they depend on, and share globals", async () => {
  const files = encodeFiles({
    "A/A.toc": "## RequiredDeps: Base\na.lua",
    "A/a.lua": "print(Shared)",
    "Base/Base.toc": "b.lua",
    "Base/b.lua": 'Shared = "from Base"',
  });
  const { host, texts } = hostFor(await scenario());
  await host.load(labelAddon(["A/A.toc", "Base/Base.toc"], files));
  assert.equal(texts(), ["from Base"]);
});

test("an addon that reads the game as it loads can be laid out without a match", async () => {
  const tree = new FrameTree(assert.unreachable);
  const warnings = [];
  await loadAlone(tree, memoryLayer("pack", overview.files), overview.tocs[0], (line) => warnings.push(line));
  assert.equal(warnings, []);
  assert.is(Math.round(tree.find("OverviewFrame").width), 220);
});

test.run();
