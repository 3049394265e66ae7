import { rejects } from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { openBaseFiles } from "../../host-ts/cli/files/open-files.ts";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { packSection, readSection } from "../../host-ts/io/stored/container.ts";
import { loadWorld } from "../../host-ts/match/load-world.ts";
import { Match } from "../../host-ts/match/match.ts";
import { Playback } from "../../host-ts/match/saves/playback.ts";
import { Recorder } from "../../host-ts/match/saves/recorder.ts";
import {
  openStoredWorld,
  readStored,
  resumeStored,
  saveMatch,
} from "../../host-ts/match/saves/stored-match.ts";
import { Realm } from "../support/realm.ts";
import { platform, worldOf } from "../support/scenario.ts";

const ignore = () => {};
const base = await openBaseFiles(undefined, ignore);
const [pack] = base.layers;
const duel = await worldOf("duel");
const OPTIONS = { seed: 3, armyUnits: 0, threads: 0, races: ["undead", "nightelf"] };

async function* noMaps() {}

async function load(bytes, files = base) {
  const stored = await readStored("test.wfsave", bytes);
  return {
    stored,
    match: await resumeStored(stored, await openStoredWorld(stored, files, noMaps), platform, { threads: 0 }),
  };
}

/** Every unit of both players does something, and halls train. */
function setToWork(match) {
  const realm = new Realm(match);
  const { units } = match.game;
  for (const unit of [...units.ownedBy(0), ...units.ownedBy(1)]) {
    const { trains, isBuilding } = units.definitionOf(unit);
    if (trains.length > 0) realm.order(unit, trains[0]);
    else if (!isBuilding) realm.order(unit, "attack", [0, 0]);
  }
}

const recorded = await Match.start(duel, platform, OPTIONS);
const recorder = new Recorder(recorded);
const hashes = new Map();
for (const turns of [100, 900, 3000, 300]) {
  setToWork(recorded);
  await recorded.advance(turns);
  hashes.set(recorded.turn, recorded.hash());
}
const replay = await recorder.write();

test("a save keeps the commands that were waiting, and the page's view", async () => {
  const match = await Match.start(duel, platform, OPTIONS);
  setToWork(match);
  const loaded = await load(await saveMatch(match, { camera: [1, 2] }));
  await Promise.all([match.advance(300), loaded.match.advance(300)]);
  assert.equal([loaded.match.hash(), loaded.stored.about.view], [match.hash(), { camera: [1, 2] }]);
});

test("a pack whose tables, library and maps have changed neither refuses a save nor changes it", async () => {
  const match = await Match.start(duel, platform, OPTIONS);
  const bytes = await saveMatch(match);
  const emptied = {
    name: pack.name,
    has: (path) => pack.has(path),
    read: async (path) => (pack.has(path) ? new Uint8Array(0) : undefined),
  };
  const { match: loaded } = await load(bytes, new FileSystem([emptied], ignore));
  const { match: again } = await load(await saveMatch(loaded), new FileSystem([emptied], ignore));
  for (const each of [match, again]) setToWork(each);
  await Promise.all([match.advance(300), again.advance(300)]);
  assert.is(again.hash(), match.hash());
});

test("a save that was played on an install asks for that install", async () => {
  const installWith = (gold) =>
    base.withLayer(
      memoryLayer(
        "install",
        new Map([["Units\\MiscGame.txt", new TextEncoder().encode(`[Misc]\nFoodCeiling=${gold}`)]]),
      ),
    );
  const world = await loadWorld(installWith(50), duel.sources.map, ignore);
  const match = await Match.start(world, platform, OPTIONS);
  const bytes = await saveMatch(match);
  await rejects(load(bytes), /test.wfsave: it was played on an install of the game, and none is mounted/);
  await rejects(load(bytes, installWith(60)), /rules differ/);
  assert.is((await load(bytes, installWith(50))).match.game.constants.number("FoodCeiling"), 50);
});

test("a replay plays to the same hashes, seeks both ways, and takes no commands", async () => {
  const { stored, match } = await load(replay);
  const playback = await Playback.open(stored, match);
  playback.noted.listen(assert.unreachable);
  for (const turn of [1000, 4300, 100, 4000]) {
    match.submit({ kind: "spawn", player: 0, unitTypeId: "hfoo", count: 1, x: 0, y: 0 });
    await playback.seek(turn);
    assert.is(match.hash(), hashes.get(turn), `turn ${turn}`);
  }
  await playback.advance(1000);
  assert.equal([playback.isOver, match.turn], [true, 4300]);
});

test("where the rules differ, a replay says so and carries on from its next snapshot", async () => {
  const { stored, match } = await load(replay);
  const playback = await Playback.open(stored, match);
  const notes = [];
  playback.noted.listen((text) => notes.push(text));
  match.game.players[0].gold++;
  await playback.advance(5000);
  assert.match(notes.join("\n"), /^30 s: .*rules differ.*\n120 s: .*carries on from a snapshot[^\n]*$/);
  assert.is(match.hash(), hashes.get(4300));
});

test("a save with a sound checksum and a wrong state is refused by name", async () => {
  const { stored } = await load(replay);
  const state = await readSection(stored, "state");
  const changes = [
    { core: { ...state.core, header: { ...state.core.header, SLOT_COUNT: Uint8Array.of(0, 0, 0, 127) } } },
    { core: { ...state.core, columns: { X: new Uint8Array(4) } } },
    { host: 7 },
    { script: [] },
  ];
  for (const change of changes) {
    const sections = new Map(stored.sections).set("state", await packSection({ ...state, ...change }));
    await rejects(
      resumeStored({ ...stored, sections }, duel, platform, { threads: 0 }),
      /^InputError: test.wfsave: the file is corrupt/,
    );
  }
});

/**
 * What `defineState` and its kin declare is saved with no more work. Any other field of the classes that hold a match
 * together must be in its snapshot or be made again from it, and then be named here.
 */
const FIELDS = {
  match:
    "timings tickEnded commandsTaken playerIds turn feed script failure marshal diagnostics commands turns isStepping isDisposed game world options",
  game: "core hooks rules missing objects footprints terrain roster units destructables watchedAreas fog states obstacles previous current",
  units: "game types statsBySlot statsByType pendingChanges typeIndices columns",
  destructables: "game all made forest decks revision notTrees bridges",
  script: "game map preloaded localPlayer stage errors threads engine hooks states",
};

test("no class of the match has grown a field that a save knows nothing of", () => {
  const { game, script } = recorded;
  const holders = { match: recorded, game, units: game.units, destructables: game.destructables, script };
  for (const [name, holder] of Object.entries(holders))
    assert.equal(
      Object.keys(holder).filter((key) => !FIELDS[name].split(" ").includes(key)),
      [],
      name,
    );
});

test("no module of the rules keeps a variable that outlasts a tick", () => {
  // These are back at rest whenever a tick ends, or count declarations.
  const atRest = ["worthless", "depth", "chainLength", "pickCount"];
  const variables = ["game", "ai", "match", "script/natives", "script/runtime"].flatMap((folder) => {
    const root = new URL(`../../host-ts/${folder}/`, import.meta.url);
    const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith(".ts"));
    return files.flatMap(
      (file) => readFileSync(new URL(file, root), "utf8").match(/(?<=^(?:export )?let )\w+/gm) ?? [],
    );
  });
  assert.equal(variables.sort(), atRest.sort());
});

test.run();
