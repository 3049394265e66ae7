import cyrillicUrl from "@fontsource/alegreya-sans/files/alegreya-sans-cyrillic-500-normal.woff2?url";
import latinUrl from "@fontsource/alegreya-sans/files/alegreya-sans-latin-500-normal.woff2?url";
import extendedUrl from "@fontsource/alegreya-sans/files/alegreya-sans-latin-ext-500-normal.woff2?url";
import titleUrl from "@fontsource/cinzel/files/cinzel-latin-700-normal.woff2?url";
import type { Typeface } from "../../render/frames/typesetter.ts";

const FONT_FILES = {
  WarflowLatin: latinUrl,
  WarflowExtended: extendedUrl,
  WarflowCyrillic: cyrillicUrl,
  WarflowTitle: titleUrl,
};
const TEXT_FAMILIES = "WarflowLatin, WarflowExtended, WarflowCyrillic, system-ui, sans-serif";
const TEXT: Typeface = { css: ["400", TEXT_FAMILIES], scale: 1.16 };
const TITLE: Typeface = { css: ["400", `WarflowTitle, ${TEXT_FAMILIES}`], scale: 1 };
/** The pack's own key, and the ornamental faces that FrameXML names. */
const TITLE_FACES = /title|morpheus|skurri/i;
/** Alegreya's usual digits hang below the line, which does not suit counters. */
const LEVEL_DIGITS = '"lnum", "tnum"';

let loading: Promise<unknown> | undefined;

export function typefaceOf(face: string): Typeface {
  return TITLE_FACES.test(face) ? TITLE : TEXT;
}

/** A font that fails to arrive leaves the system's in its place. */
export function loadTypefaces(): Promise<unknown> {
  loading ??= Promise.allSettled(
    Object.entries(FONT_FILES).map(async ([family, url]) => {
      document.fonts.add(
        await new FontFace(family, `url("${url}")`, { featureSettings: LEVEL_DIGITS }).load(),
      );
    }),
  );
  return loading;
}
