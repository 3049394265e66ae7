import { defineCues } from "./stage.ts";

/** A script asks the page to leave the match. `level` is the path of the next map. */
export type Departure =
  | { readonly kind: "end" | "restart"; readonly showsScore: boolean }
  | { readonly kind: "level"; readonly level: string; readonly showsScore: boolean }
  | { readonly kind: "load" };

export const departures = defineCues<Departure>("departures");
