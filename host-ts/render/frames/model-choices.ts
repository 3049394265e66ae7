// Which sequence of a model a frame shows.
import type { Model } from "../../io/model/model.ts";
import type { ModelLook } from "../../ui/frames/drawing/draw-items.ts";
import { findSequence } from "../models/bake-animation.ts";
import { variantsFor } from "../models/sequences.ts";

/** One sequence, or none if the model has none. */
export function shownSequence(
  { Sequences }: Model,
  { sequence: wanted, tags = [] }: Pick<ModelLook, "sequence" | "tags">,
): Model["Sequences"] {
  if (typeof wanted === "number") return Sequences[wanted] ? [Sequences[wanted]] : Sequences.slice(0, 1);
  const named = Sequences.find(
    ({ Name }) => wanted !== "" && Name.toLowerCase().startsWith(wanted.toLowerCase()),
  );
  const tagged =
    tags.length > 0 ? Sequences[variantsFor(Sequences, ["portrait", "stand"], tags)[0]] : undefined;
  const chosen = named ?? tagged ?? findSequence(Sequences, "portrait") ?? findSequence(Sequences, "stand");
  return chosen ? [chosen] : Sequences.slice(0, 1);
}
