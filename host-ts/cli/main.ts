#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { InputError } from "../io/bytes/input-error.ts";
import { addBenchCommand } from "./bench-command.ts";
import { addCheckCommand } from "./check-command.ts";
import { addInspectCommand } from "./inspect-command.ts";
import { addLayoutCommand } from "./layout-command.ts";
import { addMpqCommand } from "./mpq-command.ts";
import { addPlayCommand } from "./play-command.ts";
import { addProfileCommand } from "./profile-command.ts";
import { addRunCommand } from "./run-command.ts";
import { printWarning } from "./terminal.ts";

const EXIT_BAD_INPUT = 1;
const EXIT_BAD_USAGE = 2;

const program = new Command("warflow")
  .description("Plays Warcraft III maps with tens of thousands of units.")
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
  } else if (error instanceof InputError) {
    printWarning(error.message);
    process.exitCode = EXIT_BAD_INPUT;
  } else {
    throw error;
  }
}
