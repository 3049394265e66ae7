import type { CorePlatform } from "../../core/platform.ts";
import type { FileSystem } from "../../io/files/file-system.ts";
import { readSection } from "../../io/stored/container.ts";
import type { World } from "../../match/load-world.ts";
import type { Match } from "../../match/match.ts";
import { type MapFinder, mapFor, type Origin } from "../../match/saves/origin.ts";
import { Playback } from "../../match/saves/playback.ts";
import { blaming, openStoredWorld, resumeStored, type StoredMatch } from "../../match/saves/stored-match.ts";
import type { Launch } from "../launcher.ts";
import { OWN_ARMY, type Resumption } from "../session/session.ts";
import { catchUp, type Journal } from "./journal.ts";
import type { Slot } from "./slots.ts";
import type { Place } from "./watching.ts";

interface Circumstances {
  readonly findMap: MapFinder;
  /** Where the browser keeps it, if it does. */
  readonly slot?: Slot;
  readonly journal?: Journal;
  /** Of a replay that is being watched already. */
  readonly place?: Place;
}

/** A save or a replay on its way through the launcher. */
export class StoredLaunch implements Resumption {
  /** A replay's, once its match is open. */
  playback?: Playback;
  /** Where the file stands, before any journal. */
  storedTurn = 0;

  constructor(
    readonly stored: StoredMatch,
    readonly circumstances: Circumstances,
  ) {}

  get isReplay(): boolean {
    return this.stored.about.kind === "replay";
  }

  get view(): unknown {
    const { place, journal } = this.circumstances;
    return place?.view ?? journal?.view ?? this.stored.about.view;
  }

  /** Throws `InputError` if its map is absent, before the running match is touched. */
  async toLaunch(threads: number): Promise<Partial<Launch>> {
    const { stored } = this;
    const { file, about } = stored;
    const origin = (await readSection(stored, "origin")) as Origin;
    const layer = await blaming(file, () => mapFor(file, origin, this.circumstances.findMap));
    return {
      map: { name: about.map.name, isBuiltIn: origin.builtInMap !== undefined, open: async () => layer },
      settings: { ...about.options, threads },
      resumption: this,
    };
  }

  openWorld(base: FileSystem): Promise<World> {
    return openStoredWorld(this.stored, base, this.circumstances.findMap);
  }

  async openMatch(world: World, platform: CorePlatform, threads: number): Promise<Match> {
    const { stored } = this;
    const { journal, place } = this.circumstances;
    const match = await resumeStored(stored, world, platform, { threads });
    try {
      this.storedTurn = match.turn;
      // The command line plays through nobody's eyes.
      match.game.fog.viewer ??= OWN_ARMY;
      match.game.publishAfresh();
      if (this.isReplay) this.playback = await Playback.open(stored, match);
      if (place) await this.playback?.seek(this.playback.snapshotBefore(place.turn));
      if (journal) await blaming(stored.file, () => catchUp(match, journal));
      return match;
    } catch (error) {
      match.dispose();
      throw error;
    }
  }
}
