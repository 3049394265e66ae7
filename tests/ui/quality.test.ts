import { test } from "uvu";
import * as assert from "uvu/assert";
import { QUALITY_LEVELS } from "../../host-ts/render/quality.ts";
import { QualityGovernor } from "../../host-ts/ui/settings/quality-governor.ts";
import { QUALITY_NAMES, Settings } from "../../host-ts/ui/settings/settings.ts";

const BEST = QUALITY_LEVELS.length - 1;

/** The level of each frame, on a machine whose frames take `frameMs[level]`. */
function play(governor, seconds, frameMs, { chosen = BEST, mayAdapt = true } = {}) {
  const levels = [];
  for (let elapsed = 0; elapsed < seconds * 1000; elapsed += frameMs[levels.at(-1)]) {
    levels.push(governor.levelFor(chosen, mayAdapt));
    governor.recordFrame(frameMs[levels.at(-1)]);
  }
  return levels;
}

function changesIn(levels) {
  return levels.filter((level, index) => level !== levels[index - 1]);
}

test("each level has a name, and only a level is taken as the option", () => {
  assert.is(QUALITY_NAMES.length, QUALITY_LEVELS.length);
  const settings = new Settings();
  const kept = [0, 2, -1, 1.5, 5, "2"].map((quality) => {
    settings.change({ quality });
    return settings.options.quality;
  });
  assert.equal(kept, [0, 2, BEST, BEST, BEST, BEST]);
});

test("quality steps down until frames are fast enough, and no further than the lowest", () => {
  assert.equal(changesIn(play(new QualityGovernor(), 60, [10, 25, 50, 70, 90])), [4, 3, 2, 1]);
  assert.equal(changesIn(play(new QualityGovernor(), 60, [900, 900, 900, 900, 900])), [4, 3, 2, 1, 0]);
});

test("a display held to 30 frames a second, a stall and a hidden tab cost no quality", () => {
  const governor = new QualityGovernor();
  for (const stallMs of [400, 600_000, 3000]) {
    play(governor, 2, Array(5).fill(1000 / 30));
    governor.recordFrame(stallMs);
  }
  assert.equal(changesIn(play(governor, 5, Array(5).fill(1000 / 30))), [BEST]);
});

test("quality comes back when the battle is over, but never above the one chosen", () => {
  const governor = new QualityGovernor();
  assert.is(play(governor, 10, [20, 60, 60, 60, 60], { chosen: 3 }).at(-1), 0);
  assert.equal(changesIn(play(governor, 90, Array(5).fill(16), { chosen: 3 })), [0, 1, 2, 3]);
});

test("a level that is always too slow is tried ever more seldom", () => {
  const tries = changesIn(play(new QualityGovernor(), 600, [16, 16, 16, 16, 50])).filter(
    (level) => level === 4,
  );
  // At the start, and then after 10, 20, 40, 80 and 160 seconds.
  assert.is(tries.length, 6);
});

test("a player can forbid it", () => {
  const levels = play(new QualityGovernor(), 20, Array(5).fill(100), { mayAdapt: false });
  assert.equal(changesIn(levels), [BEST]);
});

test.run();
