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
