import type { UnitStats } from "./unit-stats.ts";

/** Names every key, even those that may be undefined, so that the compiler tells of one that a copy leaves out. */
type EveryStat = { [Key in keyof Required<UnitStats>]: UnitStats[Key] };

/**
 * Field by field, because every blow reads stats: copies made by a spread come in several shapes, which are slow to
 * make and to read.
 */
export function copyStats(stats: UnitStats): EveryStat {
  return {
    definition: stats.definition,
    owner: stats.owner,
    life: stats.life,
    lifeRegeneration: stats.lifeRegeneration,
    conditionalRegeneration: stats.conditionalRegeneration,
    mana: stats.mana,
    manaRegeneration: stats.manaRegeneration,
    armor: stats.armor,
    defenseType: stats.defenseType,
    isInvulnerable: stats.isInvulnerable,
    isEthereal: stats.isEthereal,
    isMagicImmune: stats.isMagicImmune,
    isPaused: stats.isPaused,
    isDisarmed: stats.isDisarmed,
    isRooted: stats.isRooted,
    isBodiless: stats.isBodiless,
    isUntouchable: stats.isUntouchable,
    isBeyondRepair: stats.isBeyondRepair,
    isIllusion: stats.isIllusion,
    isSummoned: stats.isSummoned,
    isPeaceable: stats.isPeaceable,
    isUnnoticed: stats.isUnnoticed,
    isResting: stats.isResting,
    acquisitionRange: stats.acquisitionRange,
    daySight: stats.daySight,
    nightSight: stats.nightSight,
    isBurrowed: stats.isBurrowed,
    detects: stats.detects,
    sharesSightWith: stats.sharesSightWith,
    moveType: stats.moveType,
    moveHeight: stats.moveHeight,
    speed: stats.speed,
    speedFactor: stats.speedFactor,
    isStructure: stats.isStructure,
    isUnfinished: stats.isUnfinished,
    foodUsed: stats.foodUsed,
    foodMade: stats.foodMade,
    attributes: stats.attributes,
    attributeBonuses: stats.attributeBonuses,
    weapons: stats.weapons,
    damageBonus: stats.damageBonus,
    attackSpeedBonus: stats.attackSpeedBonus,
    damageStages: stats.damageStages,
    isInvisible: stats.isInvisible,
    detectionRange: stats.detectionRange,
    isDeaf: stats.isDeaf,
    isSilenced: stats.isSilenced,
    sizeFactor: stats.sizeFactor,
    disguise: stats.disguise,
    traits: stats.traits,
    abilities: stats.abilities,
    lockedAbilities: stats.lockedAbilities,
    magicShareTaken: stats.magicShareTaken,
    keepsShape: stats.keepsShape,
    blocksBuilding: stats.blocksBuilding,
    upgradeEffects: stats.upgradeEffects,
  };
}
