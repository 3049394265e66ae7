// What a map's script asks to be shown to the player at this machine: boards, dialogs, effects, the camera. Natives write
// it and views read it, so it works with no page. It is saved with the match, and is no part of the hash.

const declared: { name: string; create: () => unknown }[] = [];

export class Stage {
  /** Reached through `defineStagePart`. */
  parts: unknown[] = [];
  /** Rises with each restore, after which a view must build afresh. */
  generation = 0;

  partsByName(): Record<string, unknown> {
    return Object.fromEntries(declared.map(({ name }, index) => [name, this.parts[index]]));
  }

  restore(named: Record<string, unknown>): void {
    this.parts = declared.map(({ name }) => named[name]);
    this.generation++;
  }
}

/** Gives the way to reach it. It is plain data, and may share objects with the records of a script's handles. */
export function defineStagePart<Part>(name: string, create: () => Part): (stage: Stage) => Part {
  const index = declared.push({ name, create }) - 1;
  return (stage) => {
    stage.parts[index] ??= create();
    return stage.parts[index] as Part;
  };
}

/** With no view to take them, as when a match is run headless, only the latest are kept. */
const MOST_WAITING_CUES = 256;

/** For what happens once, such as a ping: natives `give` cues, and a view `take`s them. */
export function defineCues<Cue>(name: string, most = MOST_WAITING_CUES) {
  const waiting = defineStagePart<Cue[]>(name, () => []);
  return {
    give(stage: Stage, cue: Cue): void {
      if (waiting(stage).push(cue) > most) waiting(stage).shift();
    },
    take: (stage: Stage): Cue[] => waiting(stage).splice(0),
  };
}
