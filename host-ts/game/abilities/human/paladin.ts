import {
  applyBuff,
  aura,
  harm,
  hasBuff,
  hasClass,
  heal,
  INVULNERABILITY,
  isFoe,
  mightiestCorpses,
  NO_CORPSE,
  removeBuff,
  type Spell,
  show,
  spell,
  twoFaced,
} from "../../spells/index.ts";
import { reviveUnit } from "../../units/lifecycle.ts";

/** Of its healing, what Holy Light deals to the undead. */
const HARM_SHARE = 0.5;

const holyLight = spell("AHhb", {
  order: "holybolt",
  aim: "unit",
  check(cast) {
    const { game, target } = cast;
    if (target < 0 || isFoe(cast, target) !== hasClass(game, target, "undead")) return "Holybolttarget";
    if (isFoe(cast, target)) return game.units.statsOf(target).isInvulnerable ? "Notinvulnerable" : undefined;
    return game.units.missingLifeOf(target) > 0 ? undefined : "HPmaxed";
  },
  effect(cast) {
    const [life] = cast.data;
    if (isFoe(cast, cast.target)) harm(cast, cast.target, life * HARM_SHARE);
    else heal(cast.game, cast.target, life);
  },
});

const divineShield = twoFaced("AHds", {
  isOn: ({ game, caster, data: [canEnd] }) =>
    hasBuff(game, caster, INVULNERABILITY) &&
    (canEnd !== 0 || game.objects.constants.number("CanDeactivateDivineShield") !== 0),
  on: {
    order: "divineshield",
    aim: "none",
    isInstant: true,
    effect: (cast) => applyBuff(cast, cast.caster, INVULNERABILITY),
  },
  off: {
    order: "undivineshield",
    aim: "none",
    isInstant: true,
    isFree: true,
    hasOwnArt: true,
    effect: ({ game, caster }) => removeBuff(game, caster, INVULNERABILITY),
  },
});

const devotionAura = aura("AHad", {
  stats(stats, { data: [armor, isShare] }) {
    stats.armor += isShare ? stats.definition.armor * armor : armor;
  },
});

export const RESURRECTION: Omit<Spell, "order"> = {
  aim: "none",
  confirm: (cast) => (mightiestCorpses(cast, 1).length > 0 ? undefined : NO_CORPSE),
  effect(cast) {
    const [count, areInvulnerable] = cast.data;
    for (const corpse of mightiestCorpses(cast, count)) {
      if (!reviveUnit(cast.game, corpse)) continue;
      show(cast, "target", corpse);
      if (areInvulnerable) applyBuff(cast, corpse, INVULNERABILITY);
    }
  },
};

const resurrection = spell("AHre", { order: "resurrection", ...RESURRECTION });

export const PALADIN = [holyLight, divineShield, devotionAura, resurrection];
