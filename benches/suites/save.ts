import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { MEBIBYTE } from "../../host-ts/io/bytes/size-limit.ts";
import { breathe } from "../../host-ts/io/stored/breathe.ts";
import { Match } from "../../host-ts/match/match.ts";
import { saveMatch } from "../../host-ts/match/saves/stored-match.ts";
import { median, sum } from "../../host-ts/match/statistics.ts";
import { type BenchCase, type BenchContext, caseOf, timed } from "../measure.ts";

/** By then the armies have met. */
const WARM_UP_TICKS = 20 * TICKS_PER_SECOND;
const ROUNDS = 9;
/** A shorter wait is the measuring loop's own. */
const SHORTEST_STRETCH_MS = 0.5;

/** The waits that anything else on this thread had while the work went on. */
async function stretchesOf(work: () => Promise<unknown>): Promise<number[]> {
  const stretches = [0];
  let isDone = false;
  let lastMs = performance.now();
  const working = work().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await breathe();
    const nowMs = performance.now();
    if (nowMs - lastMs >= SHORTEST_STRETCH_MS) stretches.push(nowMs - lastMs);
    lastMs = nowMs;
  }
  await working;
  return stretches;
}

/** A battle's save, from the copy of its state to the file's bytes. */
export async function benchSaves({ maps, platform, units, onProgress }: BenchContext): Promise<BenchCase[]> {
  const name = `save: ${units} units, the longest stretch`;
  await onProgress(name);
  const match = await Match.start(maps[0].world, platform, { seed: 1, armyUnits: units, threads: 0 });
  await match.advance(WARM_UP_TICKS);
  let bytes = 0;
  const save = async () => {
    bytes = (await saveMatch(match)).length;
  };
  const first = await stretchesOf(save);
  const rounds: number[][] = [];
  const hashes: number[] = [];
  while (rounds.length < ROUNDS) {
    await match.advance(1);
    rounds.push(await stretchesOf(save));
    hashes.push(timed(() => match.hash()));
  }
  const alive = sum(match.game.players.map((player) => player.alive));
  match.dispose();
  return [
    caseOf(
      name,
      { ours: rounds.map((stretches) => Math.max(...stretches)) },
      {
        "ms of all stretches": median(rounds.map(sum)),
        "longest ms of a match's first save": Math.max(...first),
        "ms of a replay's hash": median(hashes),
        MiB: bytes / MEBIBYTE,
        "% alive": (100 * alive) / units,
      },
    ),
  ];
}
