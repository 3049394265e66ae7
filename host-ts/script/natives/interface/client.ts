// The player's window, as the last recorded input has described it.
import type { Handle } from "../../../game/commands.ts";
import { awaitedInput, INPUTS } from "../../../ui/stage/script-input.ts";
import { BOOLEAN, INTEGER } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { UNIT } from "../../runtime/widget-kinds.ts";
import { onInput } from "./inputs.ts";

const ASKING_NAMES = /LocalClient(Width|Height|Active)|BlzGetMouseFocusUnit/;

const reported = defineScriptState("client", () => ({
  width: 1280,
  height: 720,
  isActive: true,
  hoveredUnit: 0 as Handle,
}));

function known(script: Script) {
  awaitedInput(script.stage).client = true;
  return reported(script);
}

function hoveredUnit(script: Script): Handle {
  const unit = known(script).hoveredUnit;
  return script.game.units.exists(unit) ? unit : 0;
}

export const client: Subject = {
  title: "The player's window",
  natives: {
    BlzGetLocalClientWidth: native([], INTEGER, (script) => known(script).width),
    BlzGetLocalClientHeight: native([], INTEGER, (script) => known(script).height),
    BlzIsLocalClientActive: native([], BOOLEAN, (script) => known(script).isActive),
    BlzGetMouseFocusUnit: native([], UNIT, hoveredUnit),
  },
  install(script, text) {
    awaitedInput(script.stage).client = ASKING_NAMES.test(text);
    onInput(script, INPUTS.client, (player, [width, height, isActive, hoveredUnit]) => {
      if (player === script.localPlayer && [width, height, hoveredUnit].every(Number.isInteger))
        Object.assign(reported(script), { width, height, isActive: isActive === true, hoveredUnit });
    });
  },
};
