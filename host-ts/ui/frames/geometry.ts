/** The origin is bottom-left and y grows upward. */
export interface Rect {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

/** Distances inward from each side. */
export type Insets = Rect;

/** Red, green, blue and alpha, 0 to 1. */
export type Color = readonly [number, number, number, number];

export type Orientation = "horizontal" | "vertical";

export const WHITE: Color = [1, 1, 1, 1];
export const NO_INSETS: Insets = { left: 0, bottom: 0, right: 0, top: 0 };

/** The area that FDF files are written for. It is centred in the window, and its corner is the origin. */
export const SAFE_WIDTH = 0.8;
export const SAFE_HEIGHT = 0.6;
/** One of FrameXML's units, of which 768 make the screen's height. */
export const PIXEL_UNIT = SAFE_HEIGHT / 768;

/** How far along a rectangle's width and height each point lies. */
export const POINTS = {
  TOPLEFT: [0, 1],
  TOP: [0.5, 1],
  TOPRIGHT: [1, 1],
  LEFT: [0, 0.5],
  CENTER: [0.5, 0.5],
  RIGHT: [1, 0.5],
  BOTTOMLEFT: [0, 0],
  BOTTOM: [0.5, 0],
  BOTTOMRIGHT: [1, 0],
} as const;
export type Point = keyof typeof POINTS;

export function isPoint(name: string): name is Point {
  return Object.hasOwn(POINTS, name);
}

export function rectAt(left: number, bottom: number, width: number, height: number): Rect {
  return { left, bottom, right: left + width, top: bottom + height };
}

export function widthOf(rect: Rect): number {
  return rect.right - rect.left;
}

export function heightOf(rect: Rect): number {
  return rect.top - rect.bottom;
}

export function isEmpty(rect: Rect): boolean {
  return !(rect.right > rect.left && rect.top > rect.bottom);
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return !isEmpty(rect) && x >= rect.left && x <= rect.right && y >= rect.bottom && y <= rect.top;
}

export function evenInsets(distance: number): Insets {
  return { left: distance, bottom: distance, right: distance, top: distance };
}

export function inset(rect: Rect, insets: Insets, scale = 1): Rect {
  return {
    left: rect.left + insets.left * scale,
    bottom: rect.bottom + insets.bottom * scale,
    right: rect.right - insets.right * scale,
    top: rect.top - insets.top * scale,
  };
}

export function intersection(first: Rect, second: Rect): Rect {
  return {
    left: Math.max(first.left, second.left),
    bottom: Math.max(first.bottom, second.bottom),
    right: Math.min(first.right, second.right),
    top: Math.min(first.top, second.top),
  };
}

/** Where the bounds cross, `least` wins, so a frame too large for the window keeps its left and bottom in view. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
