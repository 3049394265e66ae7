// Turns a recipe's prop into a model. All its pieces hang from a root, which turns and sizes the whole.
import { AT_REST, type Clip, type Piece, type Placement, sized } from "../buildings/pieces.ts";
import { writePieces } from "../buildings/write-pieces.ts";
import type { SceneryArt } from "../catalog/scenery-row.ts";
import { withEmitters } from "../effects/emitters.ts";
import type { Face } from "../kit/shape.ts";
import { ORIGIN } from "../kit/space.ts";
import {
  breaking,
  crumbling,
  type Fall,
  fragmentsOf,
  middleOf,
  opening,
  TOPPLING_PIVOT,
  toppling,
} from "./deaths.ts";
import type { Mover, Prop } from "./recipe.ts";
import { swatchIn } from "./themes.ts";
import { spraysOf } from "./vents.ts";

export interface PropOptions extends SceneryArt {
  /** It is a destructable's, and so has a Death. */
  readonly isMortal: boolean;
  readonly replaceableId?: number;
}

interface Part extends Piece {
  readonly stand: Fall;
  readonly die: Fall;
  /** For a gate that is opened, not broken. */
  readonly open?: Fall;
}

const ROOT = "root";
const TOPPLING_SECONDS = 2;
const DEATH_SECONDS = 1.2;
const still: Fall = () => AT_REST;
const hidden: Fall = () => undefined;

function partsOf(prop: Prop, { theme, turn = 0, size = 1, isMortal }: PropOptions): Part[] {
  const whole: Placement = { turn: [0, 0, turn], scale: sized(size) };
  const root: Part = { name: ROOT, pivot: ORIGIN, faces: [], stand: () => whole, die: () => whole };
  const parts = [root];
  function add(name: string, faces: readonly Face[], traits: Partial<Part>): Part {
    const themed = faces.map((face) => ({ ...face, swatch: swatchIn(theme, face.swatch) }));
    const part = {
      name: `${name} ${parts.length}`,
      parent: root,
      pivot: ORIGIN,
      faces: themed,
      stand: still,
      die: still,
      ...traits,
    };
    parts.push(part);
    return part;
  }

  const { body, stump, leaves, movers = [] } = prop;
  if (body && (!isMortal || leaves)) add("body", body.faces, {});
  else if (body && stump) {
    add("tree", body.faces, { pivot: TOPPLING_PIVOT, die: toppling });
    add("stump", stump.faces, { stand: hidden });
  } else if (body) {
    for (const faces of fragmentsOf(body)) {
      const pivot = middleOf(faces);
      add("fragment", faces, { pivot, die: crumbling(pivot) });
    }
  }
  for (const { shape, pivot, opened, broken } of leaves ?? []) {
    const open = opening(opened);
    add("leaf", shape.faces, broken ? { pivot, die: breaking(broken), open } : { pivot, die: open });
  }
  const carriers = new Map<Mover | undefined, Part>([[undefined, root]]);
  for (const mover of movers) {
    const { shape, pivot, place, parent } = mover;
    carriers.set(
      mover,
      add("mover", shape.faces, { pivot, parent: carriers.get(parent), stand: place, die: crumbling(pivot) }),
    );
  }
  return parts;
}

function clipsOf(prop: Prop, parts: readonly Part[], isMortal: boolean): Clip<Part>[] {
  const stand: Clip<Part> = {
    name: "Stand",
    seconds: prop.seconds ?? 1,
    loops: true,
    place: (part, phase) => part.stand(phase),
  };
  if (!isMortal) return [stand];
  const once = { seconds: prop.stump ? TOPPLING_SECONDS : DEATH_SECONDS, loops: false };
  const death: Clip<Part> = { name: "Death", ...once, place: (part, phase) => part.die(phase) };
  if (!parts.some((part) => part.open)) return [stand, death];
  // The game's scripts open a gate by killing it and playing this.
  return [
    stand,
    death,
    { name: "Death Alternate", ...once, place: (part, phase) => (part.open ?? part.die)(phase) },
  ];
}

export function writeProp(prop: Prop, options: PropOptions): Uint8Array {
  const parts = partsOf(prop, options);
  // What moves neither shades nor is shaded by what it was built beside.
  const isFixed = (part: Part): boolean => part.stand === still;
  const model = writePieces({
    name: options.kind,
    pieces: parts,
    scenes: [parts.filter(isFixed), ...parts.filter((part) => !isFixed(part)).map((part) => [part])],
    clips: clipsOf(prop, parts, options.isMortal),
    replaceableId: options.replaceableId,
  });
  return withEmitters(
    model,
    (prop.vents ?? []).flatMap(spraysOf).map((spray) => ({ ...spray, bone: ROOT })),
  );
}
