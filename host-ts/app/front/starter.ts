import type { Launcher } from "../launcher.ts";
import type { MapChoice } from "../maps/map-choice.ts";
import { LARGEST_SEED, type PageOptions } from "../options.ts";
import type { MatchSettings } from "../session/session.ts";

/** Starts a match that takes nothing over from the last. Resolves to false after showing why it failed. */
export type Starter = (
  map: MapChoice,
  settingsFor: (seed: number) => Omit<MatchSettings, "seed" | "threads">,
) => Promise<boolean>;

/** Each match has a new seed, unless the page's address has fixed one. */
export function createStarter(launcher: Launcher, { settings, fixesSeed }: PageOptions): Starter {
  return (map, settingsFor) => {
    const seed = fixesSeed ? settings.seed : Math.floor(Math.random() * LARGEST_SEED);
    return launcher.start({ map, settings: { ...settingsFor(seed), seed, threads: settings.threads } });
  };
}
