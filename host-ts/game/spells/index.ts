// The parts that abilities are made of. See docs/abilities.md.
export { happens } from "../combat/dice.ts";
export * from "./casting/cast.ts";
export { interruptCasting } from "./casting/casting.ts";
export * from "./casting/choices.ts";
export * from "./casting/cooldowns.ts";
export type { Spell } from "./casting/spell.ts";
export { spell, twoFaced } from "./casting/spell-orders.ts";
export { checkCreepLevel, checkSpellTarget, hasClass, isFoe, isFriend, isTarget } from "./casting/targets.ts";
export { isUsedUp, noteUse } from "./casting/uses.ts";
export * from "./effects/areas.ts";
export * from "./effects/corpse-spells.ts";
export { castAtOnce } from "./effects/effects.ts";
export { defineDelay, defineField, type FieldRules } from "./effects/fields.ts";
export * from "./effects/harm.ts";
export { defineIllusion } from "./effects/illusions.ts";
export { defineMissile, defineWave } from "./effects/missiles.ts";
export * from "./effects/pools.ts";
export {
  bindSummon,
  limitSummons,
  summon,
  summonsOf,
  TIMED_LIFE_RULES,
} from "./effects/summons.ts";
export * from "./effects/teleport.ts";
export { type AbilityEntry, combined, entry, partial, unlisted } from "./entries.ts";
export { aura } from "./traits/auras.ts";
export {
  applyBuff,
  type Buff,
  type BuffCast,
  type BuffEnd,
  type BuffKind,
  type BuffRules,
  buffOf,
  buffsOf,
  castOfBuff,
  defineBuff,
  dispelBuffs,
  endBuff,
  endBuffs,
  hasBuff,
  isMagic,
  kindOf,
  type Polarity,
  removeBuff,
  secondsLeft,
  setBuffStep,
} from "./traits/buffs.ts";
export * from "./traits/common-buffs.ts";
export * from "./traits/morphs.ts";
export * from "./traits/orbs.ts";
export { passive } from "./traits/passives.ts";
export { defineSlowing, poison } from "./traits/poison.ts";
export * from "./traits/toggles.ts";
export { addDamageShare, type Figures, hasten, makeMagicImmune, type Traits } from "./traits/traits.ts";
export { show, showArt, showBeam, showFigure } from "./visuals.ts";
