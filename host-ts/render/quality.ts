/** How much work a frame may take. None of it changes what a player can know or do. */
export interface Quality {
  /** The most pixels drawn along one CSS pixel. Under 1 the world is blurred, but the console never is. */
  readonly mostPixelRatio: number;
  readonly shadows: boolean;
  /** Of the budget of triangles, 0 to 1. */
  readonly triangleShare: number;
  /** Of each emitter's particles, and of the models that may emit at once, 0 to 1. */
  readonly particleShare: number;
  readonly sway: boolean;
  readonly weather: boolean;
}

/** From the lowest, as the `quality` option counts them. */
export const QUALITY_LEVELS: readonly Quality[] = [
  {
    mostPixelRatio: 0.7,
    shadows: false,
    triangleShare: 0.4,
    particleShare: 0.35,
    sway: false,
    weather: false,
  },
  { mostPixelRatio: 1, shadows: false, triangleShare: 0.55, particleShare: 0.5, sway: false, weather: true },
  { mostPixelRatio: 1, shadows: true, triangleShare: 0.75, particleShare: 0.75, sway: true, weather: true },
  { mostPixelRatio: 1.5, shadows: true, triangleShare: 1, particleShare: 1, sway: true, weather: true },
  { mostPixelRatio: 2, shadows: true, triangleShare: 1, particleShare: 1, sway: true, weather: true },
];

export const BEST_QUALITY = QUALITY_LEVELS[QUALITY_LEVELS.length - 1];
