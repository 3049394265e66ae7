import type { Command } from "commander";
import { TICKS_PER_SECOND } from "../core/codes.ts";
import type { Match } from "../match/match.ts";
import { spreadOf, sum } from "../match/statistics.ts";
import { addHeadlessOptions, type HeadlessOptions, playHeadless } from "./headless.ts";
import { formatMilliseconds } from "./table.ts";
import { printable, printableJson } from "./terminal.ts";

const DEFAULT_SECONDS = 60;

function reportOn(match: Match, tickTimes: readonly number[], errors: readonly string[]) {
  const { players } = match.game;
  const inPlay = players.filter(({ id, alive, kills }) => match.playerIds.includes(id) || alive + kills > 0);
  return {
    ticks: match.tick,
    hash: match.hash(),
    units: sum(players.map((player) => player.alive)),
    kills: sum(players.map((player) => player.kills)),
    // Only a map's script shows messages or ends the game, and none is run yet.
    messages: [],
    errors,
    missing: match.missing,
    players: inPlay.map(({ id, gold, lumber, alive, kills }) => ({
      id,
      gold,
      lumber,
      units: alive,
      kills,
      result: null,
    })),
    tickMs: spreadOf(tickTimes),
  };
}

function describe(report: ReturnType<typeof reportOn>): string {
  const { p50, p99 } = report.tickMs;
  const armies = report.players.filter(({ units, kills }) => units + kills > 0);
  return [
    `${report.ticks} ticks (${report.ticks / TICKS_PER_SECOND} s of game time), hash ${report.hash}`,
    `${report.units} units alive, ${report.kills} killed`,
    ...armies.map(({ id, units, kills }) => `  player ${id}: ${units} alive, ${kills} kills`),
    `tick: ${formatMilliseconds(p50)} ms median, ${formatMilliseconds(p99)} ms at the 99th percentile`,
    ...report.errors.map((error) => `error: ${error}`),
    ...(report.missing.length > 0 ? [`missing: ${printable(report.missing.join(", "))}`] : []),
  ].join("\n");
}

async function run(map: string, options: HeadlessOptions): Promise<void> {
  const tickTimes: number[] = [];
  const errors: string[] = [];
  const match = await playHeadless(map, options, ({ timings, game, tick }) => {
    tickTimes.push(timings.total);
    const trespassers = errors.length === 0 ? game.core.calls.countTrespassers() : 0;
    if (trespassers > 0) errors.push(`tick ${tick}: ${trespassers} units are inside blocked cells`);
  });
  const report = reportOn(match, tickTimes, errors);
  match.dispose();
  console.log(options.json ? printableJson(report) : describe(report));
}

export function addRunCommand(program: Command): void {
  const command = program.command("run").description("play a map with no screen, as fast as it will go");
  addHeadlessOptions(command, { seconds: DEFAULT_SECONDS, units: 0 }).action(run);
}
