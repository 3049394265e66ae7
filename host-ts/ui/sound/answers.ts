// What answers the player: clicks, refusals, and the voices of units that are selected or given an order.
import type { Widget } from "../../game/commands.ts";
import type { Refusal } from "../../game/orders/order.ts";
import type { OrderChoice } from "../controls/orders.ts";
import { Button } from "../frames/widgets/button.ts";
import type { HudContext } from "../hud/context.ts";
import type { SoundContext } from "./context.ts";
import { ROLES } from "./roles.ts";

/** A unit that is picked more often than this in a row loses its patience. */
const PATIENT_PICKS = 4;
const ATTACK_ORDERS = ["attack", "attackground"];

export function hearAnswers(context: SoundContext, { controls, tree }: HudContext): void {
  const { game, player, cues, unitCues, announce } = context;
  const { selection, orders } = controls;
  const click = cues.find(ROLES.click, "InterfaceClick");
  let picked = { unit: 0, times: 0 };

  tree.input.clicked.listen((frame) => {
    if (frame instanceof Button) announce(click);
  });

  function refuse(refusal: Refusal): void {
    announce(cues.find(ROLES.click, cues.skin(`${refusal}Sound`), "InterfaceError"));
  }
  orders.refused.listen(refuse);
  game.hooks.refused.listen((whose, refusal) => {
    if (whose === player) refuse(refusal);
  });

  selection.picked.listen(() => {
    const unit = selection.lead;
    if (unit <= 0) return;
    picked = { unit, times: unit === picked.unit ? picked.times + 1 : 1 };
    const isWilling = selection.isCommandable || game.units.ownerOf(unit) === game.roster.neutralPassive;
    if (!isWilling) announce(click);
    else if (game.units.statsOf(unit).isUnfinished)
      announce(cues.ofSkinKey(ROLES.speech, "ConstructingBuilding"));
    else if (picked.times > PATIENT_PICKS) announce(unitCues.saying(unit, "Pissed", "What"));
    else announce(unitCues.saying(unit, "What"));
  });

  function isHostile({ order }: OrderChoice, target: Widget): boolean {
    if (ATTACK_ORDERS.includes(order)) return true;
    return (
      order !== "move" && game.units.exists(target) && game.areEnemies(player, game.units.ownerOf(target))
    );
  }

  orders.given.listen((choice, target = 0) => {
    const unit = selection.lead;
    picked = { unit: 0, times: 0 };
    if (choice.building) announce(cues.ofSkinKey(ROLES.click, "PlaceBuilding"));
    else if (choice.aims[0] === "none" || choice.to === "shop" || unit <= 0) announce(click);
    else if (isHostile(choice, target)) announce(unitCues.saying(unit, "YesAttack", "Yes") ?? click);
    else if (!game.units.canMove(unit)) announce(cues.find(ROLES.click, "RallyPointPlace"));
    else announce(unitCues.saying(unit, "Yes") ?? click);
  });
}
