import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { CORPUS_FOLDER } from "../../benches/corpus.ts";

/** `test` where the thing is present. Where it is absent, tests skip and say so; in CI that is a failure. */
export function testNeeding(what, present) {
  if (present) return test;
  if (process.env.CI) throw new Error(`CI must run the tests that need ${what}`);
  console.log(`Skipping the tests that need ${what}.`);
  // Still able to `run`, so that a file may use it in place of `test` throughout.
  return Object.assign((name) => test.skip(name), { run: test.run, before: () => {}, after: () => {} });
}

export const hasCorpus = existsSync(CORPUS_FOLDER);

export function corpusTests() {
  return testNeeding("the corpus of real files (set WARFLOW_CORPUS to its folder)", hasCorpus);
}

export function corpusPath(path) {
  return join(CORPUS_FOLDER, path);
}

/** Expected values by corpus path; empty where the corpus is absent. */
export function corpusExpected(kind) {
  return hasCorpus ? JSON.parse(readFileSync(corpusPath(`expected/${kind}.json`), "utf8")).files : {};
}
