import type { Handle } from "../game/commands.ts";
import type { GameView } from "../game/game-view.ts";
import type { Warn } from "../io/bytes/input-error.ts";
import type { FileSystem } from "../io/files/file-system.ts";
import type { WarcraftMap } from "../io/map/load-map.ts";
import type { ObjectDatabase } from "../io/objects/object-database.ts";
import type { Camera } from "../ui/camera.ts";
import type { Ground } from "../ui/ground.ts";
import type { OrderMarker } from "../ui/markers.ts";
import type { GroundOverlay } from "../ui/overlay.ts";

/** What a renderer draws. It changes none of it. */
export interface Scene {
  readonly files: FileSystem;
  readonly map: WarcraftMap;
  readonly objects: ObjectDatabase;
  readonly game: GameView;
  readonly ground: Ground;
  readonly warn: Warn;
}

export interface Frame {
  readonly camera: Camera;
  /** 0 to 1, from the previous tick to the current one. */
  readonly alpha: number;
  readonly localPlayer: number;
  /** Not 0 at the slot of each selected unit. */
  readonly selected: Uint8Array;
  readonly hovered: Handle;
  readonly showAllBars: boolean;
  readonly markers: readonly OrderMarker[];
  /** The clock of water, scenery and markers, which move while the game is paused. */
  readonly seconds: number;
  readonly overlay?: GroundOverlay;
}

/** Counted where the calls are made, so shadows and off-screen passes are included. */
export interface FrameStats {
  readonly drawCalls: number;
  readonly triangles: number;
  /** Living and dead. */
  readonly unitsDrawn: number;
  readonly missilesDrawn: number;
  readonly sceneryDrawn: number;
}

export interface Renderer {
  /** Fills the canvas's drawing buffer, whose `width` and `height` the caller sets. */
  draw(frame: Frame): FrameStats;
  /** Resolves once every unit type so far has its art. Until then, `draw` leaves out the new types. */
  whenLoaded(): Promise<void>;
  dispose(): void;
}
