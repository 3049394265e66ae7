// The cinematic filter. A script drafts one call by call, and it starts when it is displayed.
import type { FilterBlending, FilterLook, ScreenFilter } from "../../../ui/sky/screen-filter.ts";
import { surroundings } from "../../../ui/stage/surroundings.ts";
import { BOOLEAN, enumerated, NOTHING, REAL, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { matchSeconds, RGBA, WHITE } from "./shown.ts";

/** In the order of the `blendmode` constants. */
const BLENDINGS: readonly FilterBlending[] = [
  "none",
  "keyAlpha",
  "blend",
  "additive",
  "modulate",
  "modulateTwice",
];
const WRAPS_ACROSS = 1;
const WRAPS_DOWN = 2;
const PLAIN: FilterLook = { color: WHITE, window: [0, 0, 1, 1] };
const WINDOW = [REAL, REAL, REAL, REAL] as const;

type Draft = Omit<ScreenFilter, "startSeconds">;

const draftOf = defineScriptState(
  "filterDraft",
  (): Draft => ({ texture: "", blending: "blend", from: PLAIN, to: PLAIN, seconds: 0 }),
);

function edit(script: Script, changes: Partial<Draft>): void {
  Object.assign(draftOf(script), changes);
}

function editLook(script: Script, end: "from" | "to", changes: Partial<FilterLook>): void {
  edit(script, { [end]: { ...draftOf(script)[end], ...changes } });
}

export const filters: Subject = {
  title: "Cinematic filters",
  natives: {
    SetCineFilterTexture: native([STRING], NOTHING, (script, texture) => edit(script, { texture })),
    SetCineFilterBlendMode: native([enumerated("blendmode")], NOTHING, (script, mode) =>
      edit(script, { blending: BLENDINGS[mode] ?? "blend" }),
    ),
    SetCineFilterTexMapFlags: native([enumerated("texmapflags")], NOTHING, (script, flags) =>
      edit(script, { repeatsAcross: (flags & WRAPS_ACROSS) !== 0, repeatsDown: (flags & WRAPS_DOWN) !== 0 }),
    ),
    SetCineFilterStartUV: native(WINDOW, NOTHING, (script, ...window) =>
      editLook(script, "from", { window }),
    ),
    SetCineFilterEndUV: native(WINDOW, NOTHING, (script, ...window) => editLook(script, "to", { window })),
    SetCineFilterStartColor: native(RGBA, NOTHING, (script, ...color) => editLook(script, "from", { color })),
    SetCineFilterEndColor: native(RGBA, NOTHING, (script, ...color) => editLook(script, "to", { color })),
    SetCineFilterDuration: native([REAL], NOTHING, (script, seconds) => edit(script, { seconds })),
    DisplayCineFilter: native([BOOLEAN], NOTHING, (script, isShown) => {
      const startSeconds = matchSeconds(script);
      surroundings(script.stage).filter = isShown ? { ...draftOf(script), startSeconds } : undefined;
    }),
    IsCineFilterDisplayed: native([], BOOLEAN, ({ stage }) => surroundings(stage).filter !== undefined),
  },
};
