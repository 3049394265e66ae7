import type { RuleObject } from "../object-rows.ts";
import { BORROWED_SPELLS } from "./abilities/borrowed-spells.ts";
import { BUFFS } from "./abilities/buffs.ts";
import { CREEP_SPELLS } from "./abilities/creep-spells.ts";
import { ITEM_POWERS } from "./abilities/item-powers.ts";
import { PASSIVES } from "./abilities/passives.ts";
import { RARE_SPELLS } from "./abilities/rare-spells.ts";
import { TAVERN_SPELLS } from "./abilities/tavern-spells.ts";
import { ITEMS } from "./items.ts";
import { BEASTS } from "./units/beasts.ts";
import { BUILDINGS } from "./units/buildings.ts";
import { CHARACTERS } from "./units/characters.ts";
import { CRITTERS } from "./units/critters.ts";
import { GIANTS } from "./units/giants.ts";
import { HORRORS } from "./units/horrors.ts";
import { NAVY } from "./units/navy.ts";
import { TAVERN_HEROES } from "./units/tavern-heroes.ts";
import { TRIBES } from "./units/tribes.ts";
import { RARE_UPGRADES } from "./upgrades.ts";

/** Everything that belongs to none of the four races. */
export const NEUTRAL_OBJECTS: readonly RuleObject[] = [
  [TRIBES, GIANTS, BEASTS, HORRORS, CRITTERS, BUILDINGS, TAVERN_HEROES, CHARACTERS, NAVY],
  [
    TAVERN_SPELLS,
    CREEP_SPELLS,
    BORROWED_SPELLS,
    PASSIVES,
    ITEM_POWERS,
    RARE_SPELLS,
    BUFFS,
    ITEMS,
    RARE_UPGRADES,
  ],
].flat(2);
