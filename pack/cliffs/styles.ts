// The two kinds of cliff. Lengths are in world units, for a wall one level high.

/** A line that runs all along a wall. */
interface Ledge {
  /** From the middle of the wall towards its low side. */
  readonly out: number;
  readonly height: number;
  /** How far down the texture's wall it lies, from 0 to 1. */
  readonly down: number;
  /** How far a vertex between the wall's ends may stray from the line. */
  readonly rough: number;
}

export interface CliffStyle {
  readonly folder: string;
  readonly rampFolder: string;
  /** The stock numbers of variations that are not the usual ones. */
  readonly variations: Record<string, number>;
  /** From where the ground above ends down to the foot. */
  readonly ledges: readonly Ledge[];
  /** A quarter turn of wall round a corner at the origin, from the x axis to the y axis. */
  readonly turn: readonly (readonly [number, number])[];
  /** Stretches in a straight wall. */
  readonly stretches: number;
  readonly ornament: "boulders" | "pier";
}

/** The lip is bare and stands proud, so that a cliff that faces away from the camera still shows. */
const ROCK: CliffStyle = {
  folder: "Cliffs",
  rampFolder: "CliffTrans",
  variations: { AABB: 3, ABBA: 3 },
  ledges: [
    { out: -44, height: 128, down: 0, rough: 0 },
    { out: -23, height: 135, down: 0.17, rough: 4 },
    { out: 6, height: 126, down: 0.3, rough: 6 },
    { out: -2, height: 96, down: 0.44, rough: 7 },
    { out: 15, height: 60, down: 0.62, rough: 11 },
    { out: 18, height: 20, down: 0.84, rough: 7 },
    { out: 36, height: -2, down: 1, rough: 0 },
  ],
  turn: [
    [1, 0],
    [0.8, 0.41],
    [0.41, 0.8],
    [0, 1],
  ],
  stretches: 3,
  ornament: "boulders",
};

/** A coping that overhangs a leaning wall on a plinth. */
const MASONRY: CliffStyle = {
  folder: "CityCliffs",
  rampFolder: "CityCliffTrans",
  variations: {
    ...{ AABB: 4, ABBA: 4, BAAB: 4, BBAA: 4, AACC: 4, ACCA: 4, CAAC: 4, CCAA: 4 },
    ...{ AAAB: 3, ABAB: 3, BABA: 3, ACAC: 3, CACA: 3, ABBB: 1, BABB: 1 },
  },
  ledges: [
    { out: -22, height: 128, down: 0.02, rough: 0 },
    { out: -20, height: 137, down: 0.06, rough: 0 },
    { out: 7, height: 137, down: 0.22, rough: 0 },
    { out: 7, height: 120, down: 0.31, rough: 0 },
    { out: 1, height: 118, down: 0.32, rough: 0 },
    { out: 10, height: 24, down: 0.85, rough: 0 },
    { out: 18, height: 20, down: 0.89, rough: 0 },
    { out: 19, height: -2, down: 0.99, rough: 0 },
  ],
  turn: [
    [1, 0],
    [1, 0.5],
    [0.5, 1],
    [0, 1],
  ],
  stretches: 1,
  ornament: "pier",
};

export const CLIFF_STYLES = { rock: ROCK, masonry: MASONRY };
