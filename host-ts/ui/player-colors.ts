import { LOOK_OWNER_MASK } from "../core/published.ts";

/** Red, green and blue, 0 to 255. */
export type PlayerColor = readonly [number, number, number];

/** The game's 24 team colours, by player id. */
export const PLAYER_COLORS: readonly PlayerColor[] = [
  [255, 3, 3],
  [0, 66, 255],
  [28, 230, 185],
  [84, 0, 129],
  [255, 252, 0],
  [254, 138, 14],
  [32, 192, 0],
  [229, 91, 176],
  [149, 150, 151],
  [126, 191, 241],
  [16, 98, 70],
  [78, 42, 4],
  [155, 0, 0],
  [0, 0, 195],
  [0, 234, 255],
  [190, 0, 254],
  [235, 205, 135],
  [248, 164, 139],
  [191, 255, 128],
  [220, 185, 235],
  [40, 40, 40],
  [235, 240, 255],
  [0, 120, 30],
  [164, 111, 51],
];

const NEUTRAL_COLOR: PlayerColor = [46, 45, 46];

export function playerColor(player: number): PlayerColor {
  return PLAYER_COLORS[player] ?? NEUTRAL_COLOR;
}

/** Where a model is given a player for its team colour, the numbers from here on mean a colour, whoever has it. */
const FIRST_FIXED_COLOR = LOOK_OWNER_MASK + 1;
/** For each owner, then each colour, and last the neutral one. */
export const TEAM_COLOR_COUNT = FIRST_FIXED_COLOR + PLAYER_COLORS.length + 1;

export function fixedColor(color: number): number {
  return FIRST_FIXED_COLOR + (color in PLAYER_COLORS ? color : PLAYER_COLORS.length);
}

/** Which colour each player has, which a script may change. */
export class TeamColors {
  /** Counts the changes. */
  version = 0;
  private readonly assigned: number[] = [];

  /** A map of twelve players has twelve colours, and the next is the neutral players'. */
  constructor(private readonly count = PLAYER_COLORS.length) {}

  /** By player. */
  assign(colors: readonly number[]): void {
    for (let player = 0; player < colors.length; player++) {
      if (colors[player] !== this.assigned[player]) this.version++;
      this.assigned[player] = colors[player];
    }
  }

  /** Of a player, or of what `fixedColor` gave. */
  of(player: number): PlayerColor {
    const color =
      player >= FIRST_FIXED_COLOR ? player - FIRST_FIXED_COLOR : (this.assigned[player] ?? player);
    return color < this.count ? playerColor(color) : NEUTRAL_COLOR;
  }
}
