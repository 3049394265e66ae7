// What the two ready-made armies are made of, so that the engine need name no unit.
import { toList } from "./cell-values.ts";
import { RACES, type Race } from "./definitions.ts";
import type { Settings } from "./settings.ts";

export const ARMIES_FILE = "Warflow\\Armies.txt";

export const ARMY_ROLES = ["Melee", "Ranged", "Riders", "Casters", "Siege", "Flyers", "Heroes"] as const;
export type ArmyRole = (typeof ARMY_ROLES)[number];

interface Troops {
  /** Taken in turn, so one that is listed twice is twice as common. */
  readonly types: readonly string[];
  /** Of the army. Melee has whatever the others leave. */
  readonly share: number;
}

export interface ArmyData {
  readonly race: Race;
  readonly troops: Readonly<Record<ArmyRole, Troops>>;
  /** A level for each time that an upgrade is listed. */
  readonly research: readonly string[];
  readonly heroLevel: number;
  /** Each hero spends its points on those of these that it can learn, a level of each in turn. */
  readonly skills: readonly string[];
}

function describeArmy(settings: Settings, section: string): ArmyData {
  const list = (key: string) => toList(settings.text(section, key));
  const troops = ARMY_ROLES.map((role) => [
    role,
    { types: list(role), share: settings.number(section, `${role}Share`) },
  ]);
  return {
    race: RACES.find((race) => race === settings.text(section, "Race")) ?? RACES[0],
    troops: Object.fromEntries(troops) as ArmyData["troops"],
    research: list("Research"),
    heroLevel: settings.number(section, "HeroLevel"),
    skills: list("Skills"),
  };
}

/** By player. */
export function describeArmies(settings: Settings): ArmyData[] {
  return ["First", "Second"].map((section) => describeArmy(settings, section));
}
