// All that an addon can learn of a match. It is plain values about the local player, and has no way in.

export interface Amounts {
  readonly gold: number;
  readonly lumber: number;
}

export interface UnitTypeFacts extends Amounts {
  readonly id: string;
  readonly name: string;
  /** A path, for `SetTexture`. */
  readonly icon: string | undefined;
  readonly food: number;
  readonly isBuilding: boolean;
  readonly isHero: boolean;
  readonly isWorker: boolean;
}

interface SelectedUnits {
  readonly id: string;
  readonly count: number;
  /** Their mean share of life, 0 to 1. */
  readonly life: number;
}

/** Each is told with a type id, or "gold" or "lumber", and a count. */
export const TALLY_EVENTS = [
  "UNIT_TRAINED",
  "UNIT_DIED",
  "CONSTRUCTION_FINISHED",
  "UPGRADE_FINISHED",
  "RESEARCH_FINISHED",
  "INCOME",
] as const;
export type TallyEvent = (typeof TALLY_EVENTS)[number];

export interface Tally {
  readonly event: TallyEvent;
  readonly subject: string;
  count: number;
}

export interface AddonGame {
  seconds(): number;
  resources(): Amounts;
  /** A minute, over the last minute, after upkeep. */
  income(): Amounts;
  food(): { readonly used: number; readonly cap: number };
  kills(): number;
  /** The living, by type id. Building sites are left out. */
  unitCounts(): ReadonlyMap<string, number>;
  selection(): readonly SelectedUnits[];
  unitType(id: string): UnitTypeFacts | undefined;
  /** What has happened since the last call, summed, so that a battle of thousands is a few events. */
  takeTallies(): Tally[];
}
