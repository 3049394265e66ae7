import { MARKER_SECONDS } from "../../ui/controls/markers.ts";
import { type Device, ON_TOP, type Program, TRANSLUCENT } from "../gl/device.ts";
import type { Run } from "../instances/draw-list.ts";
import type { Frame } from "../renderer-types.ts";
import {
  BAR_FRAGMENT,
  BAR_VERTEX,
  MARKER_FRAGMENT,
  MARKER_VERTEX,
  MOST_MARKERS,
  RING_FRAGMENT,
  RING_VERTEX,
} from "./mark-shaders.ts";

export const TRIANGLES_PER_MARK = 2;
/** A wide ring lies on a grid of this many squares each way, so that it follows the ground. */
export const WIDE_RING_SQUARES = 6;

/** Draws selection rings, health bars and order markers, each kind in one call. */
export class MarkPass {
  private readonly ringProgram: Program;
  private readonly barProgram: Program;
  private readonly markerProgram: Program;
  private readonly markers = new Float32Array(MOST_MARKERS * 4);

  constructor(private readonly device: Device) {
    this.ringProgram = device.createProgram(RING_VERTEX, RING_FRAGMENT);
    this.barProgram = device.createProgram(BAR_VERTEX, BAR_FRAGMENT);
    this.markerProgram = device.createProgram(MARKER_VERTEX, MARKER_FRAGMENT);
  }

  drawRings(run: Run, squaresAcross: number): void {
    this.device.use(this.ringProgram, TRANSLUCENT, {
      u_firstInstance: run.first,
      u_squaresAcross: squaresAcross,
    });
    this.device.drawTriangles(run.count * TRIANGLES_PER_MARK * squaresAcross ** 2);
  }

  drawBars(run: Run, frame: Frame): void {
    this.device.use(this.barProgram, ON_TOP, {
      u_firstInstance: run.first,
      u_showAllBars: frame.showAllBars,
    });
    this.device.drawTriangles(run.count * TRIANGLES_PER_MARK);
  }

  drawMarkers({ markers, seconds }: Frame): void {
    let count = 0;
    for (const marker of markers.slice(-MOST_MARKERS)) {
      const progress = (seconds - marker.startSeconds) / MARKER_SECONDS;
      if (progress >= 1) continue;
      this.markers.set(
        [marker.x, marker.y, Math.max(progress, 0), marker.kind === "attack" ? 1 : 0],
        count++ * 4,
      );
    }
    this.device.use(this.markerProgram, ON_TOP, { u_markers: this.markers });
    this.device.drawTriangles(count * TRIANGLES_PER_MARK);
  }
}
