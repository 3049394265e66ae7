import type { FrontContext, Screen } from "../../ui/front/screen.ts";
import { Sheet } from "../../ui/front/sheet.ts";
import { DEFAULT_MAP, DEFAULT_UNITS } from "../../ui/play-settings.ts";
import { formatCount } from "../browser/dom.ts";
import { MapBrowser, roomBeside } from "./map-browser.ts";
import type { MapLibrary } from "./map-library.ts";
import type { Starter } from "./starter.ts";

const PREVIEW_SIDE = 0.25;
const UNITS = { least: 1000, most: 50_000, step: 1000 };
const ABOUT =
  "Two armies march and fight by themselves. You command the red one, and win by destroying the blue. " +
  "The map gives only its ground, and one that is too small gets smaller armies.";

/** Two ready-made armies, of any size and on any map. */
export function createBattleScreen(context: FrontContext, library: MapLibrary, starter: Starter): Screen {
  const { parts } = context;
  const sheet = new Sheet(context, "Battle");
  const { frame } = sheet;
  const { left, top, width } = roomBeside(PREVIEW_SIDE);
  const count = parts
    .text(frame, [left, top + 0.022, width], "heading")
    .setFont({ size: 0.026, justifyH: "CENTER" });
  let armyUnits = DEFAULT_UNITS;
  const slider = parts.slider(
    frame,
    [left + 0.05, top + 0.062, width - 0.1, 0.016],
    (UNITS.most - UNITS.least) / UNITS.step,
    (steps) => {
      armyUnits = UNITS.least + steps * UNITS.step;
      count.setText(`${formatCount(armyUnits)} units`);
    },
  );
  slider.range.setValue((armyUnits - UNITS.least) / UNITS.step);
  parts
    .text(frame, [left, top + 0.064, 0.042], "quiet", formatCount(UNITS.least))
    .setFont({ justifyH: "RIGHT" });
  parts.text(frame, [left + width - 0.042, top + 0.064], "quiet", formatCount(UNITS.most));
  parts.text(frame, [left + 0.03, top + 0.1, width - 0.06], "body", ABOUT).setFont({ justifyH: "CENTER" });
  const start = sheet.addAction(
    "Fight",
    () => browser.chosen && starter(browser.chosen.choice, () => ({ armyUnits })),
  );
  const browser: MapBrowser = new MapBrowser(context, sheet, {
    library,
    previewSide: PREVIEW_SIDE,
    first: DEFAULT_MAP,
    playsAsWritten: false,
    admits: () => true,
    onChosen: (details) => start.setEnabled(details !== undefined),
  });
  return { frame, opened: () => browser.refresh() };
}
