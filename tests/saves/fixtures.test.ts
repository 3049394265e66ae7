// Files that released versions wrote. They are never made again. No hash is expected, since rules may change.
import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { openBaseFiles } from "../../host-ts/cli/files/open-files.ts";
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { FORMAT_VERSION } from "../../host-ts/io/stored/container.ts";
import { Playback } from "../../host-ts/match/saves/playback.ts";
import { openStoredWorld, readStored, resumeStored } from "../../host-ts/match/saves/stored-match.ts";
import { platform } from "../support/scenario.ts";

const base = await openBaseFiles(undefined, () => {});

async function* noMaps() {}

async function load(name) {
  const stored = await readStored(name, readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
  const world = await openStoredWorld(stored, base, noMaps);
  return { stored, match: await resumeStored(stored, world, platform, { threads: 0 }) };
}

for (let version = 1; version <= FORMAT_VERSION; version++) {
  // `run duel --ai undead,nightelf --seconds 150 --save`
  test(`a save of version ${version} opens whole, and its computer players go on`, async () => {
    const { match } = await load(`${version}.wfsave`);
    const standing = () =>
      match.game.players.slice(0, 2).map(({ race, gold, lumber, alive }) => ({ race, gold, lumber, alive }));
    assert.is(match.tick, 150 * TICKS_PER_SECOND);
    assert.equal(standing(), [
      { race: "undead", gold: 340, lumber: 210, alive: 18 },
      { race: "nightelf", gold: 620, lumber: 90, alive: 18 },
    ]);
    await match.advance(90 * TICKS_PER_SECOND);
    for (const { alive } of standing()) assert.ok(alive > 18);
    assert.equal(match.script.errors.list, []);
  });

  // It starts in the second of three sleeps of a Lua script, which makes a unit before each.
  test(`a replay of version ${version} plays to its end`, async () => {
    const { stored, match } = await load(`${version}.wfreplay`);
    assert.is(match.game.players[0].alive, 2);
    const playback = await Playback.open(stored, match);
    await playback.advance(10 * TICKS_PER_SECOND);
    assert.equal([playback.isOver, match.tick, match.game.players[0].alive], [true, 160, 3]);
  });
}

test.run();
