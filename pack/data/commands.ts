// The buttons that the game itself puts on a command card, and its words for a refused order.

import { type Icon, icon } from "../icons/icon.ts";
import { ERROR_TEXTS } from "./errors.ts";
import { writeProfile } from "./write-profile.ts";

interface Command {
  readonly tip: string;
  readonly longTip: string;
  readonly hotkey: string;
  readonly place: readonly [x: number, y: number];
  readonly icon: Icon;
}

function command(tip: string, hotkey: string, place: Command["place"], icon: Icon, longTip: string): Command {
  return { tip, longTip, hotkey, place, icon };
}

/** The game's key code for Esc. */
const ESCAPE = "512";

function cancel(longTip: string): Command {
  return command("Cancel", ESCAPE, [3, 2], icon("Cancel", "cancel", "blood"), longTip);
}

function build(iconStem: string): Command {
  return command("Build", "B", [0, 2], icon(iconStem), "Lists the buildings that this worker can raise.");
}

export const COMMANDS: Readonly<Record<string, Command>> = {
  CmdMove: command(
    "Move",
    "M",
    [0, 0],
    icon("Move", "boot-prints", "nature"),
    "Goes to a place or follows a unit, and ignores foes on the way.",
  ),
  CmdStop: command("Stop", "S", [1, 0], icon("Stop", "halt", "gold"), "Drops all orders."),
  CmdHoldPos: command(
    "Hold Position",
    "H",
    [2, 0],
    icon("HoldPosition", "checked-shield", "steel"),
    "Stays put, and attacks only what comes within range.",
  ),
  CmdAttack: command(
    "Attack",
    "A",
    [3, 0],
    icon("Attack", "crossed-swords", "blood"),
    "Attacks a target, or goes to a place and fights every foe on the way.",
  ),
  CmdPatrol: command(
    "Patrol",
    "P",
    [0, 1],
    icon("Patrol", "cycle", "water"),
    "Walks to a place and back, again and again, and fights the foes that it meets.",
  ),
  CmdAttackGround: command(
    "Attack Ground",
    "G",
    [3, 1],
    icon("AttackGround", "cannon-ball", "fire"),
    "Keeps firing at a spot, whoever stands there.",
  ),
  CmdRally: command(
    "Set Rally Point",
    "Y",
    [3, 1],
    icon("RallyPoint"),
    "Chooses where new units go. Workers sent to a mine or a tree start to gather.",
  ),
  CmdSelectSkill: command(
    "Hero Skills",
    "O",
    [3, 1],
    icon("Skillz", "upgrade", "gold"),
    "Lists the skills on which this hero can spend a point.",
  ),
  CmdPurchase: command(
    "Choose Buyer",
    "B",
    [3, 2],
    icon("SelectHeroOn", "pointing", "gold"),
    "Chooses which unit gets what you buy here.",
  ),
  CmdDismiss: command(
    "Dismiss",
    "",
    [3, 1],
    icon("Dismiss", "smoke-bomb", "steel"),
    "Sends this summoned unit away for good.",
  ),
  CmdFerry: command(
    "Run a Ferry",
    "F",
    [3, 1],
    icon("Ferry", "anchor", "water"),
    "Goes to and fro between here and a place. Units told to board wait at the nearer end, and get off at the other.",
  ),
  CmdBuild: build("BasicStruct"),
  CmdBuildHuman: build("HumanBuild"),
  CmdBuildOrc: build("BasicStruct"),
  CmdBuildUndead: build("ScourgeBuild"),
  CmdBuildNightElf: build("NightElfBuild"),
  CmdBuildNaga: build("BasicStruct"),
  CmdCancel: cancel("Goes back without giving an order."),
  CmdCancelBuild: cancel("Stops the work, and returns most of its cost."),
  CmdCancelTrain: cancel("Takes the last unit or research off the queue, and returns its cost."),
  CmdCancelRevive: cancel("Stops reviving the hero, and returns the cost."),
};

function sections(keysOf: (command: Command) => Record<string, string | readonly number[]>) {
  return Object.fromEntries(Object.entries(COMMANDS).map(([id, command]) => [id, keysOf(command)]));
}

export function buildCommands(): [string, Uint8Array][] {
  const art = sections(({ icon, place }) => ({ Art: icon.path, Buttonpos: place }));
  const texts = sections(({ tip, longTip, hotkey }) => ({ Tip: tip, Ubertip: longTip, Hotkey: hotkey }));
  return [
    ["Units\\CommandFunc.txt", writeProfile(art)],
    ["Units\\CommandStrings.txt", writeProfile({ ...texts, Errors: ERROR_TEXTS })],
  ];
}
