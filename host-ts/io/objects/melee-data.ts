// What the game keeps in its melee script rather than in tables, so that the rules need name no unit.
import { toList } from "./cell-values.ts";
import { type Price, RACES, type Race } from "./definitions.ts";
import type { Settings } from "./settings.ts";

export const MELEE_FILE = "Warflow\\Melee.txt";

interface RaceStart {
  readonly hall: string;
  /** Given to the starting hall alone. */
  readonly hallAbilities: readonly string[];
  readonly units: readonly string[];
  /** Stands on the nearest gold mine from the start. */
  readonly mineCover?: string;
}

export interface MeleeData {
  readonly stock: Price;
  /** The plain mine, made under a haunted or entangled one that a map places alone. */
  readonly goldMine: string;
  readonly mostHeroes: number;
  /** The shop that stocks items like those that the map has dropped. */
  readonly marketplace: string;
  /** How many of a player's first heroes cost nothing, and come with `heroItem`. */
  readonly freeHeroes: number;
  readonly heroItem: string;
  /** From the highest: a player's only hero gains this share more experience while the requirement is met. */
  readonly loneHeroBonuses: readonly { readonly requires: string; readonly share: number }[];
  readonly races: Readonly<Record<Race, RaceStart>>;
}

export function describeMelee(settings: Settings): MeleeData {
  const startOf = (race: Race): RaceStart => ({
    hall: settings.text(race, "Hall") ?? "",
    hallAbilities: toList(settings.text(race, "HallAbilities")),
    units: toList(settings.text(race, "Units")),
    mineCover: settings.text(race, "MineCover"),
  });
  return {
    stock: { gold: settings.number("Melee", "Gold"), lumber: settings.number("Melee", "Lumber") },
    goldMine: settings.text("Melee", "GoldMine") ?? "",
    mostHeroes: settings.number("Melee", "MostHeroes"),
    marketplace: settings.text("Melee", "Marketplace") ?? "",
    freeHeroes: settings.number("Melee", "FreeHeroes"),
    heroItem: settings.text("Melee", "HeroItem") ?? "",
    loneHeroBonuses: toList(settings.text("LoneHero", "Requires")).map((requires, index) => ({
      requires,
      share: settings.numbers("LoneHero", "Bonus")[index] ?? 0,
    })),
    races: Object.fromEntries(RACES.map((race) => [race, startOf(race)])) as Record<Race, RaceStart>,
  };
}
