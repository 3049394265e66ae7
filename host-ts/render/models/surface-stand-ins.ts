// A map's own models often wear the game's textures. Where one is absent, its name tells what stuff to paint instead.
import type { Picture } from "../../io/texture/texture.ts";
import { isNamedAsFoliage } from "../instances/scenery-names.ts";
import { paintPicture, type Rgba } from "../pictures.ts";

const LEAVES_SIDE = 128;
const LEAVES_ACROSS = 12;
/** Of a leaf's cell. Foliage is cut out of flat cards, which would show as slabs without gaps. */
const LEAF_RADIUS = 0.52;
const LEAF_GREEN = [0.27, 0.47, 0.2] as const;
/** Less than opaque, so that a team colour beneath shows a little. */
const SURFACE_ALPHA = 0.8;

function plain(red: number, green: number, blue: number): Picture {
  return paintPicture(1, 1, () => [red, green, blue, SURFACE_ALPHA]);
}

/** Rows of round leaves, each row half a leaf along from the last, in five shades. It repeats. */
function leafAt(u: number, v: number): Rgba {
  const down = v * LEAVES_ACROSS;
  const row = Math.floor(down);
  const across = (u * LEAVES_ACROSS + row / 2) % LEAVES_ACROSS;
  const shade = 0.75 + ((Math.floor(across) * 7 + row * row * 3) % 5) / 10;
  const isLeaf = Math.hypot((across % 1) - 0.5, (down % 1) - 0.5) < LEAF_RADIUS;
  const [red, green, blue] = LEAF_GREEN;
  return [red * shade, green * shade, blue * shade, Number(isLeaf)];
}

const LEAVES = paintPicture(LEAVES_SIDE, LEAVES_SIDE, leafAt);
const GREY = plain(0.6, 0.58, 0.55);

/** The first that matches wins. */
const STUFFS = [
  [/trunk|bark|wood|plank|crate|barrel/, plain(0.42, 0.29, 0.18)],
  [/barrens|dirt|sand|desert/, plain(0.64, 0.5, 0.34)],
  [/skelet|bone|skull/, plain(0.82, 0.78, 0.66)],
  [/^ice|snow|frost|glacier|azure/, plain(0.66, 0.8, 0.92)],
  [/peasant|villager|peon/, plain(0.72, 0.54, 0.4)],
  [/onyx|obsidian|raven|black/, plain(0.2, 0.19, 0.23)],
] as const;

export function surfaceStandIn(path: string): Picture {
  if (isNamedAsFoliage(path)) return LEAVES;
  const name = path.replace(/^.*[\\/]/, "").toLowerCase();
  return STUFFS.find(([pattern]) => pattern.test(name))?.[1] ?? GREY;
}
