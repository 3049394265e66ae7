// What the player has done in each campaign, and how it is kept between visits.
import { InputError } from "../../io/bytes/input-error.ts";
import { areGameCaches, type CacheContents } from "../../script/natives/basics/game-caches.ts";

const VERSION = 1;

/** Chapters are named by the `pathKey` of their maps. */
export interface Progress {
  readonly won: Set<string>;
  /** Those that a victory or a script has opened or closed. Any other is as its campaign says. */
  readonly opened: Map<string, boolean>;
  readonly gameCaches: Map<string, CacheContents>;
}

/** Records by campaign. */
export interface ProgressStore {
  get(key: string): Promise<unknown>;
  /** Reads, changes and writes in one step, so that two tabs lose nothing of each other's. Writes nothing if `change` throws. */
  update(key: string, change: (record: unknown) => unknown): Promise<void>;
}

interface Named {
  readonly key: string;
  readonly title: string;
}

interface Standing {
  progress: Progress;
  /** Why the stored record cannot be used. Until it can, progress lasts for this visit. */
  fault?: string;
}

function noProgress(): Progress {
  return { won: new Set(), opened: new Map(), gameCaches: new Map() };
}

function readRecord(record: unknown, title: string): Progress {
  if (record === undefined) return noProgress();
  const { version, won, opened, gameCaches }: Record<string, unknown> = Object(record);
  if (typeof version === "number" && version > VERSION)
    throw new InputError(title, "its stored progress is from a newer release");
  if (version === VERSION && won instanceof Set && opened instanceof Map && areGameCaches(gameCaches))
    return { won, opened, gameCaches };
  throw new InputError(title, "its stored progress is broken");
}

function wordFault(title: string, error: unknown): string {
  if (error instanceof InputError)
    return `${error.message}. It is left as it is, and what you win lasts for this visit.`;
  const cause = error instanceof Error ? error.message : String(error);
  return `${title}: the browser cannot keep its progress (${cause}), so what you win lasts for this visit.`;
}

export class ProgressBook {
  /** Of the campaigns whose records could not be read or written. */
  private readonly unstored = new Map<string, Standing>();

  constructor(private readonly store: ProgressStore) {}

  async read({ key, title }: Named): Promise<Standing> {
    const unstored = this.unstored.get(key);
    if (unstored) return unstored;
    try {
      return { progress: readRecord(await this.store.get(key), title) };
    } catch (error) {
      return { progress: noProgress(), fault: wordFault(title, error) };
    }
  }

  /** Gives why it could not be stored, if it could not. `change` may be called twice. */
  async change(campaign: Named, change: (progress: Progress) => void): Promise<string | undefined> {
    const { key, title } = campaign;
    const standing = await this.read(campaign);
    change(standing.progress);
    if (!standing.fault) {
      try {
        await this.store.update(key, (record) => {
          const progress = readRecord(record, title);
          change(progress);
          return { version: VERSION, ...progress };
        });
      } catch (error) {
        standing.fault = wordFault(title, error);
      }
    }
    if (standing.fault) this.unstored.set(key, standing);
    return standing.fault;
  }

  /** The one way to be rid of a broken record. */
  async erase({ key }: Named): Promise<void> {
    this.unstored.delete(key);
    await this.store.update(key, () => ({ version: VERSION, ...noProgress() }));
  }
}
