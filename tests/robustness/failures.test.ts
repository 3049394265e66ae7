import { rejects } from "node:assert";
import { mock } from "node:test";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SECONDS_OF_SILENCE, ThreadFailure } from "../../host-ts/core/stepper.ts";
import { Match } from "../../host-ts/match/match.ts";
import { saveMatch } from "../../host-ts/match/saves/stored-match.ts";
import { flat, platform, scenario } from "../support/scenario.ts";

/** On two real workers. Where `isSilent`, nothing tells of one that ends, as in a browser. */
async function threaded(isSilent) {
  const threads = [];
  const spawnThread = (listener) => {
    threads.push(platform.spawnThread(isSilent ? { ...listener, onError() {} } : listener));
    return threads.at(-1);
  };
  const match = await Match.start(flat, { ...platform, spawnThread }, { seed: 1, armyUnits: 20, threads: 2 });
  await match.advance(2);
  return { match, threads };
}

test("a stepping worker or a helper that dies stops the match with the cause", async () => {
  for (const dying of [0, 1]) {
    const { match, threads } = await threaded(false);
    threads[dying].terminate();
    await rejects(match.advance(Infinity), /a simulation thread failed \(it ended with status/);
    await rejects(saveMatch(match), ThreadFailure);
    match.dispose();
  }
});

test("a worker that goes silent is given up, but not one that is only idle", async () => {
  mock.timers.enable({ apis: ["setInterval"] });
  try {
    const { match, threads } = await threaded(true);
    const wait = () => mock.timers.tick(SECONDS_OF_SILENCE * 1000);
    wait();
    await match.advance(1);
    threads[0].post = () => queueMicrotask(wait);
    await rejects(match.advance(1), /no answer for 10 seconds/);
    match.dispose();
  } finally {
    mock.timers.reset();
  }
});

test("a match that is late asks its worker once a tick, and still yields when it does not step", async () => {
  const { match, threads } = await threaded(false);
  const asked = [];
  const post = threads[0].post.bind(threads[0]);
  threads[0].post = (request) => {
    asked.push(request.kind);
    post(request);
  };
  const { stepper } = match.game.core;
  await match.advance(1);
  await stepper.sleep(0);
  assert.equal(asked, ["step"]);
  await stepper.sleep(0);
  assert.equal(asked, ["step", "sleep"]);
  match.dispose();
});

test("a tick that breaks off leaves a match that neither goes on nor is saved", async () => {
  const { match, game } = await scenario();
  game.hooks.tick.listen(() => {
    if (game.tick === 3) throw new Error("broken rule");
  });
  for (const attempt of [() => match.advance(5), () => match.advance(1), () => saveMatch(match)])
    await rejects(attempt, /broken rule/);
  assert.is(match.tick, 3);
});

test.run();
