// What a player can ask of a shop, whoever owns it.
import type { Price } from "../../io/objects/definitions.ts";
import type { ShopCommand } from "../commands.ts";
import { checkPrice, pay } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import { checkRevival, revivalPrice, reviveHero } from "../heroes/revival.ts";
import { reportRefusal } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type Refusal } from "../orders/order.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { revealArea } from "../vision/fog-modifiers.ts";
import { canBePatron, checkPatron, findPatrons, servesPlayer, setPatron } from "./patrons.ts";
import { PAWN_CODE } from "./pawning.ts";
import { checkPurchase, offersOf, placeToAppear, purchase } from "./purchases.ts";

export const AWAKEN_CODE = "Aawa";
export const REVEAL_CODE = "Andt";

export type ShopOrder = Omit<ShopCommand, "kind">;

interface Service {
  check(game: Game, order: ShopOrder): Refusal | undefined;
  start(game: Game, order: ShopOrder): void;
}

function offerFor(game: Game, { shop, player, order }: ShopOrder) {
  return offersOf(game, shop, player).find(({ typeId }) => typeId === order);
}

const buy: Service = {
  check: (game, order) => checkPurchase(game, order.shop, order.player, offerFor(game, order)),
  start(game, order) {
    const offer = offerFor(game, order);
    if (offer) purchase(game, order.shop, order.player, offer);
  },
};

const pickPatron: Service = {
  check(game, { shop, player, target = 0 }) {
    if (!game.units.isAlive(target) || game.units.ownerOf(target) !== player) return "Notthisunit";
    return canBePatron(game, shop, target) ? undefined : "Nopatronhero";
  },
  start: (game, { shop, target = 0 }) => setPatron(game, shop, target),
};

const awaken: Service = {
  check(game, { shop, player, target = 0 }) {
    if (!game.units.abilityOf(shop, AWAKEN_CODE)) return IMPOSSIBLE;
    return checkRevival(game, player, target, "Awaken") ?? checkPatron(game, shop, player);
  },
  start(game, { shop, player, target = 0 }) {
    pay(game, player, revivalPrice(game, target, "Awaken"));
    reviveHero(game, target, placeToAppear(game, shop, player, game.units.definitionOf(target)), "Awaken");
  },
};

/** Of the laboratory's ability. */
export function revealPrice({ data: [gold, lumber] }: UnitAbility): Price {
  return { gold: Math.max(Math.trunc(gold), 0), lumber: Math.max(Math.trunc(lumber), 0) };
}

const reveal: Service = {
  check(game, { shop, player }) {
    const ability = game.units.abilityOf(shop, REVEAL_CODE);
    return ability
      ? (checkPatron(game, shop, player) ?? checkPrice(game, player, revealPrice(ability)))
      : IMPOSSIBLE;
  },
  start(game, { shop, player, point }) {
    const ability = game.units.abilityOf(shop, REVEAL_CODE);
    if (!ability || !point) return;
    const [, , detects] = ability.data;
    pay(game, player, revealPrice(ability));
    revealArea(game, player, { ...point, radius: ability.area }, ability.duration, detects);
  },
};

const SERVICES = new Map([
  ["neutralinteract", pickPatron],
  ["awaken", awaken],
  ["neutraldetectaoe", reveal],
]);

/** Changes nothing, and is safe during a step. */
export function checkShopOrder(game: Game, order: ShopOrder): Refusal | undefined {
  if (!servesPlayer(game, order.shop, order.player)) return IMPOSSIBLE;
  return (SERVICES.get(order.order) ?? buy).check(game, order);
}

/** A refused order changes nothing, and its player is told why. */
export function giveShopOrder(game: Game, order: ShopOrder): Refusal | undefined {
  // A unit may have come into range since the shop last looked.
  findPatrons(game, order.shop);
  const refusal = checkShopOrder(game, order);
  if (refusal) reportRefusal(game, order.player, refusal);
  else (SERVICES.get(order.order) ?? buy).start(game, order);
  return refusal;
}

export function installShopOrders({ rules }: Game): void {
  for (const code of [AWAKEN_CODE, PAWN_CODE, REVEAL_CODE]) rules.abilities.set(code, { isUnlisted: true });
}
