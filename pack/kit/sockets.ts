// The places on a figure that spells and items are worn on, under the names of the game's attachment points.
import type { Shape } from "./shape.ts";
import { centerOf, lengthOf, ORIGIN, subtract, type Vector } from "./space.ts";

export interface Socket {
  readonly bone: string;
  /** In the bone's own space. */
  readonly at: Vector;
  /** Of the part that it is on: the mean distance of its corners from their middle. */
  readonly radius: number;
}

export type Sockets = Readonly<Record<string, Socket | undefined>>;

type Locate = (points: readonly Vector[]) => Vector;

const joint: Locate = () => ORIGIN;
const farthest: Locate = (points) =>
  points.reduce((best, point) => (lengthOf(point) > lengthOf(best) ? point : best));
/** Most of the way to the tip of what the hand holds. */
const edge: Locate = (points) => {
  const tip = farthest(points);
  return centerOf([ORIGIN, tip, tip, tip]);
};

/** Each socket is on the first of these bones that has a part. */
const PLACES: Readonly<Record<string, Readonly<Record<string, Locate>>>> = {
  Head: { head: centerOf, mountHead: centerOf, top: centerOf },
  Chest: { chest: centerOf, mountBody: centerOf, body: centerOf, hull: centerOf, core: joint },
  "Hand Left": { leftHand: joint },
  "Hand Right": { rightHand: joint },
  Weapon: { rightHand: edge, arm: edge, mountHead: edge, head: edge },
  "Foot Left": { leftFoot: joint, leftForeLower: farthest, leftFore: farthest },
  "Foot Right": { rightFoot: joint, rightForeLower: farthest, rightFore: farthest },
};

export function socketOn(bone: string, { faces }: Shape, locate: Locate = centerOf): Socket {
  const points = faces.flatMap((face) => face.points);
  const center = centerOf(points);
  const radius = points.reduce((sum, point) => sum + lengthOf(subtract(point, center)), 0) / points.length;
  return { bone, at: locate(points), radius };
}

export function socketsOf(parts: Readonly<Record<string, Shape | undefined>>): Sockets {
  const found = Object.entries(PLACES).flatMap(([name, places]) => {
    const bone = Object.keys(places).find((candidate) => parts[candidate]?.faces.length);
    const part = parts[bone ?? ""];
    return bone && part ? [[name, socketOn(bone, part, places[bone])] as const] : [];
  });
  return Object.fromEntries(found);
}

export function tagged(sockets: Sockets, tag: string): Sockets {
  return Object.fromEntries(Object.entries(sockets).map(([name, socket]) => [`${name} ${tag}`, socket]));
}

/** A rider's sockets have the plain names. The head and chest under him are the mount's. */
export function mounted(host: Sockets, guest: Sockets): Sockets {
  if (!guest.Chest) return { ...guest, ...host };
  return { ...host, ...tagged({ Head: host.Head, Chest: host.Chest }, "Mount"), ...guest };
}
