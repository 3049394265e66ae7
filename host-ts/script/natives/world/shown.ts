// What the natives of things that are only shown have in common.
import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import { clamp } from "../../../io/numbers.ts";
import type { Color } from "../../../io/objects/definitions.ts";
import { type Roll, strike, touch } from "../../../ui/stage/roll.ts";
import type { Stage } from "../../../ui/stage/stage.ts";
import { destroyHandle, type HandleKind, type Held } from "../../runtime/handles.ts";
import { INTEGER, type Kind, STRING } from "../../runtime/kinds.ts";
import type { Script } from "../../runtime/script.ts";

const MILLISECONDS_A_SECOND = 1000;
const LONGEST_WISH = 80;
const FULL_CHANNEL = 255;
export const WHITE: Color = [1, 1, 1, 1];

export function share(value: number): number {
  return clamp(value, 0, 1);
}

/** From 0 to 255 in a script, and from 0 to 1 here. */
export const CHANNEL: Kind<number> = {
  ...INTEGER,
  read: (_, value) => share((value as number) / FULL_CHANNEL),
};
export const RGBA = [CHANNEL, CHANNEL, CHANNEL, CHANNEL] as const;

/** Milliseconds in a script, and seconds here. */
export const DURATION: Kind<number> = {
  type: "integer",
  read: (_, value) => Math.max(value as number, 0) / MILLISECONDS_A_SECOND,
  write: (_, seconds) => Math.round(seconds * MILLISECONDS_A_SECOND),
};

/** Words that name one of a model's sequences. */
export const WISH: Kind<string> = {
  ...STRING,
  read: (_, value) => ((value as string | null) ?? "").slice(0, LONGEST_WISH).toLowerCase(),
};

/** On the clock that the world is drawn by. */
export function matchSeconds({ game }: Script): number {
  return game.tick / TICKS_PER_SECOND;
}

/** Handles whose records stand on a roll of the stage. */
export function defineShown<Thing extends object, Fields extends Thing>(
  kind: HandleKind<Fields>,
  rollOf: (stage: Stage) => Roll<Thing>,
) {
  /** For a parameter that the native changes, so that a view looks at it again. */
  const changed: Kind<Held<Fields>> = {
    ...kind,
    read(script, id) {
      const thing = kind.read(script, id);
      if (thing) touch(rollOf(script.stage), thing);
      return thing;
    },
  };
  const destroy = (script: Script, thing: Thing): void => {
    strike(rollOf(script.stage), thing);
    destroyHandle(script, thing as Held<Thing>);
  };
  return {
    changed,
    destroy,
    show(script: Script, fields: Fields): Held<Fields> {
      const thing = kind.create(script, fields);
      touch(rollOf(script.stage), thing);
      return thing;
    },
    /** Destroys the oldest, if there are `most` already. */
    makeRoom(script: Script, most: number): void {
      const { all } = rollOf(script.stage);
      if (all.size < most) return;
      const [oldest] = all;
      destroy(script, oldest);
    },
  };
}
