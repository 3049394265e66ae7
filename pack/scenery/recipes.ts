import { BRIDGES } from "./bridges.ts";
import { FIRES } from "./fires.ts";
import { FURNITURE } from "./furniture.ts";
import { GATES } from "./gates.ts";
import { HOUSES } from "./houses.ts";
import { MAGIC } from "./magic.ts";
import { MASONRY } from "./masonry.ts";
import { MONUMENTS } from "./monuments.ts";
import { PLANTS } from "./plants.ts";
import { REMAINS } from "./remains.ts";
import { ROCKS } from "./rocks.ts";
import { TREES } from "./trees.ts";
import { WATERWORKS } from "./waterworks.ts";
import { WILDLIFE } from "./wildlife.ts";

export const RECIPES = {
  ...TREES,
  ...PLANTS,
  ...ROCKS,
  ...MASONRY,
  ...MONUMENTS,
  ...HOUSES,
  ...FURNITURE,
  ...REMAINS,
  ...FIRES,
  ...MAGIC,
  ...WATERWORKS,
  ...WILDLIFE,
  ...BRIDGES,
  ...GATES,
};

export type SceneryKind = keyof typeof RECIPES;
