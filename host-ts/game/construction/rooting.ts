// Ancients pull up their roots to walk, and put them down where a building could stand.
import { ANIMATION_MORPH, STANCE_ALTERNATE, STANCE_PLAIN } from "../../core/published.ts";
import { DEFENSE_TYPES } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { type Point, squareAround } from "../geometry.ts";
import { finishTask, issueOrder } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind } from "../orders/order.ts";
import { approach, defineTask, standBusy, wakeAfter } from "../orders/tasks.ts";
import { jobsOf } from "../production/jobs.ts";
import { defineState } from "../state.ts";
import { toRadians } from "../units/facing.ts";
import { setStance } from "../units/presence.ts";
import { refreshStats } from "../units/stats.ts";
import { upgradedWeapon, weaponsByMask } from "../units/type-stats.ts";
import type { StatModifier, UnitAbility } from "../units/unit-stats.ts";
import { judgeOnArrival, judgePlacement } from "./placement.ts";

const ROOT_CODE = "Aroo";
/** What only a standing building can do. */
const ROOTED_ONLY_CODES = ["Artn", "Abli"];

/** "lifting" and "settling" are the seconds of the change, in which it stands as a building and takes no order. */
const postures = defineState("ancients", () => new Map<Handle, "lifting" | "walking" | "settling">());

const posture: StatModifier = {
  appliesTo: (_, __, { definition, abilities }) =>
    definition.isBuilding && abilities.some(({ code }) => code === ROOT_CODE),
  modify(game, ancient, stats) {
    const now = postures(game).get(ancient);
    const [rootedWeapons, walkingWeapons, , walkingDefense] =
      stats.abilities.find(({ code }) => code === ROOT_CODE)?.data ?? [];
    const mask = now === undefined ? rootedWeapons : walkingWeapons;
    stats.weapons = weaponsByMask(stats.definition, mask).map((weapon) =>
      upgradedWeapon(weapon, stats.upgradeEffects),
    );
    if (now !== "walking") return;
    stats.isStructure = false;
    stats.defenseType = DEFENSE_TYPES[walkingDefense] ?? stats.defenseType;
    stats.abilities = stats.abilities.filter(({ code }) => !ROOTED_ONLY_CODES.includes(code));
  },
};

function isRooted(game: Game, unit: Handle): boolean {
  return !postures(game).has(unit);
}

/** However the change ends, it is carried through, so that an order in the midst of it leaves no ancient half-way. */
const changing = defineTask<"lifting" | "settling">("change posture", {
  start(game, ancient, change) {
    postures(game).set(ancient, change);
    refreshStats(game, ancient);
    standBusy(game, ancient, ANIMATION_MORPH);
    wakeAfter(game, ancient, game.units.abilityOf(ancient, ROOT_CODE)?.duration ?? 0);
  },
  woke(game, ancient, change) {
    finishTask(game, ancient);
    if (change === "settling") issueOrder(game, ancient, { name: "autoentangle" }, true);
  },
  ended(game, ancient, change) {
    if (change === "lifting") postures(game).set(ancient, "walking");
    else postures(game).delete(ancient);
    setStance(game, ancient, change === "lifting" ? STANCE_PLAIN : STANCE_ALTERNATE);
    refreshStats(game, ancient);
  },
});

const goingToRoot = defineTask<Point>("root", {
  start: (game, ancient, place) => approach(game, ancient, squareAround(place, 1), 0),
  arrived(game, ancient, place, isInReach) {
    const definition = game.units.definitionOf(ancient);
    if (!isInReach || judgeOnArrival(game, ancient, definition, place).refusal)
      return finishTask(game, ancient, "Cantroot");
    game.core.calls.pinUnit(ancient, place.x, place.y);
    game.core.calls.setFacing(ancient, toRadians(game.objects.constants.number("BuildingAngle")));
    return changing.begin(game, ancient, "settling");
  },
});

const root: OrderKind<UnitAbility> = {
  aims: ["point"],
  burden: () => 0,
  check(game, ancient, { point }) {
    if (!point || postures(game).get(ancient) !== "walking") return IMPOSSIBLE;
    const { definition, owner } = game.units.statsOf(ancient);
    return judgePlacement(game, definition, point, owner).refusal && "Cantroot";
  },
  start(game, ancient, { point = game.units.positionOf(ancient) }) {
    const { x, y } = judgePlacement(game, game.units.definitionOf(ancient), point);
    goingToRoot.begin(game, ancient, { x, y });
  },
};

const unroot: OrderKind<UnitAbility> = {
  aims: ["none"],
  check: (game, ancient) =>
    isRooted(game, ancient) && jobsOf(game, ancient)[0]?.kind !== "upgrade" ? undefined : IMPOSSIBLE,
  start: (game, ancient) => changing.begin(game, ancient, "lifting"),
};

export function installRooting(game: Game): void {
  game.rules.statModifiers.push(posture);
  game.rules.abilities.set(ROOT_CODE, {
    orders: { root, unroot },
    button: (game, ancient) =>
      isRooted(game, ancient) ? { order: "unroot", isToggledOn: true } : { order: "root" },
    placedType: (game, ancient) => game.units.definitionOf(ancient),
    gained(game, ancient) {
      if (isRooted(game, ancient)) setStance(game, ancient, STANCE_ALTERNATE);
    },
  });
  game.hooks.removed.listen((unit) => postures(game).delete(unit));
}
