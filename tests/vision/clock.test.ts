import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  isNight,
  setFalseTime,
  setTimeOfDay,
  setTimeOfDayScale,
  suspendTimeOfDay,
  timeOfDay,
} from "../../host-ts/game/clock.ts";
import { assertClose, realm } from "../support/realm.ts";

test("a match starts at 08:00, an hour takes 20 seconds, and night runs from 18:00 to 06:00", async () => {
  const field = await realm();
  const { game } = field;
  const turns = [];
  game.hooks.daylightChanged.listen((isDark) => turns.push([isDark, timeOfDay(game), game.tick / 32]));
  assert.is(timeOfDay(game), 8);
  await field.run(480);
  assert.equal(turns, [
    [true, 18, 200],
    [false, 6, 440],
  ]);
  assert.is(timeOfDay(game), 8);
});

test("the clock can be set, sped up and stopped, and nonsense leaves it a time of day", async () => {
  const field = await realm();
  const { game } = field;
  setTimeOfDay(game, 47);
  assert.equal([timeOfDay(game), isNight(game)], [23, true]);
  setTimeOfDayScale(game, 20);
  await field.run(2);
  assertClose(timeOfDay(game), 1, 1e-9);
  suspendTimeOfDay(game, true);
  await field.run(2);
  assertClose(timeOfDay(game), 1, 1e-9);
  suspendTimeOfDay(game, false);
  setTimeOfDayScale(game, Number.NaN);
  setTimeOfDay(game, Number.NaN);
  await field.run(1);
  assertClose(timeOfDay(game), 1, 1e-9);
});

test("a false night holds the clock, and the day goes on from where it was", async () => {
  const field = await realm();
  const { game } = field;
  setFalseTime(game, 30);
  await field.run(29);
  assert.equal([timeOfDay(game), isNight(game)], [0, true]);
  await field.run(1);
  assert.equal([timeOfDay(game), isNight(game)], [8, false]);
});

test.run();
