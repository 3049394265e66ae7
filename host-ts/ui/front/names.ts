import type { Race } from "../../io/objects/definitions.ts";

export const RACE_NAMES: Readonly<Record<Race, string>> = {
  human: "Humans",
  orc: "Orcs",
  undead: "Undead",
  nightelf: "Night elves",
};

/** In the order of `PLAYER_COLORS`. */
export const COLOR_NAMES = [
  ..."Red,Blue,Teal,Purple,Yellow,Orange,Green,Pink,Grey,Light blue,Dark green,Brown".split(","),
  ..."Maroon,Navy,Turquoise,Violet,Wheat,Peach,Mint,Lavender,Coal,Snow,Emerald,Peanut".split(","),
];
