import type { Command } from "commander";
import { TICKS_PER_SECOND, UNIT_CAPACITY } from "../../core/codes.ts";
import type { Match } from "../../match/match.ts";
import { resultOf } from "../../match/results.ts";
import { Recorder } from "../../match/saves/recorder.ts";
import { saveMatch } from "../../match/saves/stored-match.ts";
import { spreadOf, sum } from "../../match/statistics.ts";
import { plainText } from "../../ui/wording/plain-text.ts";
import { checkWritable, writeWhole } from "../files/stored-files.ts";
import { printable, printableJson } from "../terminal/printing.ts";
import { ProgressLine } from "../terminal/progress-line.ts";
import { formatMilliseconds } from "../terminal/table.ts";
import { addHeadlessOptions, type HeadlessOptions, playHeadless } from "./headless.ts";

const MOST_MESSAGES = 100_000;
/** In characters, over all messages. */
const MOST_MESSAGE_TEXT = 20_000_000;
const OUT_OF_SLOTS = `some units were not made, or had to wait: a match holds at most ${UNIT_CAPACITY}`;

interface RunOptions extends HeadlessOptions {
  readonly save?: string;
  readonly record?: string;
}

function reportOn(
  match: Match,
  tickTimes: readonly number[],
  errors: readonly string[],
  messages: readonly string[],
) {
  const { players } = match.game;
  const inPlay = players.filter(({ id, alive, kills }) => match.playerIds.includes(id) || alive + kills > 0);
  return {
    ticks: match.tick,
    hash: match.hash(),
    units: sum(players.map((player) => player.alive)),
    kills: sum(players.map((player) => player.kills)),
    messages,
    errors: [...(match.script?.errors.list ?? []), ...errors],
    missing: match.missing,
    players: inPlay.map(({ id, gold, lumber, alive, kills }) => ({
      id,
      gold,
      lumber,
      units: alive,
      kills,
      result: resultOf(match, id),
    })),
    tickMs: spreadOf(tickTimes),
  };
}

function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join("\n");
}

function describe(report: ReturnType<typeof reportOn>): string {
  const { p50, p99 } = report.tickMs;
  const armies = report.players.filter(({ units, kills, result }) => units + kills > 0 || result);
  return [
    `${report.ticks} ticks (${report.ticks / TICKS_PER_SECOND} s of game time), hash ${report.hash}`,
    `${report.units} units alive, ${report.kills} killed`,
    ...armies.map(
      ({ id, units, kills, result }) =>
        `  player ${id}: ${units} alive, ${kills} kills${result ? `, ${result}` : ""}`,
    ),
    `tick: ${formatMilliseconds(p50)} ms median, ${formatMilliseconds(p99)} ms at the 99th percentile`,
    ...report.errors.map((error) => `error: ${printableLines(error)}`),
    ...(report.missing.length > 0 ? [`missing: ${printable(report.missing.join(", "))}`] : []),
  ].join("\n");
}

async function run(map: string, options: RunOptions): Promise<void> {
  const { save, record } = options;
  for (const path of [save, record]) if (path !== undefined) checkWritable(path);
  let recorder: Recorder | undefined;
  const tickTimes: number[] = [];
  const errors: string[] = [];
  const messages: string[] = [];
  const progress = new ProgressLine();
  let textLeft = MOST_MESSAGE_TEXT;
  const hear = (text: string) => {
    textLeft -= text.length;
    if (textLeft < 0 || messages.length >= MOST_MESSAGES) return;
    messages.push(text);
    if (options.json) return;
    progress.clear();
    console.log(printable(plainText(text)));
  };
  const afterTick = ({ timings, game, tick, script }: Match) => {
    tickTimes.push(timings.total);
    progress.show(tick / TICKS_PER_SECOND);
    // A script may put a unit anywhere.
    const trespassers = errors.length === 0 && !script ? game.core.calls.countTrespassers() : 0;
    if (trespassers > 0) errors.push(`tick ${tick}: ${trespassers} units are inside blocked cells`);
  };
  await playHeadless(map, options, {
    afterTick,
    watchScript: (script) => script.hooks.shown.listen(hear),
    started(started) {
      if (record !== undefined) recorder = new Recorder(started);
      started.game.hooks.outOfSlots.listen(() => {
        if (!errors.includes(OUT_OF_SLOTS)) errors.push(OUT_OF_SLOTS);
      });
    },
    async ended(match) {
      progress.clear();
      const report = reportOn(match, tickTimes, errors, messages);
      if (save !== undefined) writeWhole(save, await saveMatch(match));
      if (record !== undefined && recorder) writeWhole(record, await recorder.write());
      console.log(options.json ? printableJson(report) : describe(report));
    },
  });
}

export function addRunCommand(program: Command): void {
  const command = program.command("run").description("play a map with no screen, as fast as it will go");
  addHeadlessOptions(command, { units: 0 })
    .option("--save <file>", "save the match where it stops")
    .option("--record <file>", "write its replay")
    .action(run);
}
