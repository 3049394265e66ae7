import { Frame } from "../frames/frame.ts";
import { STRATA } from "../frames/order.ts";
import { ScrollFrame } from "../frames/widgets/scroll-frame.ts";
import { applyCommonAttributes, applyCommonChild, applyMixins, typedValue } from "./build-layout.ts";
import { applyFont, buildLayer, fontStringLineage } from "./build-regions.ts";
import { applyHandler } from "./build-scripts.ts";
import { applyWidgetAttributes, applyWidgetChild } from "./build-widgets.ts";
import { assetPath, type UiContext } from "./context.ts";
import { type Lineage, mergeAttributes } from "./templates.ts";
import { FRAME_TYPE_NAMES, type FrameType, spelledAs } from "./widget-types.ts";
import { attribute, childNamed, flagAttribute, measures, numberAttribute, type XmlElement } from "./xml.ts";
import { atElement, choiceAttribute, colorOf, insetsOf, unsupported } from "./xml-values.ts";

/** Reached by a template that holds a frame of its own kind. */
const DEEPEST_FRAME = 100;

function applyBackdrop(ui: UiContext, frame: Frame, element: XmlElement): void {
  const [background, edge] = ["bgfile", "edgefile"].map((name) => {
    const path = attribute(element, name);
    return path && assetPath(ui, path);
  });
  const size = (tag: string) => measures(childNamed(element, tag), "val")[0] ?? 0;
  const tileSize = flagAttribute(element, "tile") ? size("tilesize") : 0;
  frame.setBackdrop({ background, edge, tileSize, edgeSize: size("edgesize") });
  for (const child of element.children) {
    if (child.tag === "backgroundinsets") frame.setBackdrop({ insets: insetsOf(child) });
    if (child.tag === "color") frame.setBackdrop({ color: colorOf(child) });
    if (child.tag === "bordercolor") frame.setBackdrop({ edgeColor: colorOf(child) });
  }
}

function applyFrameAttributes(ui: UiContext, frame: Frame, merged: XmlElement): void {
  applyCommonAttributes(ui, frame, merged);
  frame.id = numberAttribute(merged, "id") ?? 0;
  frame.setFlags({
    mouse: flagAttribute(merged, "enablemouse") ?? frame.flags.mouse,
    keyboard: flagAttribute(merged, "enablekeyboard") ?? false,
    clipsChildren: flagAttribute(merged, "clipchildren") ?? false,
    clampedToScreen: flagAttribute(merged, "clampedtoscreen") ?? frame.flags.clampedToScreen,
  });
  for (const name of ["movable", "resizable", "toplevel"] as const) {
    if (flagAttribute(merged, name)) ui.handlers.stateOf(frame)[name] = true;
  }
  frame.setScale(numberAttribute(merged, "scale") ?? 1);
  frame.setLevel(numberAttribute(merged, "framelevel") ?? frame.level);
  const strata = choiceAttribute(merged, "framestrata", [...STRATA, "PARENT"]);
  if (strata && strata !== "PARENT") frame.setStrata(strata);
}

function applyFrameChild(ui: UiContext, frame: Frame, child: XmlElement): void {
  const forEach = (apply: (element: XmlElement) => void) => {
    for (const element of child.children) atElement(ui, element, () => apply(element));
  };
  const state = () => ui.handlers.stateOf(frame);
  switch (child.tag) {
    case "layers":
      forEach((layer) => buildLayer(ui, frame, layer));
      break;
    case "backdrop":
      applyBackdrop(ui, frame, child);
      break;
    case "hitrectinsets":
      frame.setFlags({ hitInsets: insetsOf(child) });
      break;
    case "attributes":
      forEach((pair) => state().attributes.set(attribute(pair, "name") ?? "", typedValue(ui, pair)));
      break;
    case "resizebounds":
      forEach((bound) => {
        const [width = 1, height = 1] = measures(bound, "x", "y");
        state()[bound.tag === "maxresize" ? "mostSize" : "leastSize"] = [width, height];
      });
      break;
    default:
      if (!applyCommonChild(ui, frame, child)) applyWidgetChild(ui, frame, child);
  }
}

function buildChildFrames(ui: UiContext, frame: Frame, list: XmlElement): void {
  for (const element of list.children) {
    atElement(ui, element, () => {
      const child = buildFrame(ui, element, frame);
      if (list.tag === "scrollchild" && frame instanceof ScrollFrame) frame.setScrollChild(child);
    });
  }
}

/**
 * The one way that XML and `CreateFrame` make a frame. Its own parts come first, then the frames inside it, then
 * its handlers. OnLoad runs once and last, whichever element of the lineage supplied it.
 */
export function createFrame(
  ui: UiContext,
  type: FrameType,
  name: string | undefined,
  parent: Frame,
  lineage: Lineage,
  id?: number,
): Frame {
  if (parent.depth > DEEPEST_FRAME) throw new Error(`frames are nested over ${DEEPEST_FRAME} deep`);
  const frame = ui.widgets.createFrame(type, name, parent);
  const merged = mergeAttributes(lineage);
  for (const element of lineage) applyMixins(ui, frame, element);
  if (merged) atElement(ui, merged, () => applyFrameAttributes(ui, frame, merged));
  frame.id = id ?? frame.id;

  const children = lineage.flatMap((element) => element.children);
  const frameLists = children.filter(({ tag }) => tag === "frames" || tag === "scrollchild");
  const scripts = children.filter(({ tag }) => tag === "scripts");
  for (const child of children) {
    if (frameLists.includes(child) || scripts.includes(child)) continue;
    atElement(ui, child, () => applyFrameChild(ui, frame, child));
  }
  if (merged) atElement(ui, merged, () => applyWidgetAttributes(ui, frame, merged));
  for (const list of frameLists) buildChildFrames(ui, frame, list);
  for (const handler of scripts.flatMap((list) => list.children)) {
    atElement(ui, handler, () => applyHandler(ui, frame, handler));
  }

  const wasVisible = frame.visible;
  ui.handlers.fire(frame, "OnLoad");
  // A frame that OnLoad itself shows has had its OnShow.
  if (wasVisible && frame.visible) ui.handlers.fire(frame, "OnShow");
  return frame;
}

function buildFrame(ui: UiContext, element: XmlElement, container: Frame): Frame {
  const type = spelledAs(element.tag, FRAME_TYPE_NAMES);
  if (!type) throw unsupported();
  const lineage = ui.templates.lineageOf(element);
  // A template's `parent` places a frame at the top of a file, and never takes a nested one out of its container.
  const stating = container === ui.widgets.root ? (mergeAttributes(lineage) ?? element) : element;
  const written = attribute(stating, "parent");
  const parentName = written && ui.widgets.expand(written, container);
  const parent = ui.widgets.find(parentName, Frame);
  if (parentName && !parent) ui.runner.report(`${element.place}: frame ${parentName} is absent`, parentName);
  return createFrame(ui, type, attribute(element, "name"), parent ?? container, lineage);
}

/** Builds one child of `<Ui>`. Returns its name if it is a template. */
export function buildDeclaration(ui: UiContext, element: XmlElement): string | undefined {
  const name = attribute(element, "name");
  const isVirtual = flagAttribute(element, "virtual");
  atElement(ui, element, () => {
    if (element.tag !== "font" && !isVirtual) buildFrame(ui, element, ui.widgets.root);
    else if (!name) throw new Error("it needs a name");
    else if (element.tag === "font") applyFont(ui, ui.widgets.createFont(name), element);
    else if (element.tag === "fontstring") ui.templates.define(name, fontStringLineage(ui, element));
    else ui.templates.define(name, ui.templates.lineageOf(element));
  });
  return isVirtual ? name : undefined;
}
