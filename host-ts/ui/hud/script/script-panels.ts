// The HUD's part in a map's script. Each panel reads the stage afresh, so a restored match needs nothing more.
import type { Command, InputValue } from "../../../game/commands.ts";
import { Button } from "../../frames/widgets/button.ts";
import { messageCues } from "../../stage/message-cues.ts";
import { pingCues } from "../../stage/minimap-signs.ts";
import { questLog } from "../../stage/quest-log.ts";
import { awaitedInput, INPUTS } from "../../stage/script-input.ts";
import { plainText } from "../../wording/plain-text.ts";
import { namedButton } from "../card/card-button.ts";
import type { HudContext, Panel } from "../context.ts";
import type { Hud } from "../hud.ts";
import { createBoardCorner } from "./board-corner.ts";
import { createCinematic } from "./cinematic.ts";
import { createDialogPanel } from "./dialog-panel.ts";
import { createInputRelay } from "./input-relay.ts";
import { createSelectionRelay } from "./selection-relay.ts";

const LEAST_READING_SECONDS = 5;
const LETTERS_A_SECOND = 6;
const FLASHES_A_SECOND = 1.2;

function createCueReader({ context, messages, minimap }: Hud): Panel {
  return {
    animate() {
      for (const cue of messageCues.take(context.stage)) {
        if (cue.kind === "clear") messages.clear();
        else
          messages.show(
            cue.text,
            cue.seconds ?? LEAST_READING_SECONDS + plainText(cue.text).length / LETTERS_A_SECOND,
          );
      }
      for (const ping of pingCues.take(context.stage)) {
        minimap.ping(ping, ping.color, ping.seconds);
      }
    },
  };
}

function createQuestFlasher({ tree, stage }: HudContext): Panel {
  const button = tree.get("UpperButtonBarQuestsButton", Button);
  return {
    animate(seconds) {
      button.setFlags({ highlightLocked: questLog(stage).hasNews && (seconds * FLASHES_A_SECOND) % 1 < 0.5 });
    },
  };
}

export function addScriptPanels(hud: Hud, submit: (command: Command) => void): void {
  const { context } = hud;
  const send = (name: string, values: readonly InputValue[]) =>
    submit({ kind: "input", player: context.player, name, values });
  context.controls.card.pressed.listen((button) => {
    const { id, order } = namedButton(button);
    if (awaitedInput(context.stage).buttons) send(INPUTS.button, [id, order]);
  });
  const panels = [
    createCueReader(hud),
    createQuestFlasher(context),
    createBoardCorner(context),
    createDialogPanel(context, send),
    createCinematic(context),
    createSelectionRelay(context, send),
    createInputRelay(context, send),
  ];
  for (const panel of panels) hud.add(panel);
}
