// The parts that abilities are made of. See docs/abilities.md.
export { happens } from "../combat/dice.ts";
export * from "./areas.ts";
export { type Aura, aura } from "./auras.ts";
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
} from "./buffs.ts";
export * from "./cast.ts";
export { interruptCasting } from "./casting.ts";
export * from "./choices.ts";
export * from "./common-buffs.ts";
export * from "./cooldowns.ts";
export * from "./corpse-spells.ts";
export { castAtOnce } from "./effects.ts";
export { type AbilityEntry, combined, entry, partial, unlisted } from "./entries.ts";
export { defineDelay, defineField, type FieldRules } from "./fields.ts";
export * from "./harm.ts";
export { defineIllusion } from "./illusions.ts";
export { defineMissile, defineWave, type WaveShape } from "./missiles.ts";
export * from "./morphs.ts";
export * from "./orbs.ts";
export { passive } from "./passives.ts";
export { defineSlowing, poison } from "./poison.ts";
export * from "./pools.ts";
export type { Channel, Spell } from "./spell.ts";
export { spell, twoFaced } from "./spell-orders.ts";
export {
  bindSummon,
  limitSummons,
  type SummonOptions,
  summon,
  summonerOf,
  summonsOf,
  TIMED_LIFE,
  TIMED_LIFE_RULES,
} from "./summons.ts";
export { checkCreepLevel, checkSpellTarget, hasClass, isFoe, isFriend, isTarget } from "./targets.ts";
export * from "./teleport.ts";
export * from "./toggles.ts";
export { addDamageShare, type Figures, hasten, makeMagicImmune, type Traits } from "./traits.ts";
export { isUsedUp, noteUse } from "./uses.ts";
export { show, showArt, showBeam, showFigure } from "./visuals.ts";
