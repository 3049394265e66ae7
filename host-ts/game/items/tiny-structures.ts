// Items that unfold into a building, which then rises by itself on the item's own clock.
import { RACES, type UnitDefinition } from "../../io/objects/definitions.ts";
import { UNIT_TYPE_FIELD } from "../../io/objects/fields.ts";
import type { Handle, Widget } from "../commands.ts";
import { judgeOnArrival, judgePlacement } from "../construction/placement.ts";
import { beginSite } from "../construction/sites.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { approach, defineTask } from "../orders/tasks.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { spendCharge } from "./inventory.ts";

/** Most tables give all eight the first as their code; some give each its own id. */
const TINY_CODES = ["AIbl", "AIbg", "AIbt", "AIbb", "AIbf", "AIbr", "AIbs", "AIbh"];
const TINY_HALL = "AIbg";

/**
 * For the preview and the cast alike. A list names a building for each race. Where the tiny hall's stock row names
 * only the human hall, it stands for the owner's race's; a map's own choice is kept, even if it is that same hall.
 */
function tinyStructureOf(
  game: Game,
  carrier: Handle,
  { id, unitTypes }: UnitAbility,
): UnitDefinition | undefined {
  const { objects } = game;
  const { race } = game.players[game.units.ownerOf(carrier)];
  const row = objects.catalogs.ability.get(id);
  const isStockHall =
    row?.baseId === TINY_HALL &&
    !row.isChanged(UNIT_TYPE_FIELD) &&
    unitTypes.join() === objects.melee.races.human.hall;
  const typeId = isStockHall
    ? objects.melee.races[race].hall
    : (unitTypes[RACES.indexOf(race)] ?? unitTypes[0]);
  const definition = typeId === undefined ? undefined : objects.unit(typeId);
  if (!definition) game.missing.report("unit type for ability", id);
  return definition;
}

interface Unfolding extends Point {
  readonly abilityId: string;
  readonly item?: Widget;
}

/** The item may have been dropped or handed over on the way. */
function abilityFor(game: Game, carrier: Handle, { abilityId, item }: Unfolding): UnitAbility | undefined {
  return game.units
    .statsOf(carrier)
    .abilities.find((ability) => ability.id === abilityId && ability.item === item);
}

function unfold(game: Game, carrier: Handle, task: Unfolding): Refusal | undefined {
  const ability = abilityFor(game, carrier, task);
  const definition = ability && tinyStructureOf(game, carrier, ability);
  if (!ability || !definition) return IMPOSSIBLE;
  const { x, y, refusal } = judgeOnArrival(game, carrier, definition, task);
  if (refusal) return refusal;
  const plan = { typeId: definition.id, owner: game.units.ownerOf(carrier), x, y, seconds: ability.duration };
  if (beginSite(game, plan) === 0) return "Cantplace";
  if (ability.item) spendCharge(game, carrier, ability.item);
  return undefined;
}

const unfolding = defineTask<Unfolding>("unfold structure", {
  start(game, carrier, task) {
    const ability = abilityFor(game, carrier, task);
    const definition = ability && tinyStructureOf(game, carrier, ability);
    if (definition) approach(game, carrier, judgePlacement(game, definition, task).walls, ability.range);
  },
  arrived: (game, carrier, task, isInReach) =>
    finishTask(game, carrier, isInReach ? unfold(game, carrier, task) : "Unreachable"),
});

const place: OrderKind<UnitAbility> = {
  aims: ["point"],
  burden: () => 0,
  check(game, carrier, { point }, ability) {
    const definition = tinyStructureOf(game, carrier, ability);
    const owner = game.units.ownerOf(carrier);
    return definition && point ? judgePlacement(game, definition, point, owner).refusal : IMPOSSIBLE;
  },
  start(game, carrier, { point = game.units.positionOf(carrier) }, { id, item }) {
    unfolding.begin(game, carrier, { ...point, abilityId: id, item });
  },
};

export function installTinyStructures({ rules }: Game): void {
  for (const code of TINY_CODES)
    rules.abilities.set(code, { orders: { buildtiny: place }, placedType: tinyStructureOf });
}
