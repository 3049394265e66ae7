// A hero's own affairs: skills, potions, salves, loot, shopping, and getting away alive.
import { SLOT_MASK } from "../../core/codes.ts";
import { RECOVERING } from "../../game/abilities/items/cures.ts";
import { applyCommand } from "../../game/apply-command.ts";
import type { Handle } from "../../game/commands.ts";
import { checkPrice } from "../../game/economy/stock.ts";
import { distanceBetween, leastBy } from "../../game/geometry.ts";
import { heroesOf } from "../../game/heroes/hero-state.ts";
import { skillPointsOf, skillsOf } from "../../game/heroes/skills.ts";
import { freeSlotOf } from "../../game/items/inventory.ts";
import { inventoryOf, itemOf, items } from "../../game/items/item-state.ts";
import { checkOrder } from "../../game/orders/resolve.ts";
import { taskKindOf } from "../../game/orders/tasks.ts";
import { canBePatron } from "../../game/shops/patrons.ts";
import { offersOf } from "../../game/shops/purchases.ts";
import { hasBuff } from "../../game/spells/traits/buffs.ts";
import { isPlaceVisible } from "../../game/vision/sight.ts";
import { hostilesNear, isCreep, targetOf } from "./intelligence.ts";
import { healthOf } from "./strength.ts";
import type { Turn } from "./turn.ts";

const DANGER_REACH = 750;
const LOOT_REACH = 1000;
const SALVE_REACH = 600;
const SHOPPING_REACH = 1500;
/** Shares of its life. */
const HEALTH = { toDrink: 0.4, toFlee: 0.22, toReturn: 0.4, toSalve: 0.6 };
/** An item may fail for want of a corpse, say, and each try costs the hero a swing. */
const ROUNDS_BETWEEN_TRICKS = 5;
const LOW_MANA = 0.2;
/** From nearer than this it walks home. */
const WORTH_A_PORTAL = 3500;
const AT_HOME = 600;

function learn(turn: Turn, hero: Handle): void {
  const { game, plan } = turn;
  if (skillPointsOf(game, hero) === 0) return;
  const own = skillsOf(game, hero).map(({ definition }) => definition.id);
  [...plan.skills.filter((id) => own.includes(id)), ...own].some((id) => turn.attempt(hero, id));
}

function useOneOf(turn: Turn, hero: Handle, types: readonly string[]): boolean {
  return inventoryOf(turn.game, hero).some(
    (item, slot) =>
      types.includes(itemOf(turn.game, item)?.typeId ?? "") &&
      (turn.attempt(hero, `useslot${slot + 1}`) ||
        turn.attempt(hero, `useslot${slot + 1}`, turn.placeOf(hero))),
  );
}

function useItems(turn: Turn, hero: Handle): boolean {
  const { game } = turn;
  const { healing, mana: manaItems, battle } = game.objects.computer.items;
  const { mana, maximumMana } = game.core.views.units;
  const isDry = mana[hero & SLOT_MASK] < maximumMana[hero & SLOT_MASK] * LOW_MANA;
  return (
    (healthOf(game, hero) < HEALTH.toDrink && useOneOf(turn, hero, healing)) ||
    (isDry && useOneOf(turn, hero, manaItems)) ||
    (targetOf(turn, hero) !== 0 &&
      game.core.calls.randomBelow(ROUNDS_BETWEEN_TRICKS) === 0 &&
      useOneOf(turn, hero, battle))
  );
}

/** Between fights, since a blow ends the cure. The worst hurt comes first. */
function salveWounded(turn: Turn, hero: Handle): boolean {
  const { game } = turn;
  const slot = inventoryOf(game, hero).findIndex((item) =>
    game.objects.computer.items.salves.includes(itemOf(game, item)?.typeId ?? ""),
  );
  if (slot < 0) return false;
  const place = turn.placeOf(hero);
  const patient = leastBy(turn.soldiers, (unit) => {
    const health = healthOf(game, unit);
    if (health >= HEALTH.toSalve || turn.distanceTo(unit, place) > SALVE_REACH) return Infinity;
    const isSummoned = game.units.statsOf(unit).foodUsed === 0;
    if (isSummoned || hasBuff(game, unit, RECOVERING) || targetOf(turn, unit) !== 0) return Infinity;
    return checkOrder(game, hero, { name: `useslot${slot + 1}`, target: unit }) ? Infinity : health;
  });
  return patient !== undefined && turn.attempt(hero, `useslot${slot + 1}`, patient);
}

/** Out of a lost battle, or to a home that is under attack. */
function takePortal(turn: Turn, hero: Handle, isAmongPlayers: boolean): boolean {
  const { game, mind, home, aptitude } = turn;
  const { mission, front } = mind;
  if (!aptitude.retreats || !mission || !front || turn.distanceTo(hero, front) > DANGER_REACH) return false;
  const isNeeded =
    mission.kind === "retreat"
      ? isAmongPlayers
      : mission.kind === "defend" && distanceBetween(mission, home) < SHOPPING_REACH;
  const isCasting = heroesOf(game, turn.player).some((other) => taskKindOf(game, other) === "cast");
  if (!isNeeded || isCasting || turn.distanceTo(hero, home) < WORTH_A_PORTAL) return false;
  return useOneOf(turn, hero, game.objects.computer.items.portals);
}

function loot(turn: Turn, hero: Handle): boolean {
  const { game, mind, player } = turn;
  const place = turn.placeOf(hero);
  const found = leastBy(items(game).all, ([widget, item]) => {
    const distance = distanceBetween(place, item);
    if (item.holder !== 0 || distance > LOOT_REACH || !isPlaceVisible(game, item, player)) return Infinity;
    const isRefused =
      mind.triedLoot.has(widget) || checkOrder(game, hero, { name: "getitem", target: widget });
    return isRefused || hostilesNear(turn, item, DANGER_REACH).length > 0 ? Infinity : distance;
  });
  if (!found) return false;
  // Once only, in case there is no way to it.
  mind.triedLoot.add(found[0]);
  return turn.attempt(hero, "getitem", found[0]);
}

function shop(turn: Turn, hero: Handle): void {
  const { game, mind, plan, player } = turn;
  const carried = inventoryOf(game, hero).map((item) => itemOf(game, item)?.typeId);
  const store = turn.buildings.find((unit) => game.units.definitionOf(unit).makesItems.length > 0);
  if (!store || freeSlotOf(game, hero) < 0 || turn.distanceTo(hero, turn.placeOf(store)) > SHOPPING_REACH)
    return;
  const offers = offersOf(game, store, player).filter(({ count, unmet }) => count > 0 && unmet.length === 0);
  const [offer] = plan.shopping.flatMap((id) =>
    carried.includes(id) ? [] : offers.filter(({ typeId }) => typeId === id),
  );
  if (!offer || checkPrice(game, player, offer.price)) return;
  if (canBePatron(game, store, hero)) {
    applyCommand(game, { kind: "shop", player, shop: store, order: "neutralinteract", target: hero });
    applyCommand(game, { kind: "shop", player, shop: store, order: offer.typeId });
  } else if (mind.mission?.kind !== "defend") {
    mind.shopping.add(hero);
    turn.order([hero], "move", turn.placeOf(store));
  }
}

function rest(turn: Turn, hero: Handle, isInDanger: boolean): void {
  const { game, mind, home, aptitude } = turn;
  const health = healthOf(game, hero);
  const isHome = turn.distanceTo(hero, home) <= AT_HOME;
  if (health >= HEALTH.toReturn || (isHome && mind.mission?.kind === "defend")) mind.resting.delete(hero);
  else if (aptitude.retreats && isInDanger && health < HEALTH.toFlee) mind.resting.add(hero);
  if (mind.resting.has(hero) && !isHome) turn.order([hero], "move", home);
}

export function manageHeroes(turn: Turn): void {
  const { game, mind, player } = turn;
  for (const hero of mind.resting) if (!turn.owns(hero)) mind.resting.delete(hero);
  mind.shopping.clear();
  for (const item of mind.triedLoot) if (!itemOf(game, item)) mind.triedLoot.delete(item);
  for (const hero of heroesOf(game, player)) {
    if (!game.units.heedsOrders(hero)) continue;
    learn(turn, hero);
    if (taskKindOf(game, hero) === "cast") continue;
    const foes = hostilesNear(turn, turn.placeOf(hero), DANGER_REACH).filter(({ strength }) => strength > 0);
    if (
      takePortal(
        turn,
        hero,
        foes.some((foe) => !isCreep(turn, foe)),
      )
    )
      continue;
    if (foes.length > 0 && turn.isAlert() && useItems(turn, hero)) continue;
    rest(turn, hero, foes.length > 0);
    if (foes.length > 0 || taskKindOf(game, hero) !== undefined) continue;
    if (!salveWounded(turn, hero) && !loot(turn, hero)) shop(turn, hero);
  }
}
