// A script knows a selection only as its player last reported it, and a view reports it only to a script that cares.
import type { Handle, InputValue } from "../../../game/commands.ts";
import { awaitedInput, INPUTS, selectionChanges } from "../../../ui/stage/script-input.ts";
import { FILTER } from "../../runtime/conditions.ts";
import { BOOLEAN, NOTHING } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { isAwaited } from "../../runtime/triggers.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { fillGroup, GROUP } from "../basics/groups.ts";
import { raiseUnitEvent, unitEvent } from "../units/unit-triggers.ts";
import { onInput } from "./inputs.ts";

/** Of the natives and the library. It must be known before the first call, or that would find nothing. */
const ASKING_NAMES = /IsUnitSelected|UnitsSelected/;
const SELECTED = unitEvent("SELECTED");
const DESELECTED = unitEvent("DESELECTED");
const EVENT_IDS = [SELECTED, DESELECTED].flatMap(({ ofPlayer, ofUnit }) => [ofPlayer, ofUnit]);

/** By player. `current` also has what the script has done since the report. */
const selections = defineScriptState("selections", ({ game }) =>
  game.players.map(() => ({ reported: new Set<Handle>(), current: new Set<Handle>() })),
);

function selectionOf(script: Script, player: number): ReadonlySet<Handle> {
  awaitedInput(script.stage).selection = true;
  return selections(script)[player].current;
}

function select(script: Script, unit: Handle, isSelected: boolean): void {
  const { added, removed } = selectionChanges(script.stage);
  const { current } = selections(script)[script.localPlayer];
  if (isSelected) {
    current.add(unit);
    added.set(unit, script.game.tick);
  } else {
    current.delete(unit);
    added.delete(unit);
    removed.add(unit);
  }
}

function clear(script: Script): void {
  selections(script)[script.localPlayer].current.clear();
  const changes = selectionChanges(script.stage);
  changes.isCleared = true;
  changes.added.clear();
  changes.removed.clear();
}

function hearSelection(script: Script, player: number, values: readonly InputValue[]): void {
  const { units } = script.game;
  const selection = selections(script)[player];
  const before = selection.reported;
  const now = new Set(
    values.filter((value): value is Handle => Number.isInteger(value) && units.exists(Number(value))),
  );
  selection.reported = now;
  selection.current = new Set(now);
  for (const unit of before)
    if (!now.has(unit) && units.exists(unit)) raiseUnitEvent(script, DESELECTED, unit, {}, { player });
  // A second click on a lone unit counts again: maps take that for a choice.
  const isAgain = now.size === 1 && before.size === 1;
  for (const unit of now)
    if ((isAgain || !before.has(unit)) && units.exists(unit))
      raiseUnitEvent(script, SELECTED, unit, {}, { player });
}

export const selection: Subject = {
  title: "Selection",
  natives: {
    SelectUnit: native([UNIT, BOOLEAN], NOTHING, select),
    ClearSelection: native([], NOTHING, clear),
    IsUnitSelected: native([UNIT, PLAYER], BOOLEAN, (script, unit, player) =>
      selectionOf(script, player).has(unit),
    ),
    GroupEnumUnitsSelected: native([GROUP, PLAYER, FILTER], NOTHING, (script, group, player, filter) =>
      fillGroup(script, group, [...selectionOf(script, player)], filter),
    ),
    SyncSelections: moot([], "A selection is reported as soon as it changes."),
  },
  install(script, text) {
    awaitedInput(script.stage).selection = ASKING_NAMES.test(text);
    onInput(script, INPUTS.selection, (player, values) => hearSelection(script, player, values));
    script.hooks.settled.listen(() => {
      awaitedInput(script.stage).selection ||= EVENT_IDS.some((event) => isAwaited(script, event));
    });
    script.hooks.unitForgotten.listen((unit) => {
      const { added, removed } = selectionChanges(script.stage);
      for (const known of [added, removed, selections(script)[script.localPlayer].current])
        known.delete(unit);
    });
  },
};
