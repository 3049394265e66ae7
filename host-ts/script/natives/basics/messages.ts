import { messageCues } from "../../../ui/stage/message-cues.ts";
import { playerLooks } from "../../../ui/stage/player-looks.ts";
import { NOTHING, REAL, TEXT } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";

function show(script: Script, player: number, text: string, seconds?: number): void {
  if (player !== script.localPlayer) return;
  messageCues.give(script.stage, { kind: "show", text, seconds });
  script.hooks.shown.raise(text);
}

export const messages: Subject = {
  title: "Messages",
  natives: {
    DisplayTextToPlayer: native([PLAYER, REAL, REAL, TEXT], NOTHING, (script, player, _x, _y, text) =>
      show(script, player, text),
    ),
    DisplayTimedTextToPlayer: native(
      [PLAYER, REAL, REAL, REAL, TEXT],
      NOTHING,
      (script, player, _x, _y, seconds, text) =>
        show(script, player, text, seconds > 0 ? seconds : undefined),
    ),
    // Everyone sees it, with the player's name in place of "%s".
    DisplayTimedTextFromPlayer: native(
      [PLAYER, REAL, REAL, REAL, TEXT],
      NOTHING,
      (script, player, _x, _y, seconds, text) => {
        const named = text.replace("%s", () => playerLooks(script.stage).names[player]);
        show(script, script.localPlayer, named, seconds > 0 ? seconds : undefined);
      },
    ),
    ClearTextMessages: native([], NOTHING, ({ stage }) => messageCues.give(stage, { kind: "clear" })),
  },
  install: (script) => script.hooks.printed.listen((line) => show(script, script.localPlayer, line)),
};
