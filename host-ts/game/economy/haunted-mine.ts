// Acolytes stand in a ring round a haunted mine, which pays faster the more of them there are.
import { ANIMATION_WORK } from "../../core/published.ts";
import { clamp } from "../../io/numbers.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, leastBy, type Point } from "../geometry.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { hasQueuedOrders } from "../orders/order-queues.ts";
import { approach, defineTask, standBusy } from "../orders/tasks.ts";
import { defineState } from "../state.ts";
import { setLooseBody } from "../units/presence.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { faceWidget } from "../widgets.ts";
import { coverCodeOf, HAUNTED_CODE, hasUsableData, isOpenMine } from "./gold-mines.ts";
import { automatic } from "./harvest.ts";
import { definePulse, nearestOwnCover, payOut } from "./mine-pulse.ts";

const ACOLYTE_CODE = "Aaha";
const MOST_SLOTS = 64;

/** By mine, then by slot, the acolyte that stands there. */
const rings = defineState("mine rings", () => new Map<Handle, Map<number, Handle>>());

export interface RingSlot extends Point {
  /** Radians, from the mine to the slot. */
  readonly angle: number;
}

/** Evenly spaced, the first to the north. Empty for what is no working haunted mine. */
export function ringSlots(game: Game, mine: Handle): RingSlot[] {
  const [, , size = 0, radius = 0] = game.units.abilityOf(mine, HAUNTED_CODE)?.data ?? [];
  const count = clamp(Math.trunc(size), 0, MOST_SLOTS);
  const { x, y } = game.units.positionOf(mine);
  const { cosineOf, sineOf } = game.core.calls;
  return Array.from({ length: count }, (_, slot) => {
    const angle = ((2 * Math.PI) / count) * slot + Math.PI / 2;
    return { x: x + cosineOf(angle) * radius, y: y + sineOf(angle) * radius, angle };
  });
}

export function acolytesAt(game: Game, mine: Handle): Handle[] {
  return [...(rings(game).get(mine)?.values() ?? [])];
}

function checkMine(game: Game, acolyte: Handle, mine: Widget): Refusal | undefined {
  if (coverCodeOf(game, mine) !== HAUNTED_CODE) return "Targetblightedmine";
  if (game.units.ownerOf(mine) !== game.units.ownerOf(acolyte)) return "Nototherplayersmine";
  const ability = game.units.abilityOf(mine, HAUNTED_CODE);
  if (!ability) return "Underconstruction";
  const [gold, seconds, size] = ability.data;
  if (!hasUsableData(game, ability, gold, seconds, Math.trunc(size))) return IMPOSSIBLE;
  const others = acolytesAt(game, mine).filter((other) => other !== acolyte);
  return others.length < ringSlots(game, mine).length ? undefined : "Blightringfull";
}

const channelling = defineTask<{ readonly mine: Handle; slot?: number }>("haunt mine", {
  start(game, acolyte, { mine }) {
    setLooseBody(game, acolyte, "none");
    approach(game, acolyte, mine);
    game.hooks.harvest.raise("move-to-gold", acolyte, mine);
  },
  arrived(game, acolyte, task, isInReach) {
    const { mine } = task;
    const refusal = isInReach && game.units.isAlive(mine) ? checkMine(game, acolyte, mine) : IMPOSSIBLE;
    if (refusal || hasQueuedOrders(game, acolyte)) return finishTask(game, acolyte, refusal);
    const ring = rings(game).get(mine) ?? new Map<number, Handle>();
    const slots = ringSlots(game, mine);
    const here = game.units.positionOf(acolyte);
    const slot =
      leastBy(slots.keys(), (index) => (ring.has(index) ? Infinity : distanceBetween(here, slots[index]))) ??
      0;
    task.slot = slot;
    rings(game).set(mine, ring.set(slot, acolyte));
    game.core.calls.pinUnit(acolyte, slots[slot].x, slots[slot].y);
    faceWidget(game, acolyte, mine);
    standBusy(game, acolyte, ANIMATION_WORK);
    return game.hooks.harvest.raise("enter-mine", acolyte, mine);
  },
  ended(game, acolyte, { mine, slot }) {
    if (slot === undefined) return;
    const ring = rings(game).get(mine);
    if (ring?.delete(slot) && ring.size === 0) rings(game).delete(mine);
    // The slot may be closer to the walls than a walker can be.
    const { x, y } = game.units.positionOf(acolyte);
    game.core.calls.teleportUnit(acolyte, x, y);
  },
  isEndless: ({ slot }) => slot !== undefined,
});

const harvest: OrderKind<UnitAbility> = {
  aims: ["target"],
  check: (game, acolyte, { target = 0 }) => checkMine(game, acolyte, target),
  start: (game, acolyte, { target = 0 }) => channelling.begin(game, acolyte, { mine: target }),
};

/** It pays every (slots / acolytes) beats, rounded down. */
const pulse = definePulse(HAUNTED_CODE, (game, mine, ability, waited) => {
  const acolytes = rings(game).get(mine)?.size ?? 0;
  if (acolytes === 0) return 0;
  if (waited + 1 < Math.floor(Math.trunc(ability.data[2]) / acolytes)) return waited + 1;
  payOut(game, mine, ability);
  return 0;
});

export function installHauntedMines({ rules }: Game): void {
  rules.abilities.set(HAUNTED_CODE, {
    ...pulse,
    lost(game, mine, ability) {
      pulse.lost?.(game, mine, ability);
      for (const acolyte of acolytesAt(game, mine)) finishTask(game, acolyte, IMPOSSIBLE);
    },
  });
  rules.abilities.set(ACOLYTE_CODE, {
    orders: {
      harvest,
      autoharvestgold: automatic(harvest, (game, acolyte) => nearestOwnCover(game, acolyte, HAUNTED_CODE)),
    },
    smart(game, acolyte, target) {
      const isHaunted = coverCodeOf(game, target) === HAUNTED_CODE;
      const isHostile = isHaunted && game.areEnemies(game.units.ownerOf(acolyte), game.units.ownerOf(target));
      return (isHaunted && !isHostile) || isOpenMine(game, target) ? "harvest" : undefined;
    },
  });
}
