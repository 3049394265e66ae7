// How the computer plays each race and each difficulty, so that the engine need name no unit.
import { toList } from "./cell-values.ts";
import { RACES, type Race } from "./definitions.ts";
import type { Settings } from "./settings.ts";

export const COMPUTER_FILE = "Warflow\\Computer.txt";

/** Written `id:amount`, or `id` for one. */
interface Quota {
  readonly id: string;
  readonly amount: number;
}

export interface RacePlan {
  readonly worker: string;
  readonly lumberjack: string;
  readonly lumberjacks: number;
  readonly farm: string;
  /** What it builds at a new gold mine. */
  readonly expansion: string;
  /** Most urgent first. An id is of a unit, a building or an upgrade, or is "army", "heroes" or "mines". */
  readonly build: readonly Quota[];
  /** The kinds of soldier, and their shares of the army. */
  readonly army: readonly Quota[];
  /** The army's food at which it first attacks. */
  readonly attackFood: number;
  readonly heroes: readonly string[];
  /** A hero learns the first of these that it can. */
  readonly skills: readonly string[];
  /** The abilities that are cast in a fight, and those that are put on autocast. */
  readonly spells: readonly string[];
  readonly autocast: readonly string[];
  /** What each hero should carry. */
  readonly shopping: readonly string[];
}

export interface Aptitude {
  readonly secondsBetweenPurchases: number;
  readonly minersPerMine: number;
  readonly mostMines: number;
  readonly mostHeroes: number;
  readonly mostArmyFood: number;
  /** The share of its chances to cast or use an item that it takes. */
  readonly alertness: number;
  readonly retreats: boolean;
  readonly focusesFire: boolean;
}

export interface ComputerData {
  readonly races: Readonly<Record<Race, RacePlan>>;
  /** The items that a hero uses when it is hurt, out of mana, in any fight, on the wounded after one, and to get home. */
  readonly items: Readonly<Record<"healing" | "mana" | "battle" | "salves" | "portals", readonly string[]>>;
  aptitude(difficulty: string): Aptitude;
}

function toQuota(text: string): Quota {
  const [id, amount = "1"] = text.split(":");
  return { id, amount: Math.max(Number(amount) || 0, 0) };
}

function describePlan(settings: Settings, race: Race): RacePlan {
  const text = (key: string) => settings.text(race, key) ?? "";
  const list = (key: string) => toList(text(key));
  return {
    worker: text("Worker"),
    lumberjack: text("Lumberjack"),
    lumberjacks: settings.number(race, "Lumberjacks"),
    farm: text("Farm"),
    expansion: text("Expansion"),
    build: list("Build").map(toQuota),
    army: list("Army").map(toQuota),
    attackFood: settings.number(race, "AttackFood"),
    heroes: list("Heroes"),
    skills: list("Skills"),
    spells: list("Spells"),
    autocast: list("Autocast"),
    shopping: list("Shopping"),
  };
}

function describeAptitude(settings: Settings, difficulty: string): Aptitude {
  const number = (key: string) => settings.number(difficulty, key);
  return {
    secondsBetweenPurchases: number("SecondsBetweenPurchases"),
    minersPerMine: number("MinersPerMine"),
    mostMines: number("MostMines"),
    mostHeroes: number("MostHeroes"),
    mostArmyFood: number("MostArmyFood"),
    alertness: number("Alertness"),
    retreats: number("Retreats") !== 0,
    focusesFire: number("FocusesFire") !== 0,
  };
}

export function describeComputer(settings: Settings): ComputerData {
  const items = (key: string) => toList(settings.text("Items", key));
  const races = Object.fromEntries(RACES.map((race) => [race, describePlan(settings, race)]));
  const aptitudes = new Map<string, Aptitude>();
  return {
    races: races as ComputerData["races"],
    items: {
      healing: items("Healing"),
      mana: items("Mana"),
      battle: items("Battle"),
      salves: items("Salves"),
      portals: items("Portals"),
    },
    aptitude(difficulty) {
      const aptitude = aptitudes.get(difficulty) ?? describeAptitude(settings, difficulty);
      aptitudes.set(difficulty, aptitude);
      return aptitude;
    },
  };
}
