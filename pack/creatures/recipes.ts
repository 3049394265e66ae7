import type { Actor } from "../kit/actor.ts";

/** By the names of the stock model files that share the recipe, with spaces between them. */
export type Recipes = Readonly<Record<string, () => Actor>>;
