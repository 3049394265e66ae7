// What `warflow play` and the page agree on.

export const DEFAULT_MAP = "clash";
/** The built-in melee map, which starts with no armies unless asked. */
export const BASE_BUILDING_MAP = "duel";
export const DEFAULT_UNITS = 10_000;
export const MOST_UNITS = 100_000;

/** The server puts a `ServedPlay`, as JSON, in a meta element of this name. */
export const PLAY_META_NAME = "warflow-play";

export interface ServedPlay {
  /** A built-in name, or the address of the served map. */
  readonly map: string;
  /** The address of a save or a replay on that map, to open in place of a new match. */
  readonly stored?: string;
  readonly units: number;
  readonly fog?: boolean;
  /** The command line asked for a match, so the page does not stop at its menu. */
  readonly namesMatch?: boolean;
  /** With `--watch`: the address of an event stream that has a message for each save of the map. */
  readonly saves?: string;
}
