import { createFrom, setLabel } from "../../dialogs/parts.ts";
import { Frame } from "../../frames/frame.ts";
import { Model } from "../../frames/widgets/model.ts";
import { interfaceMode, transmissionAt } from "../../stage/interface-mode.ts";
import type { HudContext, Panel } from "../context.ts";
import { faceOfSpeaker } from "../portrait.ts";
import { SHADOWED, tinted } from "../style.ts";

const LONGEST_FADE_SECONDS = 5;
const SPEECH = { bottom: 0.19, width: 0.5, size: 0.0135 };

/** The letterbox that takes the console's place, what is said, and the shield that keeps the mouse from everything. */
export function createCinematic(context: HudContext): Panel {
  const { game, stage, tree, fdf } = context;
  const consoleFrame = tree.get("WarflowConsole", Frame);
  const letterbox = createFrom(fdf, "CinematicPanel", tree.root).setAllPoints().setStrata("LOW").hide();
  const scene = letterbox.get("CinematicScenePanel", Frame).clearPoints().setAllPoints(tree.safeArea);
  const portrait = letterbox.get("CinematicPortrait", Model);
  const shield = tree
    .createFrame("Frame", { parent: tree.root })
    .setAllPoints()
    .setStrata("HIGH")
    .setLevel(0);
  shield.setFlags({ mouse: true }).hide();
  const line = context.root.createFontString({ name: "WarflowSpeech" }).setWidth(SPEECH.width);
  line
    .setFont({ ...SHADOWED, size: SPEECH.size, outline: true })
    .setPoint("BOTTOM", context.root, "BOTTOM", 0, SPEECH.bottom);
  /** From 0, the console, to 1, the letterbox. */
  let share = 0;
  let lastSeconds: number | undefined;

  return {
    refresh() {
      const speech = transmissionAt(stage, game.tick);
      scene.setShown(speech !== undefined);
      const speaker = speech?.speaker ? `${tinted("gold", speech.speaker)}: ` : "";
      line.setText(speech?.text ? speaker + speech.text : "");
      if (!speech) return;
      portrait.set(faceOfSpeaker(context, speech));
      setLabel(scene, "CinematicSpeakerText", speech.speaker);
      setLabel(scene, "CinematicDialogueText", speech.text);
    },
    animate(seconds) {
      const { showsConsole, showsLetterbox, fadeSeconds, hasControl } = interfaceMode(stage);
      const fades = lastSeconds !== undefined && fadeSeconds > 0;
      const step = fades ? (seconds - (lastSeconds ?? 0)) / Math.min(fadeSeconds, LONGEST_FADE_SECONDS) : 1;
      const before = share;
      lastSeconds = seconds;
      share = showsConsole ? Math.max(share - step, 0) : Math.min(share + step, 1);
      shield.setShown(!hasControl);
      letterbox.setShown(share > 0 && showsLetterbox).setAlpha(share);
      // Only as it changes, since an addon or the script may hide the console too.
      if (share !== before) consoleFrame.setShown(share < 1).setAlpha(1 - share);
    },
  };
}
