import { InputError } from "../io/bytes/input-error.ts";
import { RACES, type Race } from "../io/objects/definitions.ts";
import {
  BASE_BUILDING_MAP,
  DEFAULT_MAP,
  DEFAULT_UNITS,
  MOST_UNITS,
  PLAY_META_NAME,
  type ServedPlay,
} from "../ui/play-settings.ts";
import type { MatchSettings } from "./session.ts";

const DEFAULT_SEED = 1;
const LARGEST_SEED = 2 ** 32 - 1;
const MOST_THREADS = 16;
const USUAL_MOST_THREADS = 4;
/** Any of these in the address goes straight to the match. */
const DIRECT_PARAMETERS = ["map", "units", "seed", "race", "fog", "stepped"];

export interface PageOptions {
  /** A built-in name, or the address of a map on this site. */
  readonly map: string;
  readonly settings: MatchSettings;
  /** Nothing names a match, so the main menu comes first. */
  readonly opensMenu: boolean;
  /** Start paused, and draw only when the test hook asks. */
  readonly stepped: boolean;
  /** Present when `warflow play` serves the page. */
  readonly served?: ServedPlay;
}

function wholeNumber(parameters: URLSearchParams, name: string, most: number): number | undefined {
  const text = parameters.get(name);
  if (text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new InputError(
    "The page's address",
    `${name} must be a whole number from 0 to ${most}, not "${text}"`,
  );
}

function raceIn(parameters: URLSearchParams): Race | undefined {
  const text = parameters.get("race");
  const race = RACES.find((name) => name === text);
  if (race || text === null) return race;
  throw new InputError("The page's address", `race must be one of ${RACES.join(", ")}, not "${text}"`);
}

/** One core is left for the page itself. */
function defaultThreads(): number {
  return Math.max(1, Math.min(navigator.hardwareConcurrency - 1, USUAL_MOST_THREADS));
}

export function readServedPlay(): ServedPlay | undefined {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name="${PLAY_META_NAME}"]`);
  return meta ? JSON.parse(meta.content) : undefined;
}

/** The address wins over what the command line asked for. */
export function readPageOptions(): PageOptions {
  const parameters = new URLSearchParams(location.search);
  const served = readServedPlay();
  const fog = wholeNumber(parameters, "fog", 1);
  const usualUnits = parameters.get("map") === BASE_BUILDING_MAP ? 0 : (served?.units ?? DEFAULT_UNITS);
  return {
    map: parameters.get("map") ?? served?.map ?? DEFAULT_MAP,
    settings: {
      armyUnits: wholeNumber(parameters, "units", MOST_UNITS) ?? usualUnits,
      races: [raceIn(parameters)],
      seed: wholeNumber(parameters, "seed", LARGEST_SEED) ?? DEFAULT_SEED,
      threads: wholeNumber(parameters, "threads", MOST_THREADS) ?? defaultThreads(),
      fog: fog === undefined ? served?.fog : fog === 1,
    },
    opensMenu:
      parameters.has("menu") ||
      !(served?.namesMatch || DIRECT_PARAMETERS.some((name) => parameters.has(name))),
    stepped: parameters.has("stepped"),
    served,
  };
}
