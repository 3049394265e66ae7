// Copies of a unit that look like it to its enemies.
import { SLOT_MASK } from "../../../core/codes.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import type { Point } from "../../geometry.ts";
import { copyHero } from "../../heroes/hero-state.ts";
import { defineState } from "../../state.ts";
import { setAbilityLevel } from "../../units/own-abilities.ts";
import type { StatModifier } from "../../units/unit-stats.ts";
import type { Cast } from "../casting/cast.ts";
import { defineBuff } from "../traits/buffs.ts";
import { manaOf, setLifeShare } from "./pools.ts";
import { summon, TIMED_LIFE_RULES } from "./summons.ts";

/** After every other stage, so that no bonus gets past it. */
const LAST_STAGE = 1000;

/** Not a buff's doing, since it must hold from before the unit's first stats until after its death. */
const illusions = defineState("illusions", () => new Set<Handle>());

/** It has the numbers that the original's items give, but not the items. */
function lendItemBonuses(game: Game, original: Handle, copy: Handle): void {
  for (const { id, code, level, item } of game.units.statsOf(original).abilities) {
    if (item !== undefined && game.rules.abilities.get(code)?.traits?.stats)
      setAbilityLevel(game, copy, id, level);
  }
}

function matchPools(game: Game, original: Handle, copy: Handle): void {
  const { life, maximumLife, mana, maximumMana } = game.core.views.units;
  setLifeShare(game, copy, life[original & SLOT_MASK] / maximumLife[original & SLOT_MASK]);
  mana[copy & SLOT_MASK] = Math.min(manaOf(game, original), maximumMana[copy & SLOT_MASK]);
}

/**
 * Gives a function that makes one copy of a living unit, for the ability's duration. `sharesOf` picks from the
 * ability's data the shares of damage that a copy deals and takes.
 */
export function defineIllusion(
  name: string,
  sharesOf: (data: Cast["data"]) => { dealt: number; taken: number },
) {
  const buff = defineBuff(name, {
    ...TIMED_LIFE_RULES,
    stageOrder: LAST_STAGE,
    striking({ data }, blow) {
      blow.amount *= sharesOf(data).dealt;
    },
    taking({ data }, blow) {
      blow.amount *= sharesOf(data).taken;
    },
  });
  return (cast: Cast, original: Handle, at?: Point): Handle | undefined => {
    const { game } = cast;
    if (!game.units.isAlive(original) || game.units.definitionOf(original).isBuilding) return undefined;
    const prepare = (unit: Handle) => {
      illusions(game).add(unit);
      copyHero(game, original, unit);
    };
    const [copy] = summon(cast, { typeId: game.units.definitionOf(original).id, at, buff, prepare });
    if (!game.units.isAlive(copy)) return undefined;
    lendItemBonuses(game, original, copy);
    matchPools(game, original, copy);
    return copy;
  };
}

const illusory: StatModifier = {
  appliesTo: (game, unit) => illusions(game).has(unit),
  shareKey: () => "illusion",
  modify(_, __, stats) {
    stats.isIllusion = true;
    // Neither splash nor what its passive abilities do after a blow may do real harm.
    stats.weapons = stats.weapons.map((weapon) => ({ ...weapon, spread: undefined }));
    stats.damageStages = stats.damageStages.map(({ stages, means }) => ({
      stages: { ...stages, dealt: undefined, taken: undefined },
      means,
    }));
  },
};

export function installIllusions(game: Game): void {
  game.rules.statModifiers.push(illusory);
  game.hooks.removed.listen((unit) => illusions(game).delete(unit));
}
