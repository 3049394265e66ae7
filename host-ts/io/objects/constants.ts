import { clamp } from "../numbers.ts";
import { ATTACK_TYPES, type AttackType, DEFENSE_TYPES, type DefenseType } from "./definitions.ts";
import type { Settings } from "./settings.ts";

/** Highest first, where one layer has several. */
export const CONSTANT_FILES = [
  "war3mapMisc.txt",
  "war3campaignMisc.txt",
  "Units\\MiscGame.txt",
  "Units\\MiscData.txt",
  "UI\\MiscData.txt",
];

const SECTION = "Misc";
/** The engine's own limit, whatever a map asks for. */
const FASTEST_SPEED = 522;
const USUAL_SELECTION_CIRCLE = 72;

/** Times are seconds, distances world units. */
export interface GameConstants {
  readonly damageBonus: Readonly<Record<AttackType, Readonly<Record<DefenseType, number>>>>;
  /** The share of life that a point of armour adds. */
  readonly defenseArmor: number;
  /** Radians. */
  readonly attackHalfAngle: number;
  readonly minUnitSpeed: number;
  readonly maxUnitSpeed: number;
  /** How long flesh lies after the death animation. */
  readonly decayTime: number;
  readonly boneDecayTime: number;
  readonly structureDecayTime: number;
  /** Of a shot at higher ground. */
  readonly chanceToMiss: number;
  readonly callForHelpRange: number;
  /** Across the selection circle of a unit whose selection scale is 1. */
  readonly selectionCircleSize: number;
  /** Any constant by its key, such as "DayLength"; 0 when no layer has it. */
  number(key: string): number;
  numbers(key: string): readonly number[];
}

export function describeConstants(settings: Settings): GameConstants {
  // The rules ask at every deposit and blow.
  const known = new Map<string, readonly number[]>();
  const numbers = (key: string) => {
    const found = known.get(key);
    if (found) return found;
    const values = settings.numbers(SECTION, key);
    known.set(key, values);
    return values;
  };
  const number = (key: string) => numbers(key)[0] ?? 0;
  const maxUnitSpeed = clamp(number("MaxUnitSpeed"), 0, FASTEST_SPEED);
  return {
    damageBonus: recordOf(ATTACK_TYPES, (attack) => {
      const row = settings.row(SECTION, `DamageBonus${attack}`, DEFENSE_TYPES.length);
      return recordOf(DEFENSE_TYPES, (_, column) => row[column] ?? 1);
    }),
    defenseArmor: number("DefenseArmor"),
    attackHalfAngle: number("AttackHalfAngle"),
    minUnitSpeed: clamp(number("MinUnitSpeed"), 0, maxUnitSpeed),
    maxUnitSpeed,
    decayTime: number("DecayTime"),
    boneDecayTime: number("BoneDecayTime"),
    structureDecayTime: number("StructureDecayTime"),
    chanceToMiss: number("ChanceToMiss"),
    callForHelpRange: number("CallForHelp"),
    selectionCircleSize: settings.number("SelectionCircle", "ScaleFactor") || USUAL_SELECTION_CIRCLE,
    number,
    numbers,
  };
}

function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueFor: (key: Key, index: number) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key, index) => [key, valueFor(key, index)])) as Record<Key, Value>;
}
