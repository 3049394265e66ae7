import { GOLD } from "./parts.ts";

function section(heading: string, ...lines: string[]): string {
  return [`${GOLD}${heading}|r`, ...lines].join("\n");
}

export const HELP = [
  section(
    "Selecting",
    "Click a unit, or drag a box round any number. Shift adds or drops. A double click or Ctrl+click takes all of that type on the screen.",
    "Ctrl with a digit makes a group, and Shift adds to it. The digit selects it, and a second tap looks at it.",
  ),
  section(
    "Ordering",
    "A right click moves, attacks, gathers, repairs or sets a rally point. Other orders are on the command card; Esc cancels one.",
    "Shift queues an order. Ctrl gives it to the active subgroup alone.",
  ),
  section(
    "Looking",
    "The wheel zooms, from a close-up to the whole map. The arrows, the screen's edge and a drag with the middle button pan. A click on the minimap looks there.",
  ),
  section(
    "Credits",
    "The glyphs on ability, upgrade and item icons are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0; we colour, light and frame them.",
    "The fonts are Cinzel and Alegreya Sans, each by the authors of its project, under the SIL Open Font License.",
    "All other built-in art and sound is Warflow's own, under the MIT licence.",
  ),
].join("\n\n");

export const TIPS = [
  "Five workers keep a gold mine busy when the hall stands close by. A sixth only waits at the door.",
  "Set a hall's rally point on a mine or a tree, and each new worker goes straight to work.",
  "Hold Shift to lay out several buildings at once. The worker puts them up in turn.",
  "A large army costs upkeep, which keeps back a share of every load of gold. Take a second mine first.",
  "Attack a spot of ground rather than a unit, and your army fights whatever it meets on the way.",
  "Most creeps sleep at night, and an attack on the ground passes them by. Right-click one to start the fight.",
  "Piercing attacks hurt light armor most, and siege attacks are made for buildings.",
  "Orders can be given while the match is paused. They are carried out as soon as it plays on.",
  "In full screen the browser gives its own keys to the game, and the screen's edge stops the mouse.",
];
