import type { FrontContext, Screen } from "./screen.ts";
import { CONTENT, Sheet } from "./sheet.ts";

const SECTIONS = {
  Warflow:
    "A strategy engine that plays Warcraft III maps in the browser. Its code, and the models, textures, sounds, music and maps of its pack, are under the MIT licence.",
  Icons:
    "The glyphs on abilities, upgrades and items are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. We colour, light and frame them.",
  Type: "Cinzel and Alegreya Sans, under the SIL Open Font License.",
  "Built with":
    "AssemblyScript, as-bind, TypeScript, twgl.js, gl-matrix, fengari, fflate, meshoptimizer, war3-model, idb, saxes, uPlot and Vite, among others.",
  Maps: "A map that you add is its authors' work. It is read on this computer, and sent nowhere.",
  Trademarks: "Warcraft is a trademark of Blizzard Entertainment, which has nothing to do with this project.",
};
const INSET = 0.11;
const PITCH = 0.068;

export function createCreditsScreen(context: FrontContext): Screen {
  const { frame } = new Sheet(context, "Credits");
  const [left, width] = [CONTENT.left + INSET, CONTENT.width - 2 * INSET];
  for (const [index, [heading, text]] of Object.entries(SECTIONS).entries()) {
    const top = CONTENT.top + 0.014 + index * PITCH;
    context.parts
      .text(frame, [left, top, width], "heading", heading)
      .setFont({ size: 0.014, justifyH: "CENTER" });
    context.parts.text(frame, [left, top + 0.019, width], "body", text).setFont({ justifyH: "CENTER" });
  }
  return { frame };
}
