import type { Widget } from "../game/commands.ts";
import type { Game } from "../game/game.ts";
import type { Warn } from "../io/bytes/input-error.ts";
import type { FileSystem } from "../io/files/file-system.ts";
import type { WarcraftMap } from "../io/map/load-map.ts";
import type { ObjectDatabase } from "../io/objects/object-database.ts";
import type { Camera } from "../ui/camera/camera.ts";
import type { OrderMarker } from "../ui/controls/markers.ts";
import type { GroundOverlay } from "../ui/overlays/overlay.ts";
import type { Stage } from "../ui/stage/stage.ts";
import type { Ground } from "../ui/terrain/ground.ts";
import type { WorldShapes } from "../ui/world/pick-shapes.ts";
import type { WorldView } from "../ui/world/world-view.ts";
import type { Quality } from "./quality.ts";

/** What a renderer draws. It changes none of it. */
export interface Scene {
  readonly files: FileSystem;
  readonly map: WarcraftMap;
  readonly objects: ObjectDatabase;
  readonly game: Game;
  readonly ground: Ground;
  /** Of the map's script, if one runs. */
  readonly stage?: Stage;
  readonly warn: Warn;
}

export interface Frame {
  readonly camera: Camera;
  /** 0 to 1, from the previous tick to the current one. */
  readonly alpha: number;
  readonly localPlayer: number;
  /** Not 0 at the slot of each selected unit. */
  readonly selected: Uint8Array;
  readonly hovered: Widget;
  readonly showAllBars: boolean;
  readonly markers: readonly OrderMarker[];
  /** The clock of water, scenery and markers, which move while the game is paused. */
  readonly seconds: number;
  /** Brought up to this moment by the caller. */
  readonly world: WorldView;
  readonly quality: Quality;
  readonly overlay?: GroundOverlay;
}

/** Counted where the calls are made, so shadows and off-screen passes are included. */
export interface FrameStats {
  readonly drawCalls: number;
  readonly triangles: number;
  /** Living and dead. */
  readonly unitsDrawn: number;
  readonly missilesDrawn: number;
  readonly looseDrawn: number;
  readonly sceneryDrawn: number;
  /** Pieces of ribbon included. */
  readonly particlesDrawn: number;
}

export interface Renderer {
  readonly shapes: WorldShapes;
  /** Fills the canvas's drawing buffer, whose `width` and `height` the caller sets. */
  draw(frame: Frame): FrameStats;
  /** Resolves once every unit type so far has its art, and the world's loose models theirs. Until then, `draw` leaves those out. */
  whenLoaded(world?: WorldView): Promise<void>;
  dispose(): void;
}
