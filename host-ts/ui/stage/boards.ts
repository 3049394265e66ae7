// What a script shows at the top right. Every text is markup.
import type { Color } from "../frames/geometry.ts";
import { defineStagePart } from "./stage.ts";

export interface TimerWindow {
  /** Left out, it has the usual one. */
  title?: string;
  titleColor?: Color;
  timeColor?: Color;
  /** What it shows. Undefined with no timer. */
  seconds?: number;
}

export interface LeaderboardItem {
  label: string;
  value: number;
  /** -1 for nobody. */
  readonly player: number;
  showsLabel: boolean;
  showsValue: boolean;
  labelColor?: Color;
  valueColor?: Color;
}

export interface Leaderboard {
  title: string;
  items: LeaderboardItem[];
  isDisplayed: boolean;
  /** It is as tall as this many rows, or as its items if they are more. */
  rows: number;
  showsTitle: boolean;
  showsLabels: boolean;
  showsValues: boolean;
  labelColor?: Color;
  valueColor?: Color;
}

export interface MultiboardCell {
  text: string;
  color?: Color;
  icon: string;
  /** A share of the width of a 4:3 screen. */
  width: number;
  showsText: boolean;
  showsIcon: boolean;
}

export interface Multiboard {
  title: string;
  titleColor?: Color;
  /** By row, each `columns` long. */
  cells: MultiboardCell[][];
  columns: number;
  /** The player changes it too. */
  isMinimized: boolean;
}

interface Boards {
  /** Those shown, oldest first. */
  readonly timers: Set<TimerWindow>;
  /** The local player's, which may be hidden. */
  leaderboard?: Leaderboard;
  multiboard?: Multiboard;
  hidesMultiboard: boolean;
}

export const boards = defineStagePart<Boards>("boards", () => ({
  timers: new Set(),
  hidesMultiboard: false,
}));
