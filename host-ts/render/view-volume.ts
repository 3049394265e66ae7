import type { ReadonlyMat4 } from "gl-matrix";

const SIDE_COUNT = 4;

/** The four side planes of a view, which meet at the eye and so also cut off what is behind it. */
export class ViewVolume {
  /** Each plane's inward unit normal, then its offset. */
  private readonly planes = new Float64Array(SIDE_COUNT * 4);
  private readonly depthRow = new Float64Array(4);
  /** A sphere of radius r can show until its middle's clip x, or y, is r times this beyond its w. */
  slackAcross = 0.5;
  slackDown = 0.5;

  update(viewProjection: ReadonlyMat4): void {
    for (let part = 0; part < 4; part++) this.depthRow[part] = viewProjection[part * 4 + 3];
    for (let side = 0; side < SIDE_COUNT; side++) {
      const axis = side >> 1;
      const sign = side & 1 ? -1 : 1;
      const plane = this.planes.subarray(side * 4, side * 4 + 4);
      for (let part = 0; part < 4; part++) {
        plane[part] = this.depthRow[part] + sign * viewProjection[part * 4 + axis];
      }
      const length = Math.hypot(plane[0], plane[1], plane[2]);
      for (let part = 0; part < 4; part++) plane[part] /= length;
      if (axis === 0) this.slackAcross = Math.max(length, sign > 0 ? 0 : this.slackAcross);
      else this.slackDown = Math.max(length, sign > 0 ? 0 : this.slackDown);
    }
  }

  touchesSphere(x: number, y: number, z: number, radius: number): boolean {
    const { planes } = this;
    for (let at = 0; at < SIDE_COUNT * 4; at += 4) {
      if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] < -radius) return false;
    }
    return true;
  }

  touchesBox(box: Box): boolean {
    const { planes } = this;
    for (let at = 0; at < SIDE_COUNT * 4; at += 4) {
      const x = planes[at] > 0 ? box.maxX : box.minX;
      const y = planes[at + 1] > 0 ? box.maxY : box.minY;
      const z = planes[at + 2] > 0 ? box.maxZ : box.minZ;
      if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] < 0) return false;
    }
    return true;
  }

  /** The distance in front of the eye. */
  depthOf(x: number, y: number, z: number): number {
    const row = this.depthRow;
    return row[0] * x + row[1] * y + row[2] * z + row[3];
  }
}

export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxY: number;
  readonly maxZ: number;
}
