import { vec3 } from "gl-matrix";
import { clamp } from "../../io/numbers.ts";
import type { Camera } from "../../ui/camera/camera.ts";
import type { Block } from "../../ui/world/pick-shapes.ts";

const RADIANS_PER_PIXEL = 0.008;
const ZOOM_PER_PIXEL = 0.0012;
const PITCHES = { least: 0.02, most: 1.5 };
const DISTANCES = { least: 30, most: 12_000 };
/** Models face east, and the sun is in the west, so the stage turns them to the south-west and this looks at that. */
const FIRST_VIEW = { heading: 1.45, pitch: 0.42 };
const FRAMING_MARGIN = 1.35;
const LEAST_FRAMED_RADIUS = 40;

function within(value: number, { least, most }: { least: number; most: number }): number {
  return clamp(value, least, most);
}

/** Puts all of a box, which stands round the origin and may be turned about it, in view. */
export function frameBox(camera: Camera, { least, most }: Block): void {
  const reach = Math.max(...[least, most].flatMap((corner) => [Math.abs(corner[0]), Math.abs(corner[1])]));
  const radius = Math.max(Math.hypot(reach, (most[2] - least[2]) / 2), LEAST_FRAMED_RADIUS);
  vec3.set(camera.target, 0, 0, (least[2] + most[2]) / 2);
  const distance = (radius * FRAMING_MARGIN) / Math.tan(camera.fieldOfView / 2);
  Object.assign(camera, FIRST_VIEW, { distance: within(distance, DISTANCES) });
}

/** A drag turns the camera round its target, a right-drag raises the target, and the wheel zooms. */
export function listenToOrbit(surface: HTMLElement, camera: Camera): void {
  surface.oncontextmenu = (event) => event.preventDefault();
  surface.onpointerdown = (event) => surface.setPointerCapture(event.pointerId);
  surface.onpointermove = ({ buttons, movementX, movementY, pointerId }) => {
    if (!surface.hasPointerCapture(pointerId)) return;
    if (buttons & 1) {
      camera.heading -= movementX * RADIANS_PER_PIXEL;
      camera.pitch = within(camera.pitch + movementY * RADIANS_PER_PIXEL, PITCHES);
    } else
      camera.target[2] = Math.max(camera.target[2] + (movementY * camera.distance) / camera.focalPixels, 0);
  };
  const zoom = (event: WheelEvent): void => {
    event.preventDefault();
    camera.distance = within(camera.distance * Math.exp(event.deltaY * ZOOM_PER_PIXEL), DISTANCES);
  };
  surface.addEventListener("wheel", zoom, { passive: false });
}
