import type { ObjectDatabase } from "../../io/objects/object-database.ts";

const PLAIN_RADIUS = 50;

/** Of a destructable's selection circle: half its authored size, else its collision radius, else a plain one. */
export function circleRadiusOf({ catalogs }: Pick<ObjectDatabase, "catalogs">, typeId: string): number {
  const object = catalogs.destructable.get(typeId);
  const radii = [(object?.number("bgsc") ?? 0) / 2, object?.number("brad") ?? 0];
  return radii.find((radius) => radius > 0) ?? PLAIN_RADIUS;
}
