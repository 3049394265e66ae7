// What a player can ask of a shop, whoever owns it.
import type { ShopCommand } from "../commands.ts";
import { pay } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import { checkRevival, revivalPrice, reviveHero } from "../heroes/revival.ts";
import { reportRefusal } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type Refusal } from "../orders/order.ts";
import { canBePatron, checkPatron, findPatrons, servesPlayer, setPatron } from "./patrons.ts";
import { PAWN_CODE } from "./pawning.ts";
import { checkPurchase, offersOf, placeToAppear, purchase } from "./purchases.ts";

export const AWAKEN_CODE = "Aawa";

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

const SERVICES = new Map([
  ["neutralinteract", pickPatron],
  ["awaken", awaken],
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
  for (const code of [AWAKEN_CODE, PAWN_CODE]) rules.abilities.set(code, { isUnlisted: true });
}
