// The stats that all of a player's units of one type share: the type's, with the player's research.

import { DETECTS_ALL } from "../../core/codes.ts";
import { clamp } from "../../io/numbers.ts";
import type {
  AbilityLevel,
  UnitDefinition,
  WeaponDefinition,
  WeaponSpread,
} from "../../io/objects/definitions.ts";
import { describeAbility } from "../../io/objects/describe-ability.ts";
import { stagesOfAbilities } from "../combat/blow.ts";
import type { Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { handicapOf } from "../handicaps.ts";
import { NO_ATTRIBUTES } from "../heroes/hero-state.ts";
import { limit } from "../limit.ts";
import { describerOfEdited, type Edits } from "./edits.ts";
import type { UnitAbility, UnitStats } from "./unit-stats.ts";

/** These count levels, and take their size from a field of the unit. */
const PER_LEVEL_EFFECTS = ["rarm", "ratt"];
const ABILITY_LEVEL_EFFECT = "rlev";
/** What "rart" turns armour into. Its amount names no type in the game's own tables. */
const REINFORCED = "fort";

/** Beyond any map's distances and any match's times, yet small enough to count up to and to multiply. */
const LARGEST_FIGURE = 1e6;

function bounded(figure: number): number {
  return limit(figure || 0, -LARGEST_FIGURE, LARGEST_FIGURE);
}

/** Done once here, so that no ability need guard against NaN or infinity. */
function withinBounds(level: AbilityLevel): AbilityLevel {
  return {
    ...level,
    castTime: bounded(level.castTime),
    duration: bounded(level.duration),
    heroDuration: bounded(level.heroDuration),
    cooldown: bounded(level.cooldown),
    manaCost: bounded(level.manaCost),
    area: bounded(level.area),
    range: bounded(level.range),
    data: level.data.map(bounded),
  };
}

const describeEdited = describerOfEdited(describeAbility);

/** Undefined, and reported, for one that no table has. */
export function abilityAt(
  game: Game,
  id: string,
  level: number,
  item?: Widget,
  edits?: Edits,
): UnitAbility | undefined {
  const row = edits === undefined ? undefined : game.objects.catalogs.ability.get(id);
  const definition = row && edits ? describeEdited(row, edits) : game.objects.ability(id);
  if (!definition || !game.rules.abilities.has(definition.code))
    game.missing.report("ability", definition?.code ?? id);
  if (!definition) return undefined;
  const reached = clamp(level, 1, definition.levelCount);
  // The spread comes last: one that leads, and has keys added to it, gives every object a shape of its own.
  return {
    id,
    code: definition.code,
    definition,
    level: reached,
    item,
    edits,
    ...withinBounds(definition.level(reached)),
  };
}

/** Buildings that an ability requires are checked when it is used. */
export function isResearched(game: Game, player: number, ability: UnitAbility): boolean {
  const { researched } = game.players[player];
  return ability.definition.requirements.every(
    ({ id, amount }) => !game.objects.upgrade(id) || (researched.get(id) ?? 0) >= amount,
  );
}

/** Effects about one ability are keyed by code and subject: "rlev Arai". */
function effectsOn(game: Game, player: number, definition: UnitDefinition): Map<string, number> {
  const effects = new Map<string, number>();
  for (const [id, level] of game.players[player].researched) {
    const upgrade = game.objects.upgrade(id);
    if (!upgrade || !(upgrade.appliesToAll || definition.upgrades.includes(id))) continue;
    for (const { code, amount, amountPerLevel, subject } of upgrade.effects) {
      const key = subject ? `${code} ${subject}` : code;
      const size = PER_LEVEL_EFFECTS.includes(code) ? level : amount + amountPerLevel * (level - 1);
      effects.set(key, (effects.get(key) ?? 0) + size);
    }
  }
  return effects;
}

/** `mask` has a bit for each of the two. */
export function weaponsByMask(definition: UnitDefinition, mask: number): WeaponDefinition[] {
  return definition.weaponSlots.filter((_, index) => mask & (1 << index));
}

function upgradedSpread(spread: WeaponSpread, effect: (code: string) => number): WeaponSpread {
  const { bounce, line } = spread;
  return {
    ...spread,
    bounce: bounce && { ...bounce, mostTargets: bounce.mostTargets + effect("ratc") },
    line: line && { length: line.length + effect("rasd"), radius: line.radius + effect("rasr") },
    damageLoss: spread.damageLoss + effect("radl"),
  };
}

export function upgradedWeapon(
  weapon: WeaponDefinition,
  effects: UnitStats["upgradeEffects"],
): WeaponDefinition {
  const effect = (code: string) => effects.get(code) ?? 0;
  return {
    ...weapon,
    damageBase: weapon.damageBase + effect("ratx") + effect("ratt") * weapon.damagePerUpgrade,
    damageDice: weapon.damageDice + effect("ratd"),
    range: weapon.range + effect("ratr"),
    spread: weapon.spread && upgradedSpread(weapon.spread, effect),
  };
}

export function typeStats(game: Game, owner: number, definition: UnitDefinition): UnitStats {
  const upgradeEffects = effectsOn(game, owner, definition);
  const effect = (code: string) => upgradeEffects.get(code) ?? 0;
  const weapons = upgradeEffects.has("renw") ? weaponsByMask(definition, effect("renw")) : definition.weapons;
  const abilities = definition.abilities.flatMap(
    (id) => abilityAt(game, id, 1 + effect(`${ABILITY_LEVEL_EFFECT} ${id}`)) ?? [],
  );
  const working = abilities.filter((ability) => isResearched(game, owner, ability));
  const regeneration = definition.lifeRegeneration * (1 + effect("rhpr"));
  const alwaysRegenerates = definition.regenerationType === "always";
  const armed = weapons.map((weapon) => upgradedWeapon(weapon, upgradeEffects));
  return {
    definition,
    owner,
    life: (definition.life * (1 + effect("rhpo")) + effect("rhpx")) * handicapOf(game, owner, "life"),
    lifeRegeneration: alwaysRegenerates ? regeneration : 0,
    conditionalRegeneration: alwaysRegenerates ? 0 : regeneration,
    mana: definition.mana * (1 + effect("rman")) + effect("rmnx"),
    manaRegeneration: definition.manaRegeneration + effect("rmnr"),
    armor: definition.armor + effect("rarm") * definition.armorPerUpgrade,
    defenseType: upgradeEffects.has("rart") ? REINFORCED : definition.defenseType,
    isInvulnerable: false,
    isEthereal: false,
    isMagicImmune: upgradeEffects.has("rmim"),
    isPaused: false,
    isDisarmed: false,
    isRooted: false,
    isBodiless: false,
    isUntouchable: false,
    isBeyondRepair: false,
    isIllusion: false,
    isSummoned: definition.classes.includes("summoned"),
    isPeaceable: definition.classes.includes("peon"),
    isUnnoticed: false,
    isResting: false,
    acquisitionRange: definition.acquisitionRange,
    daySight: definition.daySight + effect("rsig"),
    nightSight: (upgradeEffects.has("rauv") ? definition.daySight : definition.nightSight) + effect("rsig"),
    isBurrowed: false,
    detects: DETECTS_ALL,
    sharesSightWith: 0,
    moveType: definition.moveType,
    moveHeight: definition.moveHeight,
    speedFactor: 1,
    speed: definition.speed * (1 + effect("rmov")) + effect("rmvx"),
    isStructure: definition.isBuilding,
    isUnfinished: false,
    foodUsed: definition.foodUsed,
    foodMade: definition.foodMade,
    attributes: NO_ATTRIBUTES,
    attributeBonuses: NO_ATTRIBUTES,
    weapons: armed,
    damageBonus: 0,
    attackSpeedBonus: effect("rats"),
    damageStages: stagesOfAbilities(game, working),
    isInvisible: false,
    detectionRange: 0,
    isDeaf: false,
    isSilenced: false,
    sizeFactor: 1,
    traits: [],
    abilities: working,
    lockedAbilities: abilities.filter((ability) => !working.includes(ability)),
    upgradeEffects,
  };
}
