import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { InputError } from "../../io/bytes/input-error.ts";
import { Profile } from "../../match/profile.ts";
import { formatMilliseconds, formatTable } from "../terminal/table.ts";
import { addHeadlessOptions, type HeadlessOptions, playHeadless } from "./headless.ts";

const DEFAULTS = { units: 10_000 };

interface ProfileOptions extends HeadlessOptions {
  readonly trace?: string;
}

function describe({ ticks, tickMs, phases, worst }: ReturnType<Profile["summary"]>): string {
  const phaseRows = [...phases, { name: `whole tick (${ticks})`, ...tickMs, share: 1 }].map(
    ({ name, p50, p99, share }) => [
      name,
      formatMilliseconds(p50),
      formatMilliseconds(p99),
      `${(share * 100).toFixed(1)}%`,
    ],
  );
  const worstRows = worst.map(({ tick, ms, phase, phaseMs, units, events, cellsSearched }) => [
    `tick ${tick}`,
    formatMilliseconds(ms),
    `${phase} ${formatMilliseconds(phaseMs)}`,
    ...[units, events, cellsSearched].map(String),
  ]);
  return [
    formatTable([["phase", "p50 ms", "p99 ms", "share"], ...phaseRows]),
    formatTable([["worst ticks", "ms", "longest phase", "units", "events", "cells searched"], ...worstRows]),
  ].join("\n\n");
}

async function writeTrace(file: string, profile: Profile): Promise<void> {
  try {
    await writeFile(file, JSON.stringify(profile.trace()));
  } catch (error) {
    throw new InputError(file, `cannot be written (${(error as NodeJS.ErrnoException).code})`);
  }
}

async function profileMap(map: string, options: ProfileOptions): Promise<void> {
  const profile = new Profile();
  await playHeadless(map, options, { afterTick: (match) => profile.record(match) });
  const summary = profile.summary();
  console.log(options.json ? JSON.stringify(summary, null, 2) : describe(summary));
  if (options.trace !== undefined) await writeTrace(options.trace, profile);
}

export function addProfileCommand(program: Command): void {
  addHeadlessOptions(
    program.command("profile").description("show what a tick costs, phase by phase"),
    DEFAULTS,
  )
    .option("--trace <file>", "write a trace that Perfetto and DevTools open")
    .action(profileMap);
}
