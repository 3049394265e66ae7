// What autocast aims at. Thousands of casters ask every second, so the core does the first sifting.
import { NEED_ENGAGED, NEED_WOUNDED, SLOT_MASK } from "../../../core/codes.ts";
import type { Handle } from "../../commands.ts";
import { isSeenBy } from "../../vision/sight.ts";
import { type BuffKind, hasBuff } from "../traits/buffs.ts";
import type { Aimed, Cast } from "./cast.ts";
import { casting, claims } from "./casting.ts";
import { checkSpellTarget } from "./targets.ts";

export interface Search {
  readonly side: "friends" | "enemies";
  /** "engaged" units have an enemy in their sights. */
  readonly only?: "wounded" | "engaged";
  /** Those that have this buff, or are about to get it from another caster, are passed over. */
  readonly lacking?: BuffKind;
  /** Left out, the greater of the spell's range and the caster's acquisition range. */
  readonly radius?: number;
  /** It must make no query. */
  suits?(unit: Handle): boolean;
  /** "weakest" has the least share of its life. Left out, the nearest. */
  readonly best?: "nearest" | "weakest";
}

const NEEDS = { wounded: NEED_WOUNDED, engaged: NEED_ENGAGED };

/** Whether another unit is on its way to cast the same ability at it. */
function isClaimed({ game, ability }: Cast, unit: Handle): boolean {
  const claimant = claims(game).get(unit);
  return claimant !== undefined && casting.of(game, claimant)?.source.abilityId === ability.id;
}

/** The best unit that the spell may be cast at. */
export function chooseUnit(
  cast: Cast,
  { side, only, lacking, radius, suits, best: preference }: Search,
): Aimed | undefined {
  const { game, caster, owner, ability } = cast;
  const { calls, views } = game.core;
  const { x, y, life, maximumLife } = views.units;
  const list = views.lists.handle;
  const wantsWeakest = preference === "weakest";
  const ownX = x[caster & SLOT_MASK];
  const ownY = y[caster & SLOT_MASK];
  const reach = radius ?? Math.max(ability.range, game.units.definitionOf(caster).acquisitionRange);
  const owners = side === "friends" ? game.roster.friendsOf(owner) : game.roster.enemiesOf(owner);
  const count = calls.listCandidates(ownX, ownY, Math.max(reach, 0), owners, only ? NEEDS[only] : 0);
  let best = 0;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    const unit = list[index];
    const slot = unit & SLOT_MASK;
    const east = x[slot] - ownX;
    const north = y[slot] - ownY;
    const score = wantsWeakest ? life[slot] / maximumLife[slot] : east * east + north * north;
    // The list is in no set order, so a tie goes by handle.
    if (!(score < least || (score === least && unit < best))) continue;
    if (lacking && (hasBuff(game, unit, lacking) || isClaimed(cast, unit))) continue;
    if ((suits && !suits(unit)) || !isSeenBy(game, unit, owner) || checkSpellTarget(cast, unit)) continue;
    best = unit;
    least = score;
  }
  return best === 0 ? undefined : { target: best };
}

/** For healing: the friend with the least share of its life. */
export function mostWoundedFriend(cast: Cast): Aimed | undefined {
  return chooseUnit(cast, { side: "friends", only: "wounded", best: "weakest" });
}

/** For a blessing: a friend in a fight that lacks it. */
export function friendInFight(lacking: BuffKind): (cast: Cast) => Aimed | undefined {
  return (cast) => chooseUnit(cast, { side: "friends", only: "engaged", lacking });
}

/** For a curse: an enemy in a fight that lacks it. */
export function foeInFight(lacking: BuffKind): (cast: Cast) => Aimed | undefined {
  return (cast) => chooseUnit(cast, { side: "enemies", only: "engaged", lacking });
}
