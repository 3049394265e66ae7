import type { ObjectDatabase } from "../../../host-ts/io/objects/object-database.ts";
import { cardClashes } from "./cards.ts";
import { describeProblem } from "./problem.ts";
import { brokenReferences } from "./references.ts";

/** One line for each fault, such as "unit hbar, trains (utra): there is no unit h0xx". Any database will do. */
export function checkObjectData(objects: ObjectDatabase, hasFile: (path: string) => boolean): string[] {
  return [...brokenReferences(objects, hasFile), ...cardClashes(objects.catalogs)].map(describeProblem);
}
