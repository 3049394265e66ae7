// Transmissions, and what the player may see and do meanwhile.
import { type InterfaceMode, interfaceMode, transmission } from "../../../ui/stage/interface-mode.ts";
import { BOOLEAN, enumerated, NOTHING, REAL, TEXT, TYPE_ID } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import { scriptTime } from "../basics/timers.ts";

type Switch = Exclude<keyof InterfaceMode, "fadeSeconds">;

/** A native that takes a flag for each. */
function switches(...names: Switch[]) {
  return native(
    names.map(() => BOOLEAN),
    NOTHING,
    ({ stage }, ...flags) => {
      for (const [index, name] of names.entries()) interfaceMode(stage)[name] = flags[index];
    },
  );
}

function reader(name: Switch) {
  return native([], BOOLEAN, ({ stage }) => interfaceMode(stage)[name]);
}

export const cinematics: Subject = {
  title: "Cinematics and the player's control",
  natives: {
    SetCinematicScene: native(
      [TYPE_ID, enumerated("playercolor"), TEXT, TEXT, REAL, REAL],
      NOTHING,
      (script, unitTypeId, color, speaker, text, seconds) => {
        transmission(script.stage).current = {
          unitTypeId,
          color,
          speaker: speaker.trim(),
          text,
          ends: scriptTime(script) + seconds,
        };
      },
    ),
    EndCinematicScene: native([], NOTHING, ({ stage }) => {
      transmission(stage).current = undefined;
    }),
    ForceCinematicSubtitles: moot([BOOLEAN], "What is said is always written out."),
    ShowInterface: native([BOOLEAN, REAL], NOTHING, ({ stage }, showsConsole, fadeSeconds) =>
      Object.assign(interfaceMode(stage), { showsConsole, fadeSeconds }),
    ),
    BlzHideCinematicPanels: native([BOOLEAN], NOTHING, ({ stage }, isHidden) => {
      interfaceMode(stage).showsLetterbox = !isHidden;
    }),
    EnableUserControl: switches("hasControl"),
    EnableUserUI: switches("showsTooltips"),
    BlzEnableCursor: switches("showsCursor"),
    EnableSelect: switches("canSelect", "showsSelection"),
    BlzEnableSelections: switches("canSelect", "showsSelection"),
    BlzIsSelectionEnabled: reader("canSelect"),
    BlzIsSelectionCircleEnabled: reader("showsSelection"),
    EnableDragSelect: switches("canDrag", "showsDrag"),
    EnablePreSelect: native([BOOLEAN, BOOLEAN], NOTHING, ({ stage }, isOn, isShown) => {
      interfaceMode(stage).showsHover = isOn && isShown;
    }),
    BlzEnableTargetIndicator: switches("showsOrderMarkers"),
    BlzIsTargetIndicatorEnabled: reader("showsOrderMarkers"),
    DisableRestartMission: native([BOOLEAN], NOTHING, ({ stage }, isDisabled) => {
      interfaceMode(stage).canRestart = !isDisabled;
    }),
    EnableOcclusion: moot([BOOLEAN], "Warflow never makes what stands before a unit see-through."),
    EnableMinimapFilterButtons: moot([BOOLEAN, BOOLEAN], "The minimap has no such buttons."),
  },
};
