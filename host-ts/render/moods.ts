// The light of each tileset, as a change to a summer's day.
type Tint = readonly [number, number, number];

export interface Mood {
  /** These multiply the colours of the hour. */
  readonly sun: Tint;
  readonly sky: Tint;
  readonly haze: Tint;
  /** How dark the shadows of clouds are. */
  readonly clouds: number;
  /** How much of the night reaches it, which is little under the ground. */
  readonly night: number;
}

const SUMMER: Mood = { sun: [1, 1, 1], sky: [1, 1, 1], haze: [1, 1, 1], clouds: 0.26, night: 1 };
const AUTUMN: Mood = { ...SUMMER, sun: [1.06, 1, 0.94], sky: [1.02, 0.98, 1], haze: [1.2, 1, 0.78] };
const WINTER: Mood = { ...SUMMER, sun: [0.74, 0.82, 0.98], sky: [1.04, 1.06, 1.08], haze: [1.12, 1.1, 1.12] };
const UNDERGROUND: Mood = { ...SUMMER, clouds: 0, night: 0.35 };

const MOODS: Readonly<Record<string, Mood>> = {
  F: AUTUMN,
  Q: AUTUMN,
  W: WINTER,
  N: { ...WINTER, sun: [0.7, 0.82, 1.05], sky: [0.96, 1.04, 1.08], haze: [0.95, 1.04, 1.1] },
  I: { ...WINTER, sun: [0.72, 0.86, 1.12], sky: [0.98, 1.02, 1.02], haze: [0.65, 0.95, 1.1], clouds: 0.34 },
  B: { ...SUMMER, sun: [0.98, 1.02, 1.08], sky: [0.98, 0.96, 0.96], haze: [1.35, 1.08, 0.78], clouds: 0.1 },
  A: { ...SUMMER, sun: [0.9, 0.98, 1.1], sky: [0.94, 1, 1.06], haze: [0.6, 0.85, 0.9], clouds: 0.42 },
  C: { ...SUMMER, sun: [0.84, 1, 0.86], sky: [1, 0.92, 1], haze: [0.55, 0.7, 0.42], clouds: 0.42 },
  Z: { ...SUMMER, sun: [1.04, 1.08, 1.05], sky: [0.94, 1.02, 1], haze: [0.9, 1.1, 1.02] },
  X: { ...SUMMER, sun: [0.96, 1, 1.16], sky: [1.02, 0.99, 1.02], haze: [1.1, 0.95, 1.1] },
  J: { ...SUMMER, sun: [0.9, 0.88, 0.98], sky: [1.02, 0.98, 0.98], haze: [0.85, 0.72, 0.76], clouds: 0.4 },
  O: { ...SUMMER, sun: [1.04, 0.94, 0.92], sky: [1.02, 0.86, 1], haze: [0.8, 0.36, 0.46], night: 0.6 },
  K: { ...SUMMER, sun: [1.04, 0.88, 0.78], sky: [0.98, 0.86, 0.88], haze: [0.62, 0.22, 0.14], night: 0.6 },
  D: { ...UNDERGROUND, sun: [1.08, 0.94, 0.78], sky: [0.88, 0.8, 0.82], haze: [0.2, 0.09, 0.07] },
  G: { ...UNDERGROUND, sun: [0.66, 0.98, 1.35], sky: [0.88, 0.88, 0.92], haze: [0.06, 0.15, 0.22] },
};

function moodOf(tileset: string): Mood {
  return Object.hasOwn(MOODS, tileset) ? MOODS[tileset] : SUMMER;
}

/** With no model of the light, the game is lit by torches alone. Those are not drawn, so a little is left. */
const UNLIT: Mood = {
  ...UNDERGROUND,
  sun: [0.25, 0.32, 0.5],
  sky: [0.5, 0.5, 0.55],
  haze: [0.03, 0.04, 0.06],
};
/** The game's models of the day's light, by the word in their names, and the tilesets that have each. The rest have Lordaeron's. */
const LIGHT_MODELS = { ashenvale: "A", felwood: "C", dungeon: "D", underground: "G", dalaran: "XJ" };

/** The tileset's own, unless a script has chosen the light of other tilesets. */
export function moodUnder(lightModel: string | undefined, tileset: string): Mood {
  if (lightModel === "") return UNLIT;
  const name = lightModel?.toLowerCase() ?? "";
  const families = Object.entries(LIGHT_MODELS);
  const own = families.find(([, tilesets]) => tilesets.includes(tileset));
  const chosen = families.find(([word]) => name.includes(word));
  if (chosen && chosen !== own) return moodOf(chosen[1][0]);
  return own && name.includes("lordaeron") ? SUMMER : moodOf(tileset);
}

const SKIES: readonly (readonly [RegExp, Tint])[] = [
  [/outland|red/i, [0.55, 0.16, 0.18]],
  [/felwood|green/i, [0.22, 0.4, 0.2]],
  [/purple|dalaran/i, [0.4, 0.3, 0.62]],
  [/pink/i, [0.8, 0.5, 0.62]],
  [/yellow|fall/i, [0.78, 0.58, 0.3]],
  [/blizzard|fog|winter/i, [0.6, 0.66, 0.74]],
];
const BLUE_SKY: Tint = [0.26, 0.48, 0.85];

/** The colour overhead by day, from the words of a sky model's name. */
export function zenithOf(skyModel: string): Tint {
  return SKIES.find(([words]) => words.test(skyModel))?.[1] ?? BLUE_SKY;
}
