import type { Game } from "../../game/game.ts";
import type { Controls } from "../controls/controls.ts";
import type { FdfLibrary } from "../fdf/library.ts";
import type { Frame } from "../frames/frame.ts";
import type { FrameTree } from "../frames/tree.ts";
import type { Stage } from "../stage/stage.ts";
import type { WorldView } from "../world/world-view.ts";
import type { TargetMarks } from "./field/target-marks.ts";
import type { Tooltips } from "./tooltips.ts";

/** The keys that are down during a click. A frame's events do not say. */
export interface Modifiers {
  shift: boolean;
  control: boolean;
  alt: boolean;
}

/** What every panel is made with. */
export interface HudContext {
  readonly game: Game;
  readonly player: number;
  readonly controls: Controls;
  /** Empty where no script runs. */
  readonly stage: Stage;
  readonly worldView: WorldView;
  readonly tree: FrameTree;
  readonly fdf: FdfLibrary;
  /** The parent of what a panel adds to the console. It covers the safe area. */
  readonly root: Frame;
  readonly tooltips: Tooltips;
  readonly marks: TargetMarks;
  readonly modifiers: Readonly<Modifiers>;
  /** Whether an image or a model is in the files. */
  hasImage(pathOrKey: string): boolean;
}

export interface Panel {
  /** Several times a second, and at once after the player has done something. */
  refresh?(): void;
  /** As `refresh`, but less often: for what looks at every unit. */
  survey?(): void;
  /** For every picture. `seconds` runs on while the match is paused. */
  animate?(seconds: number): void;
}
