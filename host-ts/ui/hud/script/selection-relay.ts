import { awaitedInput, INPUTS, type SendInput, selectionChanges } from "../../stage/script-input.ts";
import type { HudContext, Panel } from "../context.ts";

/** A unit that a script has just made is not in the published poses until the tick after. */
const PATIENCE_TICKS = 2;

/** Selects what the script selects, and tells a script that cares what the player does. */
export function createSelectionRelay({ game, stage, controls }: HudContext, send: SendInput): Panel {
  const { selection } = controls;
  let told: Uint32Array = new Uint32Array(0);
  let toldVersion = selection.version;
  let wasLocked = false;
  // At once, and even if it has come out the same: both clicks of a double click may fall between two frames.
  selection.picked.listen(() => awaitedInput(stage).selection && tell());

  function tell(): void {
    toldVersion = selection.version;
    told = selection.units.slice();
    send(INPUTS.selection, [...told]);
  }

  function followScript(): void {
    const changes = selectionChanges(stage);
    const { added, removed } = changes;
    const isCleared = changes.isCleared || (selection.isLocked && !wasLocked);
    wasLocked = selection.isLocked;
    if (!isCleared && added.size + removed.size === 0) return;
    selection.isLocked = false;
    if (isCleared) selection.set([]);
    selection.remove([...removed]);
    const due = [...added].filter(
      ([unit, tick]) => selection.canHold(unit) || game.tick > tick + PATIENCE_TICKS,
    );
    selection.add(due.map(([unit]) => unit));
    selection.isLocked = wasLocked;
    for (const [unit] of due) added.delete(unit);
    removed.clear();
    changes.isCleared = false;
  }

  return {
    animate: followScript,
    refresh() {
      followScript();
      if (!awaitedInput(stage).selection || selection.version === toldVersion) return;
      toldVersion = selection.version;
      const { units } = selection;
      if (units.length !== told.length || units.some((unit, index) => unit !== told[index])) tell();
    },
  };
}
