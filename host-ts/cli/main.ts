#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { ThreadFailure } from "../core/stepper.ts";
import { InputError } from "../io/bytes/input-error.ts";
import { addBenchCommand } from "./commands/bench.ts";
import { addCheckCommand } from "./commands/check.ts";
import { addInspectCommand } from "./commands/inspect.ts";
import { addLayoutCommand } from "./commands/layout.ts";
import { addMpqCommand } from "./commands/mpq.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addProfileCommand } from "./commands/profile.ts";
import { addRunCommand } from "./commands/run.ts";
import { printWarning } from "./terminal/printing.ts";

const EXIT_BAD_INPUT = 1;
const EXIT_BAD_USAGE = 2;

const EXAMPLES = `
Examples:
  warflow play                                  the main menu, over a battle of 10,000
  warflow play MyMap.w3x --watch                play a map, and restart whenever it is saved
  warflow run duel --ai human,orc --seconds 1800 --record match.wfreplay
  warflow check MyMap.w3x                       its script's errors, and what Warflow lacks for it
  warflow bench flowfield                       ours beside the baselines
  warflow profile clash --units 50000           what a tick costs, phase by phase`;

const program = new Command("warflow")
  .description("Plays Warcraft III maps with tens of thousands of units.")
  .version(manifest.version)
  .addHelpText("after", EXAMPLES)
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

addPlayCommand(program);
addRunCommand(program);
addBenchCommand(program);
addProfileCommand(program);
addInspectCommand(program);
addCheckCommand(program);
addLayoutCommand(program);
addMpqCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_USAGE;
  } else if (error instanceof InputError || error instanceof ThreadFailure) {
    printWarning(error.message);
    process.exitCode = EXIT_BAD_INPUT;
  } else {
    throw error;
  }
}
