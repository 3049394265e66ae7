import type { PlacedUnit } from "../../io/map/units.ts";
import { ATTRIBUTES } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { setAttribute } from "./attributes.ts";
import { heroOf } from "./hero-state.ts";
import { setHeroLevel } from "./levels.ts";
import { learnSkill } from "./skills.ts";

/** The level, attributes and skills that the editor gave it. A skill that it could not have learnt is left out. */
export function fitOutHero(game: Game, unit: Handle, placed: PlacedUnit): void {
  if (!heroOf(game, unit)) return;
  setHeroLevel(game, unit, placed.heroLevel);
  for (const attribute of ATTRIBUTES) {
    if (placed[attribute] > 0) setAttribute(game, unit, attribute, placed[attribute]);
  }
  for (const { typeId, level } of placed.abilities) {
    let learnt = 0;
    while (learnt < level && learnSkill(game, unit, typeId)) learnt++;
  }
}
