/** What the player is told when an order is refused, by the game's key for the reason. */
export const ERROR_TEXTS: Record<string, string> = {
  Nogold: "You need more gold.",
  Nolumber: "You need more lumber.",
  Nofood: "You need more food.",
};
