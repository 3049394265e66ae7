// The buttons that the game itself puts on a card.
import {
  ORDER_ATTACK,
  ORDER_ATTACK_MOVE,
  ORDER_FOLLOW,
  ORDER_HOLD,
  ORDER_MOVE,
  ORDER_NONE,
  ORDER_PATROL,
  SLOT_MASK,
} from "../../../core/codes.ts";
import { canFerry, FERRY_ORDER, ferryRouteOf } from "../../../game/cargo/ferry.ts";
import { siteOf } from "../../../game/construction/sites.ts";
import { taskKindOf } from "../../../game/orders/tasks.ts";
import { jobsOf } from "../../../game/production/jobs.ts";
import { canRally } from "../../../game/production/rally.ts";
import { DISMISS_ORDER } from "../../../game/spells/effects/summons.ts";
import type { Race } from "../../../io/objects/definitions.ts";
import type { OrderChoice } from "../../controls/orders.ts";
import type { CardButton, CardSubject } from "./card-button.ts";
import { commandFace } from "./faces.ts";

const BUILD_COMMANDS: Record<Race, string> = {
  human: "CmdBuildHuman",
  orc: "CmdBuildOrc",
  undead: "CmdBuildUndead",
  nightelf: "CmdBuildNightElf",
};

const ACTIONS: Record<string, OrderChoice> = {
  CmdMove: { order: "move", to: "selection", aims: ["point", "target"] },
  CmdStop: { order: "stop", to: "selection", aims: ["none"] },
  CmdHoldPos: { order: "holdposition", to: "selection", aims: ["none"] },
  CmdAttack: { order: "attack", to: "selection", aims: ["point", "target"] },
  CmdPatrol: { order: "patrol", to: "selection", aims: ["point"] },
  CmdAttackGround: { order: "attackground", to: "selection", aims: ["point"] },
  CmdRally: { order: "setrally", to: "selection", aims: ["point", "target"] },
};

const LIT_BY_ORDER = new Map([
  [ORDER_NONE, "CmdStop"],
  [ORDER_MOVE, "CmdMove"],
  [ORDER_FOLLOW, "CmdMove"],
  [ORDER_ATTACK, "CmdAttack"],
  [ORDER_ATTACK_MOVE, "CmdAttack"],
  [ORDER_PATROL, "CmdPatrol"],
  [ORDER_HOLD, "CmdHoldPos"],
]);

export function commandButton({ game }: CardSubject, id: string, action: CardButton["action"]): CardButton {
  return { ...commandFace(game.objects, id), id, action };
}

/** An ancient that has pulled up its roots makes nothing, and nor does a site or a building being upgraded. */
export function isProducing({ game, unit }: CardSubject): boolean {
  const { isUnfinished, isStructure, definition } = game.units.statsOf(unit);
  return !isUnfinished && isStructure === definition.isBuilding && jobsOf(game, unit)[0]?.kind !== "upgrade";
}

export function cancelButtons(subject: CardSubject): CardButton[] {
  const { game, unit } = subject;
  const last = jobsOf(game, unit).at(-1);
  const isBuilding = siteOf(game, unit) !== undefined || last?.kind === "upgrade";
  if (!last && !isBuilding) return [];
  const ofQueue = last?.kind === "revive" ? "CmdCancelRevive" : "CmdCancelTrain";
  const action: OrderChoice = { order: "cancel", to: isBuilding ? "unit" : "type", aims: ["none"] };
  return [commandButton(subject, isBuilding ? "CmdCancelBuild" : ofQueue, action)];
}

export function commandButtons(subject: CardSubject): CardButton[] {
  const { game, unit } = subject;
  const { definition, weapons, isStructure, speed, isUnfinished } = game.units.statsOf(unit);
  const moves = !isStructure && speed > 0;
  const makes = canRally(game, unit) && isStructure === definition.isBuilding;
  // A hall that shoots needs the room for what it makes.
  const fights = weapons.length > 0 && (moves || !makes);
  const shown = {
    CmdMove: moves,
    CmdStop: moves || fights,
    CmdHoldPos: moves,
    CmdAttack: fights || moves,
    CmdPatrol: moves,
    CmdAttackGround: fights && weapons.some((weapon) => weapon.isArtillery),
    CmdRally: makes,
  };
  const coreOrder = game.core.views.units.order[unit & SLOT_MASK];
  const lit = taskKindOf(game, unit) === undefined ? LIT_BY_ORDER.get(coreOrder) : undefined;
  const buttons: CardButton[] = Object.entries(shown).flatMap(([id, isShown]) =>
    isShown ? { ...commandButton(subject, id, ACTIONS[id]), isLit: id === lit } : [],
  );
  if (definition.builds.length > 0 && !isUnfinished) {
    buttons.push(
      commandButton(subject, definition.race ? BUILD_COMMANDS[definition.race] : "CmdBuild", "build"),
    );
  }
  return buttons;
}

/** Warflow's own orders. They are placed last, so that they never take an ability's place. */
export function extraButtons(subject: CardSubject): CardButton[] {
  const { game, unit } = subject;
  const buttons: CardButton[] = [];
  if (canFerry(game, unit)) {
    const ferry = commandButton(subject, "CmdFerry", { order: FERRY_ORDER, to: "type", aims: ["point"] });
    buttons.push({ ...ferry, isLit: ferryRouteOf(game, unit) !== undefined });
  }
  if (game.units.statsOf(unit).isSummoned)
    buttons.push(commandButton(subject, "CmdDismiss", { order: DISMISS_ORDER, to: "type", aims: ["none"] }));
  return buttons;
}
