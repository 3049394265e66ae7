// An archer and a hippogryph become one unit, and two again. The flyer is the one that keeps its handle.
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { finishTask, issueOrder } from "../../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind } from "../../orders/order.ts";
import { approach, defineTask } from "../../orders/tasks.ts";
import { checkReadiness } from "../../spells/casting/refusals.ts";
import {
  castBy,
  entry,
  nearest,
  setLifeShare,
  spell,
  startCooldown,
  unitsAround,
} from "../../spells/index.ts";
import { changeType, createUnit, removeUnit } from "../../units/lifecycle.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";

const COUPLE_CODE = "Acoi";
const DISMOUNT_CODE = "Adec";
const MOVES_TO_PARTNER_SLOT = 1;
const MEETING_RANGE = 64;

function lifeShareOf({ units }: Game, unit: Handle): number {
  return units.lifeOf(unit) / units.statsOf(unit).life;
}

/** So that changing back and forth is no way to heal, or to dodge. */
function startResting(game: Game, unit: Handle, code: string): void {
  const ability = game.units.abilityOf(unit, code);
  if (ability) startCooldown(game, unit, ability);
}

function join(game: Game, unit: Handle, partner: Handle, typeId: string): void {
  const [mount, rider] = game.units.definitionOf(unit).moveType === "fly" ? [unit, partner] : [partner, unit];
  const share = (lifeShareOf(game, mount) + lifeShareOf(game, rider)) / 2;
  removeUnit(game, rider);
  changeType(game, mount, typeId);
  setLifeShare(game, mount, share);
  startResting(game, mount, DISMOUNT_CODE);
}

function isPartner(
  game: Game,
  unit: Handle,
  other: Handle,
  { dataTexts: [partnerType] }: UnitAbility,
): boolean {
  const { units } = game;
  return (
    units.isInWorld(other) &&
    units.ownerOf(other) === units.ownerOf(unit) &&
    units.definitionOf(other).id === partnerType
  );
}

const meeting = defineTask<Handle>("couple", {
  start: (game, unit, partner) => approach(game, unit, partner, MEETING_RANGE),
  arrived(game, unit, partner, isInReach) {
    const ability = game.units.abilityOf(unit, COUPLE_CODE);
    const canJoin = ability && isInReach && isPartner(game, unit, partner, ability);
    finishTask(game, unit, canJoin ? undefined : IMPOSSIBLE);
    if (canJoin) join(game, unit, partner, ability.unitTypes[0]);
  },
});

function freePartnerOf(game: Game, unit: Handle, ability: UnitAbility): Handle | undefined {
  const cast = castBy(game, unit, ability);
  const spokenFor = meeting.all(game).flat();
  const free = unitsAround(cast, cast.point, ability.area).filter(
    (other) => isPartner(game, unit, other, ability) && !spokenFor.includes(other),
  );
  return nearest(cast, free, cast.point, 1).at(0);
}

function movesToPartner(ability: UnitAbility | undefined): boolean {
  return (ability?.data[MOVES_TO_PARTNER_SLOT] ?? 0) !== 0;
}

/** One that does not move to its partner waits for it. False if the partner will not come. */
function callPartner(game: Game, unit: Handle, partner: Handle, ability: UnitAbility): boolean {
  if (movesToPartner(ability) || !movesToPartner(game.units.abilityOf(partner, COUPLE_CODE))) return false;
  return issueOrder(game, partner, { name: "coupletarget", target: unit }) === undefined;
}

/** With no target, each of a group finds a partner of its own. */
const couple: OrderKind<UnitAbility> = {
  aims: ["none", "target"],
  check(game, unit, { target }, ability) {
    if (!game.objects.unit(ability.unitTypes[0] ?? "")) return IMPOSSIBLE;
    return (
      checkReadiness(game, unit, ability) ??
      (target === undefined || isPartner(game, unit, target, ability) ? undefined : "Coupletarget")
    );
  },
  start(game, unit, { target }, ability) {
    const partner = target ?? freePartnerOf(game, unit, ability);
    if (!partner) finishTask(game, unit, "Cantfindcoupletarget");
    else if (callPartner(game, unit, partner, ability)) finishTask(game, unit);
    else meeting.begin(game, unit, partner);
  },
};

const dismount = spell(DISMOUNT_CODE, {
  order: "decouple",
  aim: "none",
  isPhysical: true,
  effect({ game, caster, owner, point, ability }) {
    const [riderType, mountType] = ability.dataTexts;
    const rider = createUnit(game, { typeId: riderType, owner, ...point });
    if (rider === 0) return;
    setLifeShare(game, rider, lifeShareOf(game, caster));
    changeType(game, caster, mountType);
    for (const unit of [rider, caster]) startResting(game, unit, COUPLE_CODE);
  },
});

export const RIDING = [
  entry(COUPLE_CODE, { orders: { coupleinstant: couple, coupletarget: couple } }),
  dismount,
];
