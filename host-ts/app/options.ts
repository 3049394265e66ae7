import { DIFFICULTIES } from "../ai/difficulty.ts";
import { PLAYER_CAPACITY } from "../core/codes.ts";
import { MASS_SCALE } from "../game/economy/mass.ts";
import { InputError } from "../io/bytes/input-error.ts";
import { needsNoArmies } from "../io/map/built-in.ts";
import { RACES } from "../io/objects/definitions.ts";
import { drawRace } from "../match/lobby.ts";
import {
  BASE_BUILDING_MAP,
  DEFAULT_MAP,
  DEFAULT_UNITS,
  MOST_UNITS,
  PLAY_META_NAME,
  type ServedPlay,
} from "../ui/play-settings.ts";
import type { MatchSettings } from "./session/session.ts";

const DEFAULT_SEED = 1;
export const LARGEST_SEED = 2 ** 32 - 1;
const MOST_THREADS = 16;
const USUAL_MOST_THREADS = 4;
/** Any of these asks for a skirmish, so the map gets no ready-made armies. */
const LOBBY_PARAMETERS = ["races", "difficulty", "mass"];
const RACE_CHOICES = [...RACES, "random"] as const;
/** Any of these in the address goes straight to the match. */
const DIRECT_PARAMETERS = ["map", "units", "seed", "race", "fog", "stepped", ...LOBBY_PARAMETERS];

export interface PageOptions {
  /** A built-in name, or the address of a map on this site. */
  readonly map: string;
  readonly settings: MatchSettings;
  readonly fixesSeed: boolean;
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

/** A list with commas, by player. */
function choicesIn<Choice extends string>(
  parameters: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice[] {
  return (parameters.get(name)?.split(",") ?? []).map((text) => {
    const choice = choices.find((one) => one === text);
    if (choice) return choice;
    throw new InputError("The page's address", `${name} must be one of ${choices.join(", ")}, not "${text}"`);
  });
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
  const isSkirmish = LOBBY_PARAMETERS.some((name) => parameters.has(name));
  const map = parameters.get("map") ?? (isSkirmish && !served?.namesMatch ? BASE_BUILDING_MAP : undefined);
  const usualUnits = isSkirmish || needsNoArmies(map ?? "") ? 0 : (served?.units ?? DEFAULT_UNITS);
  const seed = wholeNumber(parameters, "seed", LARGEST_SEED) ?? DEFAULT_SEED;
  const races = choicesIn(parameters, parameters.has("races") ? "races" : "race", RACE_CHOICES);
  const difficulties = choicesIn(parameters, "difficulty", DIFFICULTIES);
  return {
    map: map ?? served?.map ?? DEFAULT_MAP,
    settings: {
      armyUnits: wholeNumber(parameters, "units", MOST_UNITS) ?? usualUnits,
      races: races.map((race, player) => drawRace(race, seed, player)),
      difficulties: Array.from(
        { length: PLAYER_CAPACITY },
        (_, player) => difficulties[player] ?? difficulties.at(-1),
      ),
      massScale: parameters.has("mass") ? MASS_SCALE : undefined,
      seed,
      threads: wholeNumber(parameters, "threads", MOST_THREADS) ?? defaultThreads(),
      fog: fog === undefined ? served?.fog : fog === 1,
    },
    fixesSeed: parameters.has("seed"),
    opensMenu:
      parameters.has("menu") ||
      !(served?.namesMatch || DIRECT_PARAMETERS.some((name) => parameters.has(name))),
    stepped: parameters.has("stepped"),
    served,
  };
}
