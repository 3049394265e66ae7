import type { Picture } from "../../../host-ts/io/texture/texture.ts";
import { smoothStep } from "../../kit/color.ts";
import { CLOCK, CLOCK_DIAL } from "../openings.ts";
import { light } from "../paint/light.ts";
import { painted } from "../paint/pictures.ts";
import { Relief } from "../paint/relief.ts";
import { circle, curve, minus, polygon, rim, type Spot, star, stroke } from "../paint/shapes.ts";
import { BEAM, jewel, ORNAMENT, stud, TRIM, WALL } from "./fittings.ts";
import type { Theme } from "./themes.ts";

const DIAL_PIXELS = 96;
const NIGHT_STARS: readonly Spot[] = [
  [-0.55, -0.3],
  [0.5, -0.35],
  [0.62, -0.58],
  [-0.42, -0.68],
  [0.2, -0.18],
];
const SUN = star(0, 0.52, 12, 0.36, 0.24);
const MOON = minus(circle(0, -0.52, 0.27), circle(-0.13, -0.57, 0.23));

/** Fills the gap in the top bar, around a window onto the dial. */
export function paintClock(theme: Theme): Picture {
  const relief = new Relief(CLOCK);
  const x = (CLOCK_DIAL[0] + CLOCK_DIAL[2]) / 2;
  const y = (CLOCK_DIAL[1] + CLOCK_DIAL[3]) / 2;
  const side = (sign: number) => curve([x + sign * 57, 575], [x + sign * 30, 575], [x + sign * 18, 561]);
  relief.lay(polygon([...side(-1), ...side(1).reverse(), [x + 57, 609], [x - 57, 609]]), theme.wall, WALL, 1);
  for (const sign of [-1, 1]) {
    relief.lay(stroke(side(sign), 2.2), theme.beam, BEAM, 1.6);
    relief.lay(
      stroke(
        side(sign).map(([across, up]): Spot => [across, up - 2]),
        0.9,
      ),
      theme.trim,
      TRIM - 1,
      0.9,
    );
    relief.lay(
      stroke(
        [
          [x + sign * 56, 574],
          [x + sign * 56, 604],
        ],
        2.6,
      ),
      theme.beam,
      BEAM + 1,
      2,
    );
    stud(relief, theme, x + sign * 56, 574, 2.2);
    jewel(relief, theme, x + sign * 39, 587, 3);
  }
  const window = circle(x, y, 19.5);
  relief
    .lay(rim(window, 6), theme.beam, BEAM + 1, 2)
    .lay(rim(window, 2.2), theme.trim, TRIM + 1, 1.1)
    .cut(window);
  for (let hour = 0; hour < 12; hour++) {
    const angle = (hour * Math.PI) / 6;
    relief.lay(
      circle(x + 23.4 * Math.sin(angle), y + 23.4 * Math.cos(angle), 0.9),
      theme.trim,
      TRIM + 1,
      0.9,
    );
  }
  relief.lay(
    polygon([
      [x - 3, y + 22],
      [x + 3, y + 22],
      [x, y + 15.5],
    ]),
    theme.trim,
    ORNAMENT,
    1.4,
  );
  return light(relief);
}

/** Noon is at the top and midnight at the bottom. The HUD turns it. */
export function paintDial(): Picture {
  const mix = (from: readonly number[], to: readonly number[], share: number) =>
    from.map((value, channel) => value + (to[channel] - value) * share);
  const inside = (distance: number) => smoothStep(1, -1, distance * DIAL_PIXELS * 0.7);
  return painted(DIAL_PIXELS, DIAL_PIXELS, (u, v) => {
    const x = 2 * u - 1;
    const y = 1 - 2 * v;
    let color = mix([12, 16, 48], [226, 128, 74], smoothStep(-0.3, 0.02, y));
    color = mix(color, [84, 156, 226], smoothStep(0, 0.32, y));
    color = mix(color, [255, 244, 190], 0.6 * smoothStep(0.25, -0.05, SUN.distance(x, y)));
    color = mix(color, [255, 208, 64], inside(SUN.distance(x, y)));
    color = mix(color, [226, 234, 255], inside(MOON.distance(x, y)));
    for (const [starX, starY] of NIGHT_STARS)
      color = mix(color, [220, 226, 255], inside(Math.hypot(x - starX, y - starY) - 0.025));
    return [...color, 255 * inside(Math.hypot(x, y) - 0.98)];
  });
}
