// A map's own words on its loading screen.
import type { MapInfo } from "../../io/map/map-info.ts";
import type { Frame } from "../frames/frame.ts";
import type { Region } from "../frames/region.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import { TextFrame } from "../frames/widgets/text-frame.ts";
import { mapTitle, ownText } from "../wording/map-texts.ts";

const MOST_HEADING_LINES = 2;
/** The text ends this far up the safe area, clear of the bar. */
const TEXT_FLOOR = 0.095;
const LEAST_TEXT_SIZE = 0.008;
const SHRINKING = 0.95;

/** With its colour codes. */
function written(text: string): string {
  return ownText(text) ? text.trim() : "";
}

/** Whether its loading screen says more than the list of maps did. */
export function hasBriefing({ loadingScreen, description }: MapInfo): boolean {
  return written(loadingScreen.text) !== "" && loadingScreen.text !== description;
}

/** A long text is set smaller, and only then cut short. */
function fitAboveBar(text: TextFrame): void {
  const { label } = text;
  const overflows = () => text.rect.bottom < TEXT_FLOOR;
  while (overflows() && label.font.size > LEAST_TEXT_SIZE)
    label.setFont({ size: Math.max(label.font.size * SHRINKING, LEAST_TEXT_SIZE) });
  if (!overflows()) return;
  const lines = (text.rect.top - TEXT_FLOOR) / (label.font.size + label.font.spacing);
  label.setOptions({ maxLines: Math.max(Math.floor(lines), 1) });
}

/** A model often has its words painted on it, so only the plain background falls back on the map's name. */
export function fillCustomPanel(page: Frame, file: string, info: MapInfo, hasModel: boolean): Region[] {
  const [title, subtitle, text] = ["LoadingTitleText", "LoadingSubtitleText", "LoadingText"].map((name) =>
    page.get(name, TextFrame),
  );
  const own = info.loadingScreen;
  title.setText(written(own.title) || (hasModel ? "" : escapeMarkup(mapTitle({ file, info }))));
  subtitle.setText(written(own.subtitle));
  text.setText(written(own.text) || (hasModel ? "" : written(info.description)));
  for (const { label } of [title, subtitle]) label.setOptions({ maxLines: MOST_HEADING_LINES });
  fitAboveBar(text);
  return [title, subtitle, text].filter((line) => line.text !== "");
}
