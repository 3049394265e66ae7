// Better targets than soldiers pick for themselves.
import type { Handle } from "../../game/commands.ts";
import { leastBy } from "../../game/geometry.ts";
import { checkOrder } from "../../game/orders/resolve.ts";
import { taskKindOf } from "../../game/orders/tasks.ts";
import { isInSight, targetOf } from "./intelligence.ts";
import type { Turn } from "./turn.ts";

const UNITS_A_ROUND = 48;
/** Beyond its weapon's range, between centres. */
const REACH = 120;
/** One that is hacking at a building turns to a defender this near. */
const DEFENDER_REACH = 450;
/** A target is kept unless another is this much easier to kill, since a switch costs a swing. */
const LOYALTY = 0.7;
const LEAST_BONUS = 0.1;

function retarget(turn: Turn, unit: Handle): void {
  const { game, mind, player, aptitude } = turn;
  const { units } = game;
  const target = targetOf(turn, unit);
  const weapon = units.statsOf(unit).weapons.at(0);
  if (target === 0 || !weapon || weapon.isArtillery || taskKindOf(game, unit)) return;
  const isAtWall = !mind.sightings.get(target)?.strength;
  if (!isAtWall && !(aptitude.focusesFire && !weapon.isMelee)) return;
  const reach = Math.max(weapon.range + REACH, isAtWall ? DEFENDER_REACH : 0);
  const bonuses = game.constants.damageBonus[weapon.attackType];
  const easiest = leastBy(units.inRange(turn.placeOf(unit), reach, game.roster.enemiesOf(player)), (foe) => {
    const seen = mind.sightings.get(foe);
    if (!seen?.strength || seen.isBuilding || !isInSight(turn, foe)) return Infinity;
    if (checkOrder(game, unit, { name: "attack", target: foe })) return Infinity;
    const effort = units.lifeOf(foe) / Math.max(bonuses[units.statsOf(foe).defenseType], LEAST_BONUS);
    return foe === target ? effort * LOYALTY : effort;
  });
  if (easiest && easiest !== target) turn.order([unit], "attack", easiest);
}

export function pickTargets(turn: Turn): void {
  if (turn.mind.mission?.kind === "retreat") return;
  for (const unit of turn.shareOf(turn.mind.roll.soldiers, UNITS_A_ROUND)) retarget(turn, unit);
}
