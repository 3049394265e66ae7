// Where a frame is, and whether it is seen.
import { clamp, POINTS, type Point } from "../../../ui/frames/geometry.ts";
import type { Region } from "../../../ui/frames/region.ts";
import type { BuiltFrame } from "../../../ui/stage/frames/apply-settings.ts";
import { type ScriptPoint, scriptFrames } from "../../../ui/stage/frames/frame-records.ts";
import { BOOLEAN, INTEGER, type Kind, NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { change, FRAME, modelOf } from "./frame-model.ts";

const OPAQUE = 255;
const SMALLEST_SCALE = 1e-6;
const LARGEST_SCALE = 20;
const OPERATIONS_FOR_A_SOLVE = 50;

/** They are listed in the order of their numbers. */
const POINT_NAMES = Object.keys(POINTS) as Point[];
const POINT: Kind<Point> = {
  type: "framepointtype",
  read: (_, value) => POINT_NAMES[value as number],
  write: (_, point) => POINT_NAMES.indexOf(point),
};

function setPoint(script: Script, frame: BuiltFrame, added: ScriptPoint): void {
  if (added.relativeTo === frame.record.id) return;
  const { isCleared = false, points = [] } = frame.record.settings.placement ?? {};
  const others = points.filter(({ point }) => point !== added.point);
  change(script, frame, "placement", { isCleared, points: [...others, added] });
}

function measure(side: "width" | "height") {
  return native([FRAME], REAL, (script, { region }) => {
    const { layout } = region.tree;
    const before = layout.solves;
    const length = region[side];
    script.threads.charge((layout.solves - before) * OPERATIONS_FOR_A_SOLVE);
    return length;
  });
}

/** A tooltip counts while the pointer is over its frame, by which maps tell what the pointer is over. */
function isVisible(script: Script, region: Region | undefined): boolean {
  const model = modelOf(script);
  const tooltip = model.byId.get(scriptFrames(script.stage).hovered)?.record.settings.tooltip;
  for (let next = region; next; next = next.parent)
    if (!next.shown && (tooltip === undefined || model.idOf(next) !== tooltip)) return false;
  return true;
}

export const placement: Subject = {
  title: "Frames: placing and showing",
  natives: {
    BlzFrameSetPoint: native(
      [FRAME, POINT, FRAME, POINT, REAL, REAL],
      NOTHING,
      (script, frame, point, { record }, relativePoint, x, y) =>
        setPoint(script, frame, { point, relativeTo: record.id, relativePoint, x, y }),
    ),
    BlzFrameSetAbsPoint: native([FRAME, POINT, REAL, REAL], NOTHING, (script, frame, point, x, y) =>
      setPoint(script, frame, { point, relativePoint: "BOTTOMLEFT", x, y }),
    ),
    BlzFrameClearAllPoints: native([FRAME], NOTHING, (script, frame) =>
      change(script, frame, "placement", { isCleared: true, points: [] }),
    ),
    BlzFrameSetAllPoints: native([FRAME, FRAME], NOTHING, (script, frame, { record }) => {
      if (record === frame.record) return;
      const corners = ["TOPLEFT", "BOTTOMRIGHT"] as const;
      const points = corners.map((point) => ({
        point,
        relativeTo: record.id,
        relativePoint: point,
        x: 0,
        y: 0,
      }));
      change(script, frame, "placement", { isCleared: true, points });
    }),
    BlzFrameSetSize: native([FRAME, REAL, REAL], NOTHING, (script, frame, width, height) =>
      change(script, frame, "size", [width, height]),
    ),
    BlzFrameGetWidth: measure("width"),
    BlzFrameGetHeight: measure("height"),
    BlzFrameSetScale: native([FRAME, REAL], NOTHING, (script, frame, scale) =>
      change(script, frame, "scale", clamp(Math.abs(scale), SMALLEST_SCALE, LARGEST_SCALE)),
    ),
    BlzFrameSetLevel: native([FRAME, INTEGER], NOTHING, (script, frame, level) =>
      change(script, frame, "level", level),
    ),
    BlzFrameSetVisible: native([FRAME, BOOLEAN], NOTHING, (script, frame, isShown) =>
      change(script, frame, "isShown", isShown),
    ),
    BlzFrameIsVisible: native([FRAME], BOOLEAN, (script, { region }) => isVisible(script, region)),
    BlzFrameSetAlpha: native([FRAME, INTEGER], NOTHING, (script, frame, alpha) =>
      change(script, frame, "alpha", clamp(alpha / OPAQUE, 0, 1)),
    ),
    BlzFrameGetAlpha: native([FRAME], INTEGER, (_, { region }) => Math.round(region.alpha * OPAQUE)),
    BlzFrameSetEnable: native([FRAME, BOOLEAN], NOTHING, (script, frame, isEnabled) =>
      change(script, frame, "isEnabled", isEnabled),
    ),
    BlzFrameGetEnable: native([FRAME], BOOLEAN, (_, { record }) => record.settings.isEnabled ?? true),
    BlzFrameSetTooltip: native([FRAME, FRAME], NOTHING, (script, frame, tooltip) => {
      if (tooltip === frame) return;
      if (!tooltip.record.settings.isTooltip) change(script, tooltip, "isTooltip", true);
      change(script, frame, "tooltip", tooltip.record.id);
    }),
  },
};
