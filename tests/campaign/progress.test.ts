import { test } from "uvu";
import * as assert from "uvu/assert";
import { noteVictory, openChaptersOf, stockCampaignsIn } from "../../host-ts/app/campaign/listed-campaign.ts";
import { ProgressBook } from "../../host-ts/app/campaign/progress.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { cacheState } from "../../host-ts/script/natives/basics/game-caches.ts";
import { campaignNews } from "../../host-ts/ui/stage/departures.ts";
import { builtInMapBytes } from "../support/map-files.ts";
import { jass, scripted } from "../support/script.ts";

const TALE = {
  key: "tale",
  title: "Tale",
  chapters: ["A.w3x", "B.w3x", "C.w3x"].map((mapPath) => ({ mapPath, visibleAtStart: false })),
};

function storeOf(records) {
  return {
    get: async (key) => structuredClone(records.get(key)),
    update: async (key, change) =>
      records.set(key, structuredClone(change(structuredClone(records.get(key))))),
  };
}

const win = (book, path) => book.change(TALE, (progress) => noteVictory(TALE, path, progress));
const openIn = async (book) => openChaptersOf(TALE, (await book.read(TALE)).progress);

test("a victory opens the next chapter for later visits, and two tabs add to each other", async () => {
  const store = storeOf(new Map());
  const [one, other] = [new ProgressBook(store), new ProgressBook(store)];
  assert.equal(await openIn(one), [0]);
  assert.equal(await Promise.all([win(one, "a.W3X"), win(other, "B.w3x")]), [undefined, undefined]);
  assert.equal(await openIn(new ProgressBook(store)), [0, 1, 2]);
});

test("a broken or newer record is reported and left alone, until the player erases it", async () => {
  const sound = { version: 1, won: new Set(), opened: new Map(), gameCaches: new Map() };
  const cases = [
    [null, /Tale.*is broken/],
    [{ ...sound, won: [] }, /is broken/],
    [{ ...sound, gameCaches: new Map([["hero", { Unit: 7 }]]) }, /is broken/],
    [{ ...sound, version: 2 }, /newer release/],
  ];
  for (const [record, words] of cases) {
    const records = new Map([["tale", record]]);
    const book = new ProgressBook(storeOf(records));
    assert.match((await book.read(TALE)).fault, words);
    assert.match(await win(book, "A.w3x"), words);
    assert.is(records.get("tale"), record);
    assert.equal(await openIn(book), [0, 1]);
    await book.erase(TALE);
    assert.equal([records.get("tale"), (await book.read(TALE)).fault], [sound, undefined]);
  }
});

test("where the browser cannot write, progress lasts for the visit", async () => {
  const book = new ProgressBook({
    ...storeOf(new Map()),
    update: () => Promise.reject(new Error("disk full")),
  });
  assert.match(await win(book, "A.w3x"), /disk full/);
  assert.equal(await openIn(book), [0, 1]);
});

test("a mission starts with the caches and chapters that it is given, and tells what it changes", async () => {
  const main = `local gamecache cache = InitGameCache("Tale.w3v")
call SayInteger(GetStoredInteger(cache, "m", "visits"))
call SayBoolean(IsCustomCampaignButtonVisibile(2))
call StoreInteger(cache, "m", "visits", GetStoredInteger(cache, "m", "visits") + 1)
call SaveGameCache(cache)
call ShowCustomCampaignButton(true, 2)
call SetMissionAvailableBJ(true, bj_MISSION_INDEX_H01)`;
  const first = await scripted(jass({ main }));
  assert.equal(first.take(), ["0", "false"]);
  assert.equal(campaignNews.take(first.script.stage), [
    { kind: "cache", name: "tale.w3v" },
    { kind: "chapter", chapter: 1, isOpen: true },
    { kind: "chapter", campaign: 1, chapter: 1, isOpen: true },
  ]);
  const carried = { gameCaches: cacheState(first.script).saved, openChapters: [0, 1] };
  // The second is a restart, which the first must not have changed.
  for (let round = 0; round < 2; round++)
    assert.equal((await scripted(jass({ main }), carried)).take(), ["1", "true"]);
});

test("an install's own campaigns are read in both forms of their list", async () => {
  const text = (...lines) => new TextEncoder().encode(lines.join("\n"));
  const map = await builtInMapBytes("flat");
  const files = new Map([
    [
      "UI\\CampaignStrings.txt",
      text("[Human]", 'Name="Old"', 'Title0="One"', 'Mission0="Dawn"', 'File0="First"'),
    ],
    [
      "UI\\CampaignStrings_exp.txt",
      text(
        "[Index]",
        'CampaignList="A","B"',
        "[B]",
        'Name="New"',
        'Mission0="One","Up, up","Maps\\Next.w3x"',
      ),
    ],
    ["Maps\\Campaign\\First.w3m", map],
    ["Maps\\Next.w3x", map],
  ]);
  const campaigns = await stockCampaignsIn(memoryLayer("install", files));
  assert.equal(
    campaigns.map(({ title, stockNumber, chapters: [first] }) => [
      title,
      stockNumber,
      first.heading,
      first.title,
    ]),
    [
      ["Old", 1, "One", "Dawn"],
      ["New", 6, "One", "Up, up"],
    ],
  );
  const { name } = await campaigns[1].mapAt("Maps\\Next.w3x").open();
  assert.equal(
    campaigns.map((campaign) => campaign.pathOf(name)),
    [undefined, "Maps\\Next.w3x"],
  );
});

test.run();
