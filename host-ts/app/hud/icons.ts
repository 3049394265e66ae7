const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** Outlines on a 24 by 24 grid. */
const ICON_PATHS = {
  pause: "M7 4h2v16H7zM15 4h2v16h-2z",
  play: "M7 4l13 8-13 8z",
  restart: "M4.5 9A8.2 8.2 0 1 1 4 14M4 3v6h6",
  fullscreen: "M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6",
};

export function icon(name: keyof typeof ICON_PATHS): SVGSVGElement {
  const drawing = document.createElementNS(SVG_NAMESPACE, "svg");
  const path = document.createElementNS(SVG_NAMESPACE, "path");
  drawing.setAttribute("viewBox", "0 0 24 24");
  drawing.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICON_PATHS[name]);
  drawing.append(path);
  return drawing;
}
