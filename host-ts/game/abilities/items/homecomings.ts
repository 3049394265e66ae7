// The town portal, and the staffs that send a unit home.
import type { UnitDefinition } from "../../../io/objects/definitions.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { distanceBetween, leastBy, type Point } from "../../geometry.ts";
import type { OrderKind } from "../../orders/order.ts";
import {
  aimedAt,
  applyBuff,
  type Cast,
  casterPlace,
  defineBuff,
  defineDelay,
  endBuff,
  entry,
  heal,
  isFriend,
  nearest,
  partial,
  type Spell,
  show,
  spell,
  teleport,
  teleportGroup,
  unitsAround,
} from "../../spells/index.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";

const NO_HALL = "Nohall";
const PORTAL_ORDER = "itemtownportal";
/** How far from the hall a portal may open. */
const FARTHEST_FROM_HALL = 512;
/** The game's flags for kinds of building, from the best home to the worst. */
const HOMES = { hall: 1, resource: 2, factory: 4, other: 8 };
/** More than any building costs. */
const RANK_STEP = 1e10;

function homeKindOf({ classes, trains, foodMade }: UnitDefinition): number {
  if (classes.includes("townhall")) return HOMES.hall;
  if (trains.length > 0) return HOMES.factory;
  return foodMade > 0 ? HOMES.resource : HOMES.other;
}

/** It looks at every unit, which is why no button asks it. */
function homesOf(game: Game, player: number, kinds: number): Handle[] {
  return game.units.ownedBy(player).filter((unit) => {
    const { definition, isUnfinished } = game.units.statsOf(unit);
    return definition.isBuilding && !isUnfinished && (homeKindOf(definition) & kinds) !== 0;
  });
}

/** The best kind, and of those the dearest, which is the highest tier. */
function bestHome(game: Game, player: number, kinds: number): Handle | undefined {
  return leastBy(homesOf(game, player, kinds), (home) => {
    const definition = game.units.definitionOf(home);
    return homeKindOf(definition) * RANK_STEP - definition.price.gold;
  });
}

/** As near to the cast's point as a friendly hall allows. */
function portalExit({ game, owner, point }: Cast): Point | undefined {
  const halls = game.players
    .filter(({ id, alive }) => alive > 0 && game.roster.areFriends(owner, id))
    .flatMap(({ id }) => homesOf(game, id, HOMES.hall))
    .map((hall) => game.units.positionOf(hall));
  const hall = leastBy(halls, (place) => distanceBetween(place, point));
  if (!hall) return undefined;
  const share = Math.min(FARTHEST_FROM_HALL / distanceBetween(hall, point), 1);
  return { x: hall.x + (point.x - hall.x) * share, y: hall.y + (point.y - hall.y) * share };
}

const OPENING_PORTAL = defineBuff("opening a portal", {
  polarity: "neutral",
  // For its art and icon: nothing else shows that the portal is still opening.
  defaultId: "Bvul",
  stats(stats) {
    stats.isInvulnerable = true;
    stats.isPaused = true;
  },
});

const passAfter = defineDelay("town portal", (cast) => {
  const { game, caster, owner, ability } = cast;
  const exit = game.units.isInWorld(caster) ? portalExit(cast) : undefined;
  if (!exit) return;
  const [count, isClustered] = cast.data;
  const from = casterPlace(cast);
  const troops = unitsAround(cast, from, ability.area, 1 << owner).filter(
    (unit) => unit !== caster && game.units.canMove(unit),
  );
  teleportGroup(cast, [caster, ...nearest(cast, troops, from, count)], exit, isClustered !== 0);
});

/** Once it is read, nothing breaks it off. */
const portal = spell("AItp", {
  order: PORTAL_ORDER,
  aim: "point",
  hasOwnArt: true,
  windUp: () => 0,
  confirm: (cast) => (portalExit(cast) ? undefined : NO_HALL),
  effect(cast) {
    const seconds = cast.ability.castTime;
    const exit = portalExit(cast) ?? cast.point;
    show(cast, "caster", cast.caster);
    show(cast, "area", exit);
    if (seconds > 0) applyBuff(cast, cast.caster, OPENING_PORTAL, { seconds });
    passAfter(aimedAt(cast, exit), seconds);
  },
}).behaviour;

/** With no aim, it goes to the player's best hall. */
function withHomeAsDefault(kind: OrderKind<UnitAbility>): OrderKind<UnitAbility> {
  return {
    ...kind,
    aims: [...kind.aims, "none"],
    start(game, unit, order, ability) {
      const isAimed = order.point !== undefined || order.target !== undefined;
      const home = isAimed ? undefined : bestHome(game, game.units.ownerOf(unit), HOMES.hall);
      kind.start(game, unit, home ? { ...order, target: home } : order, ability);
    },
  };
}

const townPortal = entry("AItp", {
  ...portal,
  orders: Object.fromEntries(
    Object.entries(portal.orders ?? {}).map(([name, kind]) => [name, withHomeAsDefault(kind)]),
  ),
});

function homeFor({ game, target, data: [kinds] }: Cast): Handle | undefined {
  return bestHome(game, game.units.ownerOf(target), kinds);
}

function sendHome(cast: Cast): void {
  const home = homeFor(cast);
  if (home) teleport(cast, cast.target, cast.game.units.positionOf(home));
}

const RESCUE: Omit<Spell, "order"> = {
  aim: "unit",
  check: (cast) => (cast.target > 0 && isFriend(cast, cast.target) ? undefined : "Targetally"),
  confirm: (cast) => (homeFor(cast) ? undefined : NO_HALL),
  effect: sendHome,
};

/** Its amount is the seconds until it begins to heal. */
const RESTING = defineBuff("sanctuary", {
  polarity: "positive",
  resistsDispel: true,
  stats(stats) {
    stats.isPaused = true;
  },
  pulse({ game, target, buff, data: [, , , , life] }) {
    if (buff.amount > 0) buff.amount--;
    // With nothing left to heal, or no healing in the data, it must not hold the unit for ever.
    else if (heal(game, target, life) === 0 || game.units.missingLifeOf(target) <= 0)
      endBuff(game, target, buff);
  },
});

const sanctuary = spell("ANsa", {
  ...RESCUE,
  order: "sanctuary",
  effect(cast) {
    const { game, target } = cast;
    const [, heroDelay, unitDelay] = cast.data;
    sendHome(cast);
    applyBuff(cast, target, RESTING, {
      amount: game.units.definitionOf(target).isHero ? heroDelay : unitDelay,
    });
  },
});

export const HOMECOMINGS = [
  townPortal,
  spell("ANpr", { order: "preservation", ...RESCUE }),
  partial("the magic damage reduction in Data D", sanctuary),
];
