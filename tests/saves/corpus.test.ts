// Every map plays by its script with no fault, and a save of it at a random tick goes on to the same hash.
import { readdirSync } from "node:fs";
import fc from "fast-check";
import * as assert from "uvu/assert";
import { openBaseFiles, openMapLayer } from "../../host-ts/cli/files/open-files.ts";
import { Match } from "../../host-ts/match/match.ts";
import {
  openStoredWorld,
  readStored,
  resumeStored,
  saveMatch,
} from "../../host-ts/match/saves/stored-match.ts";
import { corpusPath, corpusTests, hasCorpus } from "../support/requirements.ts";
import { platform, worldOf } from "../support/scenario.ts";

const test = corpusTests();
const base = await openBaseFiles(undefined, () => {});
const TURNS = 1600;
const maps = hasCorpus ? readdirSync(corpusPath("maps")) : ["a map"];
const turns = fc.sample(fc.noBias(fc.integer({ min: 1, max: TURNS - 1 })), {
  seed: 10,
  numRuns: maps.length,
});

for (const [index, name] of maps.entries()) {
  test(`${name} plays, and goes on alike from a save at turn ${turns[index]}`, async () => {
    const path = corpusPath(`maps/${name}`);
    const match = await Match.start(await worldOf(path), platform, { seed: index, armyUnits: 0, threads: 0 });
    await match.advance(turns[index]);
    const stored = await readStored("corpus.wfsave", await saveMatch(match));
    const world = await openStoredWorld(stored, base, async function* () {
      yield openMapLayer(path, base);
    });
    const loaded = await resumeStored(stored, world, platform, { threads: 0 });
    for (const each of [match, loaded]) await each.advance(TURNS - turns[index]);
    assert.is(loaded.hash(), match.hash());
    assert.equal([...match.script.errors.list, ...loaded.script.errors.list], []);
    assert.equal(
      match.missing.filter((entry) => entry.startsWith("native ")),
      [],
    );
    for (const each of [match, loaded]) each.dispose();
  });
}

test.run();
