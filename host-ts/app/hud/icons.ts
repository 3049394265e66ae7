const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** Outlines on a 24 by 24 grid. */
const ICON_PATHS = {
  move: "M4 20c0-7 5-11 15-11M14 4l5 5-5 5",
  stop: "M8.5 3h7L21 8.5v7L15.5 21h-7L3 15.5v-7zM8 12h8",
  holdposition: "M12 3l8 2.5V12c0 4.5-3.5 7.5-8 9.5-4.5-2-8-5-8-9.5V5.5zM12 3v18.5",
  attack: "M21 3l-1 5L10 17l-3-3 9-10zM5 12l7 7M8.5 15.5L3.5 20.5",
  patrol: "M4 11c0-3 2-4 5-4h11M16 3l4 4-4 4M20 13c0 3-2 4-5 4H4M8 13l-4 4 4 4",
  army: "M6 22V2M6 3h14l-4 5 4 5H6",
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
