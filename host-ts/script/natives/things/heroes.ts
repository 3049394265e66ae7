import { SLOT_MASK } from "../../../core/codes.ts";
import type { Handle } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import type { Point } from "../../../game/geometry.ts";
import { type Handicap, handicapOf, handicaps } from "../../../game/handicaps.ts";
import { setAttribute } from "../../../game/heroes/attributes.ts";
import { type Hero, heroOf } from "../../../game/heroes/hero-state.ts";
import { experienceForLevel } from "../../../game/heroes/level-tables.ts";
import { addExperience, setHeroLevel } from "../../../game/heroes/levels.ts";
import { reviveHero } from "../../../game/heroes/revival.ts";
import { learnSkill } from "../../../game/heroes/skills.ts";
import { limit } from "../../../game/limit.ts";
import { refreshPlayerStats } from "../../../game/units/stats.ts";
import type { Attributes } from "../../../io/objects/definitions.ts";
import { BOOLEAN, INTEGER, type Kind, NOTHING, REAL, STRING, TEXT, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { LOCATION } from "../basics/places.ts";
import { isBeingRemoved } from "../units/removal.ts";

const LARGEST_HANDICAP = 10_000;

/** A unit, as what it has earned. Any but a hero reads as null. */
const HERO: Kind<Hero> = {
  type: "unit",
  read: (script, id) => heroOf(script.game, UNIT.read(script, id) ?? 0),
  write: () => 0,
};

function attribute(name: string, key: keyof Attributes) {
  return {
    [`GetHero${name}`]: native([UNIT, BOOLEAN], INTEGER, ({ game }, unit, withBonuses) => {
      const { attributes, attributeBonuses } = game.units.statsOf(unit);
      return heroOf(game, unit) && attributes[key] + (withBonuses ? attributeBonuses[key] : 0);
    }),
    [`SetHero${name}`]: native([UNIT, INTEGER, BOOLEAN], NOTHING, ({ game }, unit, value) =>
      setAttribute(game, unit, key, value),
    ),
  };
}

/** A script's gift counts even while the hero earns nothing by itself. */
function giveExperience(game: Game, unit: Handle, amount: number): void {
  const hero = heroOf(game, unit);
  if (!hero) return;
  const { isExperienceSuspended } = hero;
  // A hero never loses a level this way.
  if (amount < 0)
    hero.experience = Math.max(hero.experience + amount, experienceForLevel(game.constants, hero.level));
  hero.isExperienceSuspended = false;
  addExperience(game, unit, amount);
  hero.isExperienceSuspended ||= isExperienceSuspended;
}

function revive(script: Script, unit: Handle, place: Point): boolean {
  const { game } = script;
  if (isBeingRemoved(script, unit) || !reviveHero(game, unit, place)) return false;
  game.core.views.units.life[unit & SLOT_MASK] += game.units.missingLifeOf(unit);
  return true;
}

function handicap(name: string, kind: Handicap) {
  return {
    [`GetPlayerHandicap${name}`]: native([PLAYER], REAL, ({ game }, player) =>
      handicapOf(game, player, kind),
    ),
    [`SetPlayerHandicap${name}`]: native([PLAYER, REAL], NOTHING, ({ game, threads }, player, factor) => {
      handicaps(game)[kind].set(player, limit(factor, 0, LARGEST_HANDICAP));
      threads.charge(game.core.views.slotCount);
      if (kind === "life") refreshPlayerStats(game, player);
    }),
  };
}

export const heroes: Subject = {
  title: "Heroes and handicaps",
  natives: {
    ...attribute("Str", "strength"),
    ...attribute("Agi", "agility"),
    ...attribute("Int", "intelligence"),
    ...handicap("", "life"),
    ...handicap("XP", "experience"),
    ...handicap("Damage", "damage"),
    ...handicap("ReviveTime", "revival"),
    GetHeroLevel: native([HERO], INTEGER, (_, hero) => hero.level),
    SetHeroLevel: native([UNIT, INTEGER, BOOLEAN], NOTHING, ({ game }, unit, level) => {
      if (level > (heroOf(game, unit)?.level ?? 0)) setHeroLevel(game, unit, level);
    }),
    UnitStripHeroLevel: native([UNIT, INTEGER], BOOLEAN, ({ game }, unit, levels) => {
      const level = heroOf(game, unit)?.level ?? 1;
      if (level === 1 || levels === 0) return false;
      setHeroLevel(game, unit, levels < 0 ? 1 : level - levels);
      return true;
    }),
    GetHeroXP: native([HERO], INTEGER, (_, hero) => hero.experience),
    AddHeroXP: native([UNIT, INTEGER, BOOLEAN], NOTHING, ({ game }, unit, amount) =>
      giveExperience(game, unit, amount),
    ),
    SetHeroXP: native([UNIT, INTEGER, BOOLEAN], NOTHING, ({ game }, unit, total) =>
      giveExperience(game, unit, total - (heroOf(game, unit)?.experience ?? 0)),
    ),
    SuspendHeroXP: native([HERO, BOOLEAN], NOTHING, (_, hero, isSuspended) => {
      hero.isExperienceSuspended = isSuspended;
    }),
    IsSuspendedXP: native([HERO], BOOLEAN, (_, hero) => hero.isExperienceSuspended),
    GetHeroSkillPoints: native([HERO], INTEGER, (_, hero) => hero.skillPoints),
    UnitModifySkillPoints: native([HERO, INTEGER], BOOLEAN, (_, hero, change) => {
      const before = hero.skillPoints;
      hero.skillPoints = Math.max(before + change, 0);
      return hero.skillPoints !== before;
    }),
    SelectHeroSkill: native([UNIT, TYPE_ID], NOTHING, ({ game }, unit, id) => learnSkill(game, unit, id)),
    GetHeroProperName: native([HERO], STRING, (_, hero) => hero.properName),
    BlzSetHeroProperName: native([HERO, TEXT], NOTHING, (_, hero, name) => {
      hero.properName = name;
    }),
    ReviveHero: native([UNIT, REAL, REAL, BOOLEAN], BOOLEAN, (script, unit, x, y) =>
      revive(script, unit, { x, y }),
    ),
    ReviveHeroLoc: native([UNIT, LOCATION, BOOLEAN], BOOLEAN, revive),
  },
};
