import type { Blow } from "../../combat/blow.ts";
import { applyDamage } from "../../combat/damage.ts";
import { type Cast, happensPercent, hasten, type Traits, toggle } from "../../spells/index.ts";

/** The share of a blow that a raised shield lets through. */
function shareTaken(cast: Cast, blow: Blow): number {
  const { game, target } = cast;
  const [pierce, , , , magic, chanceToDeflect, deflectedPierce, deflectedMagic] = cast.data;
  const { attacker, attackType, isAttack, isRanged } = blow.source;
  const isPierce = attackType === "pierce";
  if (!isPierce && attackType !== "magic" && attackType !== "spells") return 1;
  const mayDeflect = isAttack && isRanged && game.objects.constants.number("DefendDeflection") !== 0;
  const deflected = isPierce ? deflectedPierce : deflectedMagic;
  if (!mayDeflect || deflected >= 1 || !happensPercent(game, chanceToDeflect))
    return isPierce ? pierce : magic;
  // A tower's arrows are turned aside, but not back.
  if (game.units.isAlive(attacker) && !game.units.statsOf(attacker).isStructure)
    applyDamage(game, { attacker: target, player: cast.owner, attackType }, attacker, blow.amount);
  return deflected;
}

/** Moon's Grace and the like are passive abilities with the same data. */
export const DEFENCE: Traits = {
  stats: (stats, { data: [, , move, attack] }) => hasten(stats, -move, -attack),
  striking({ data: [, dealt] }, blow) {
    blow.amount *= dealt;
  },
  taking(cast, blow) {
    blow.amount *= shareTaken(cast, blow);
  },
};

const defend = toggle("Adef", { order: "defend", offOrder: "undefend", ...DEFENCE });
const magicDefence = toggle("Amdf", { order: "magicdefense", offOrder: "magicundefense", ...DEFENCE });

export const SOLDIER_SKILLS = [defend, magicDefence];
