import type { Subject } from "../../runtime/native.ts";
import { air } from "./air.ts";
import { decals } from "./decals.ts";
import { deformations } from "./deformations.ts";
import { doodads } from "./doodads.ts";
import { effects } from "./effects.ts";
import { filters } from "./filters.ts";
import { land } from "./land.ts";
import { lightning } from "./lightning.ts";
import { music } from "./music.ts";
import { sounds } from "./sounds.ts";
import { spellArt } from "./spell-art.ts";
import { textTags } from "./text-tags.ts";
import { unitLooks } from "./unit-looks.ts";

export const WORLD: readonly Subject[] = [
  effects,
  spellArt,
  lightning,
  textTags,
  decals,
  unitLooks,
  land,
  deformations,
  doodads,
  air,
  filters,
  sounds,
  music,
];
