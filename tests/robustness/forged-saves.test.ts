import { rejects } from "node:assert";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { packSection, readSection, writeContainer } from "../../host-ts/io/stored/container.ts";
import { decodeData } from "../../host-ts/io/stored/plain-data.ts";
import { Match } from "../../host-ts/match/match.ts";
import { Playback } from "../../host-ts/match/saves/playback.ts";
import { Recorder } from "../../host-ts/match/saves/recorder.ts";
import { readStored, resumeStored } from "../../host-ts/match/saves/stored-match.ts";
import { toStored } from "../../host-ts/match/saves/stored-state.ts";
import { realm } from "../support/realm.ts";
import { flat, platform } from "../support/scenario.ts";

const match = await Match.start(flat, platform, { seed: 1, armyUnits: 20, threads: 0, fog: true });
await match.advance(40);
const replay = await readStored("forged", await new Recorder(match).write());

async function resumeWith(changed) {
  const sections = new Map(replay.sections);
  for (const [name, data] of Object.entries(changed)) sections.set(name, await packSection(data));
  const stored = await readStored("forged", await writeContainer(sections));
  return { stored, match: await resumeStored(stored, flat, platform, { threads: 0 }) };
}

test("a value that the core would take for an address or the end of a loop is refused by name", () => {
  const forgeries = [
    ["columns", "X", Float32Array.of(Number.NaN)],
    ["columns", "Y", Float32Array.of(1e6)],
    ["columns", "MOBILITY", Int32Array.of(16)],
    ["columns", "DAMAGE_DICE", Int32Array.of(2 ** 30)],
    ["columns", "HELD_SIGHT", Int32Array.of(0xfffff)],
    ["columns", "NEXT_LONG_REQUEST", Int32Array.of(4001)],
    ["header", "FIRST_FREE", Int32Array.of(1)],
    ["header", "LIVING_COUNT", Int32Array.of(2 ** 30)],
    ["header", "FIELD_RECORDS", Int32Array.of(64, 0, 0, -1)],
  ];
  const sound = match.snapshot();
  for (const [part, name, words] of forgeries) {
    const snapshot = structuredClone(sound);
    snapshot.core[part][name].set(new Uint8Array(words.buffer));
    assert.throws(() => match.restore(snapshot), new RegExp(`^${name} holds a value that cannot be`));
  }
  match.restore(sound);
});

test("a state that would take for ever to hash is refused", async () => {
  const state = await toStored(match.snapshot());
  const doubled = (pair) => Array.from({ length: 50 }).reduce(pair, 0);
  await rejects(
    resumeWith({ state: { ...state, missing: doubled((half) => [half, half]) } }),
    /a list holds itself/,
  );
  for (const obstacles of [doubled((half) => ({ one: half, other: half })), [state.host]]) {
    state.host.game.obstacles = obstacles;
    await rejects(resumeWith({ state }), /forged: .*holds itself, or is too large/);
  }
});

test("a search for trees ends, however far off a state has put its centre", async () => {
  const { game } = await realm({ trees: [[0, 0]] });
  assert.equal(game.destructables.forest.within({ x: 1e20, y: 0 }, 10), []);
});

test("options beyond what a match can be started with are refused", async () => {
  for (const change of [{ scriptOperations: Infinity }, { viewer: -1 }, { races: ["elf"] }]) {
    const about = { ...replay.about, options: { ...replay.about.options, ...change } };
    await rejects(resumeWith({ about }), /forged: .*does not say what it holds/);
  }
});

test("a replay can neither be endless nor lead back to an earlier turn", async () => {
  const log = await readSection(replay, "log");
  const endless = await resumeWith({ log: { ...log, lastTurn: 2 ** 50 } });
  await rejects(Playback.open(endless.stored, endless.match), /forged: .*its log is not one/);
  const looping = await resumeWith({
    log: { ...log, lastTurn: 50, hashes: new Map([[45, "other"]]), snapshotTurns: [45] },
    "state 45": await readSection(replay, "state"),
  });
  await rejects((await Playback.open(looping.stored, looping.match)).advance(20), /turn 45 is of another/);
});

test("a text of more values than any match has is refused before it is parsed", () => {
  const bytes = Buffer.alloc(3 << 24, "[],");
  bytes.writeUInt32LE(bytes.length - 4);
  assert.throws(() => decodeData(bytes), /too many values/);
});

test.run();
