// The animations that a script has asked of destructables and doodads.
import type { Widget } from "../../game/commands.ts";
import { clamp } from "../../io/numbers.ts";
import type { Cue, SequenceWish } from "../world/playback.ts";
import { defineStagePart, type Stage } from "./stage.ts";

const MOST_CUES = 16;
const FASTEST = 1000;

export interface SceneryAct {
  /** Each plays after the one before. The list is replaced, never changed. */
  cues: readonly Cue[];
  speed: number;
  /** Its own time is this plus the match's seconds at its speed. */
  offset: number;
  isHidden?: boolean;
}

export const sceneryActs = defineStagePart("sceneryActs", () => new Map<Widget, SceneryAct>());

export function ownSecondsOf({ offset, speed }: SceneryAct, seconds: number): number {
  return offset + seconds * speed;
}

function actOf(stage: Stage, widget: Widget): SceneryAct {
  const act = sceneryActs(stage).get(widget) ?? { cues: [], speed: 1, offset: 0 };
  sceneryActs(stage).set(widget, act);
  return act;
}

export function queueSceneryCue(stage: Stage, widget: Widget, wish: SequenceWish, seconds: number): void {
  const act = actOf(stage, widget);
  act.cues = [...act.cues, { wish, seconds, ownSeconds: ownSecondsOf(act, seconds) }].slice(-MOST_CUES);
}

/** It goes back to standing, or to lying dead. */
export function clearSceneryCues(stage: Stage, widget: Widget): void {
  const act = sceneryActs(stage).get(widget);
  if (act?.speed === 1 && !act.isHidden) sceneryActs(stage).delete(widget);
  else if (act) act.cues = [];
}

/** For a doodad. The rules know whether a destructable is hidden. */
export function setSceneryHidden(stage: Stage, widget: Widget, isHidden: boolean): void {
  actOf(stage, widget).isHidden = isHidden;
}

/** It goes on from where it is. */
export function setScenerySpeed(stage: Stage, widget: Widget, wanted: number, seconds: number): void {
  const act = actOf(stage, widget);
  const speed = clamp(wanted, 0, FASTEST);
  act.offset += seconds * (act.speed - speed);
  act.speed = speed;
}
