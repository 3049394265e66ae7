import type { GameObject } from "../../../host-ts/io/objects/game-object.ts";
import type { ObjectKind } from "../../../host-ts/io/objects/object-kinds.ts";

export interface DataProblem {
  readonly kind: ObjectKind;
  readonly id: string;
  /** Our name for the field, then its id: "trains (utra)". */
  readonly field: string;
  readonly reason: string;
}

export function describeProblem({ kind, id, field, reason }: DataProblem): string {
  return `${kind} ${id}, ${field}: ${reason}`;
}

/** A map may declare any number of levels. */
const MOST_LEVELS = 100;
const LEVEL_COUNT_FIELDS: Readonly<Partial<Record<ObjectKind, string>>> = {
  ability: "alev",
  upgrade: "glvl",
};

export function levelsOf(kind: ObjectKind, object: GameObject): number[] {
  const field = LEVEL_COUNT_FIELDS[kind];
  const count = Math.min(Math.max(field ? object.integer(field) : 1, 1), MOST_LEVELS);
  return Array.from({ length: count }, (_, index) => index + 1);
}
