// Matches in which one thing is made larger by a factor, and all else stays the same.
import { loadNodePlatform } from "../host-ts/cli/core-platform.ts";
import { openBaseFiles } from "../host-ts/cli/files/open-files.ts";
import { TICKS_PER_SECOND } from "../host-ts/core/codes.ts";
import { memoryLayer } from "../host-ts/io/files/memory-layer.ts";
import { derivePathing } from "../host-ts/io/map/derive-pathing.ts";
import { TILE_SIZE } from "../host-ts/io/map/terrain.ts";
import { loadWorld, type World, withScript } from "../host-ts/match/load-world.ts";
import { Match, type MatchOptions } from "../host-ts/match/match.ts";
import { Recorder } from "../host-ts/match/saves/recorder.ts";
import { readStored, resumeStored, saveMatch } from "../host-ts/match/saves/stored-match.ts";
import type { ScriptFile } from "../host-ts/script/load-script.ts";
import { centredTerrain } from "../pack/maps/map-design.ts";
import { mapMembers } from "../pack/maps/map-members.ts";
import { placedUnit } from "../pack/maps/placed-unit.ts";
import { withTrees } from "./arena.ts";
import { Random } from "./fuzz/random.ts";
import { JASS_AT_WORK } from "./fuzz/samples/scripts-at-work.ts";

const USUAL = { tiles: 128, trees: 3000, triggers: 1000, minutes: 20 };
/** With room for ten times the trees. */
const FOREST_TILES = 256;
const ARMY_UNITS = 1000;
const TICKS_A_MINUTE = 60 * TICKS_PER_SECOND;
const NEUTRAL_PASSIVE = 15;
/** Of a belt of trees, and of the lane between two. */
const BELT_WIDTH = 12 * TILE_SIZE;
const MINE = { distance: 768, gold: 50_000 };
const TILESET = { tileset: "L", customTileset: true, groundTiles: ["Lgrs"], cliffTiles: ["CLgr"] };
const OPTIONS: MatchOptions = { seed: 1, armyUnits: 0, threads: 0, viewer: 0, fog: true };

/** Adds what the work costs to the label's figure. */
type Timer = <Result>(label: string, work: () => Result | Promise<Result>) => Promise<Result>;
/** Gives a match that is still running, for its memory to be measured. */
type Job = (factor: number, timed: Timer) => Promise<Match>;

const ignore = () => {};
const base = await openBaseFiles(undefined, ignore);
const platform = await loadNodePlatform();

/** Belts from west to east, nearest the middle first. The starts lie in the lane there. */
function placesOfTrees(tiles: number, count: number): number[][] {
  const lines = Array.from({ length: tiles - 2 }, (_, tile) => (tile + 1.5 - tiles / 2) * TILE_SIZE);
  const rows = lines
    .filter((y) => Math.round(Math.abs(y) / BELT_WIDTH) % 2 === 1)
    .sort((one, other) => Math.abs(one) - Math.abs(other));
  return rows.flatMap((y) => lines.map((x) => [x, y])).slice(0, count);
}

/** A level melee map with two starts, a mine at each, and belts of trees. */
async function loadField(tiles: number, trees: number, timed: Timer): Promise<World> {
  const terrain = centredTerrain(TILESET, tiles, tiles);
  const starts = [-1, 1].map((side) => ({ x: (side * tiles * TILE_SIZE) / 3, y: 0 }));
  const design = { name: "Field", description: "", margin: 0, melee: true, starts, terrain };
  const load = (members: Map<string, Uint8Array>) => loadWorld(base, memoryLayer("field", members), ignore);
  const bare = { ...design, pathing: derivePathing(terrain), doodads: [] };
  const { doodads } = withTrees(await load(mapMembers(bare)), placesOfTrees(tiles, trees)).map;
  if (doodads.length < trees) throw new Error(`There is room for only ${doodads.length} trees.`);
  const units = starts.map(({ x, y }) => ({
    ...placedUnit("ngol", NEUTRAL_PASSIVE, x - MINE.distance, y),
    gold: MINE.gold,
  }));
  const members = mapMembers({ ...bare, doodads: [...doodads], units });
  return timed("load", () => load(members));
}

async function playAndSave(world: World, options: Partial<MatchOptions>, minutes: number, timed: Timer) {
  const match = await timed("start", () => Match.start(world, platform, { ...OPTIONS, ...options }));
  await timed("play", () => match.advance(minutes * TICKS_A_MINUTE));
  const bytes = await timed("save", () => saveMatch(match));
  const stored = await readStored("scaled", bytes);
  (await timed("resume", () => resumeStored(stored, world, platform, { threads: 0 }))).dispose();
  const [error] = match.script?.errors.list ?? [];
  if (error) throw new Error(error);
  return match;
}

/** Each has a variable, an action and a timer of its own. */
function jassTriggers(count: number): ScriptFile {
  const numbers = Array.from({ length: count }, (_, number) => number);
  const functions = numbers.map(
    (number) => `function Act${number} takes nothing returns nothing
local location spot = Location(${number}, 0)
set count${number} = count${number} + R2I(GetLocationX(spot))
call SaveInteger(notes, ${number}, 0, count${number})
call RemoveLocation(spot)
endfunction
function Init${number} takes nothing returns nothing
local trigger own = CreateTrigger()
call TriggerRegisterTimerEvent(own, ${1 + (number % 7)}, true)
call TriggerAddAction(own, function Act${number})
endfunction`,
  );
  const lines = [
    ...[
      "globals",
      "hashtable notes = InitHashtable()",
      ...numbers.map((number) => `integer count${number} = 0`),
    ],
    ...["endglobals", ...functions, "function main takes nothing returns nothing"],
    ...[...numbers.map((number) => `call Init${number}()`), "endfunction"],
  ];
  return { file: "large.j", language: "jass", text: lines.join("\n") };
}

function luaTriggers(count: number): ScriptFile {
  const functions = Array.from(
    { length: count },
    (_, number) => `count${number} = 0
function Act${number}()
  local spot = Location(${number}, 0)
  count${number} = count${number} + R2I(GetLocationX(spot))
  RemoveLocation(spot)
end
function Init${number}()
  local own = CreateTrigger()
  TriggerRegisterTimerEvent(own, ${1 + (number % 7)}, true)
  TriggerAddAction(own, Act${number})
end`,
  );
  const main = `function main() for number = 0, ${count - 1} do _G["Init" .. number]() end end`;
  return { file: "large.lua", language: "lua", text: [...functions, main].join("\n") };
}

function scriptJob(write: (triggers: number) => ScriptFile): Job {
  return async (factor, timed) => {
    const world = withScript(
      await loadField(USUAL.tiles, 0, async (_, work) => work()),
      write(USUAL.triggers * factor),
    );
    await timed("compile", () => world.script?.load());
    return playAndSave(world, {}, 1, timed);
  };
}

export const SCALED_JOBS: Record<string, Job> = {
  async area(factor, timed) {
    const world = await loadField(Math.round((USUAL.tiles * Math.sqrt(factor)) / 2) * 2, USUAL.trees, timed);
    return playAndSave(world, { armyUnits: ARMY_UNITS }, 2, timed);
  },
  async trees(factor, timed) {
    const world = await loadField(FOREST_TILES, USUAL.trees * factor, timed);
    const match = await playAndSave(world, { occupants: ["computer", "computer"] }, 5, timed);
    const { destructables } = match.game;
    await timed("fell every tree", async () => {
      for (const tree of destructables.all) if (tree) destructables.kill(tree.widget);
      await match.advance(1);
    });
    return match;
  },
  jass: scriptJob(jassTriggers),
  lua: scriptJob(luaTriggers),
  /** As in the page: a command every tick, and each minute a save and the replay so far. */
  async length(factor, timed) {
    const world = withScript(await loadField(USUAL.tiles, 0, async (_, work) => work()), JASS_AT_WORK);
    const match = await Match.start(world, platform, OPTIONS);
    const recorder = new Recorder(match);
    const random = new Random("length");
    match.tickEnded.listen(() =>
      match.submit({ kind: "input", player: 0, name: "mouse", values: ["move", 0, random.below(999), 0] }),
    );
    for (let minute = 0; minute < USUAL.minutes * factor; minute++) {
      await timed("play", () => match.advance(TICKS_A_MINUTE));
      await timed("autosaves", () => saveMatch(match));
      await timed("replays", () => recorder.write());
    }
    return match;
  },
};
