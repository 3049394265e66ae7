// What a shop offers the player, whoever owns it.
import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import { revivableHeroesOf } from "../../../game/heroes/revival.ts";
import { counterOf, servesPlayer } from "../../../game/shops/patrons.ts";
import { type Offer, offersOf } from "../../../game/shops/purchases.ts";
import { AWAKEN_CODE, REVEAL_CODE, revealPrice } from "../../../game/shops/shop-orders.ts";
import type { CardButton, CardSubject } from "./card-button.ts";
import { commandButton } from "./command-buttons.ts";
import { objectFace, wareFace } from "./faces.ts";
import { revivalButton } from "./hero-buttons.ts";

/** The data slot of a counter that says whether the buyer can be chosen. */
const HAS_BUYER_BUTTON = 2;

function offerButton({ game }: CardSubject, offer: Offer): CardButton {
  const { kind, typeId, count, restocking, price, food, unmet } = offer;
  const wait = count === 0 ? restocking : undefined;
  const ticksLeft = wait ? wait.ends - game.tick : 0;
  return {
    ...wareFace(game, kind, typeId),
    id: typeId,
    action: { order: typeId, to: "shop", aims: ["none"] },
    cost: { ...price, food },
    lacks: unmet,
    number: count,
    cooldown: wait && ticksLeft / (wait.ends - wait.began),
    note: wait && ["WARFLOW_RESTOCKS_IN", Math.ceil(ticksLeft / TICKS_PER_SECOND)],
  };
}

export function shopButtons(subject: CardSubject): CardButton[] {
  const { game, player, unit } = subject;
  if (!servesPlayer(game, unit, player)) return [];
  const buttons = offersOf(game, unit, player).map((offer) => offerButton(subject, offer));
  if (game.units.abilityOf(unit, AWAKEN_CODE)) {
    buttons.push(...revivableHeroesOf(game, player).map((hero) => revivalButton(subject, hero, "Awaken")));
  }
  const reveal = game.units.abilityOf(unit, REVEAL_CODE);
  if (reveal) {
    buttons.push({
      ...objectFace(game.objects, "ability", reveal.id),
      id: reveal.id,
      cost: revealPrice(reveal),
      action: { order: "neutraldetectaoe", to: "shop", aims: ["point"], area: reveal.area },
    });
  }
  if (counterOf(game, unit)?.data[HAS_BUYER_BUTTON]) {
    buttons.push(
      commandButton(subject, "CmdPurchase", { order: "neutralinteract", to: "shop", aims: ["target"] }),
    );
  }
  return buttons;
}
