// What a newcomer to a melee should do next, in the names of the race that is played.
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import { isNight } from "../../game/clock.ts";
import type { Game } from "../../game/game.ts";
import { heroesOf } from "../../game/heroes/hero-state.ts";
import { skillPointsOf } from "../../game/heroes/skills.ts";
import { jobsOf } from "../../game/production/jobs.ts";
import { rallyWidgetOf } from "../../game/production/rally.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import { type ButtonPattern, MENU_ORDERS } from "../stage/button-signs.ts";

/** Whoever has not taken a lesson by then has a plan of their own. */
const TEACHING_TICKS = 6 * 60 * TICKS_PER_SECOND;
const ROLES = ["worker", "lumberjack", "hall", "farm", "barracks", "altar", "soldier"] as const;

type Roles = Record<(typeof ROLES)[number], UnitDefinition>;
type Step = readonly [isDue: boolean, lesson: Lesson];

export interface Lesson {
  readonly text: string;
  /** Those of the command card that it speaks of. */
  readonly buttons?: readonly ButtonPattern[];
}

/** As the computer would cast them. Undefined where a map's data leaves one out. */
function rolesOf({ objects, players }: Game, player: number): Roles | undefined {
  const plan = objects.computer.races[players[player].race];
  const worker = objects.unit(plan.worker);
  const buildings = worker?.builds.flatMap((id) => objects.unit(id) ?? []) ?? [];
  const trainerOf = (id = "") => buildings.find(({ trains }) => trains.includes(id));
  const roles = {
    worker,
    lumberjack: objects.unit(plan.lumberjack),
    hall: trainerOf(plan.worker),
    farm: objects.unit(plan.farm),
    barracks: trainerOf(plan.army[0]?.id),
    altar: trainerOf(plan.heroes[0]),
    soldier: objects.unit(plan.army[0]?.id ?? ""),
  };
  return ROLES.every((role) => roles[role]) ? (roles as Roles) : undefined;
}

/** A hall is training workers who will stand idle beside it. */
function lacksRally(game: Game, player: number, hall: UnitDefinition): boolean {
  return game.units
    .ownedBy(player)
    .filter((unit) => game.units.definitionOf(unit).id === hall.id)
    .some((unit) => rallyWidgetOf(game, unit) === unit && jobsOf(game, unit)[0]?.kind === "train");
}

function lessonsOf(game: Game, player: number, roles: Roles): Step[] {
  const { worker, lumberjack, hall, farm, barracks, altar, soldier } = roles;
  const { gathered, spent, owned, finished, kills, foodUsed, foodMade } = game.players[player];
  const lacks = ({ id }: UnitDefinition) => !owned.get(id);
  const standsUnused = ({ id, trains }: UnitDefinition) =>
    Boolean(finished.get(id)) && !trains.some((type) => owned.get(type));
  const isFarmRising = (owned.get(farm.id) ?? 0) > (finished.get(farm.id) ?? 0);
  const isHungry = foodUsed + soldier.foodUsed > foodMade && !isFarmRising;
  const pupil = heroesOf(game, player).find(
    (hero) => game.units.isAlive(hero) && skillPointsOf(game, hero) > 0,
  );
  const build = ({ id, name }: UnitDefinition, why: string): Lesson => ({
    text: `Click one ${worker.name}, press the glowing buttons, and place your ${name}. ${why}`,
    buttons: [{ order: MENU_ORDERS.build }, { objectId: id }],
  });
  const training = (...ids: readonly string[]) => ids.map((objectId) => ({ objectId }));
  // Where workers cut lumber too, those of the start have filled the mine.
  const work = lumberjack.id === worker.id ? "a tree" : "the mine";
  const camps = isNight(game)
    ? "The green dots on the minimap are easy camps. They sleep at night: right-click a creep to attack."
    : "The green dots on the minimap are easy camps, where a hero gains levels.";
  return [
    [gathered.gold === 0, { text: `Drag a box round your ${worker.name}s, and right-click the gold mine.` }],
    [
      spent.gold === 0,
      {
        text: `Click your ${hall.name}, and train more ${worker.name}s with the glowing button.`,
        buttons: training(worker.id),
      },
    ],
    [
      lacksRally(game, player, hall),
      {
        text: `With your ${hall.name} selected, right-click ${work}, and new ${worker.name}s go to work there.`,
      },
    ],
    [lacks(barracks), build(barracks, "It trains soldiers.")],
    [lacks(farm), build(farm, "It gives the food that units need.")],
    [
      gathered.lumber === 0,
      { text: `Buildings need lumber. Click one ${lumberjack.name}, and right-click a tree.` },
    ],
    [lacks(altar), build(altar, "It trains heroes.")],
    [
      standsUnused(altar),
      {
        text: `Click your ${altar.name}, and choose a hero. The first is free.`,
        buttons: training(...altar.trains),
      },
    ],
    [
      pupil !== undefined,
      {
        text: "Click your hero at the top left, press the glowing button, and learn a skill.",
        buttons: [{ order: MENU_ORDERS.skills }],
      },
    ],
    [isHungry, build(farm, "You have run out of food.")],
    [
      kills === 0,
      {
        text: `Train soldiers at your ${barracks.name}. ${camps} Destroy every enemy building to win.`,
        buttons: training(soldier.id),
      },
    ],
  ];
}

/** The first lesson that the player has not acted on. */
export function meleeLesson(game: Game, player: number): Lesson | undefined {
  const roles = game.tick < TEACHING_TICKS ? rolesOf(game, player) : undefined;
  return roles && lessonsOf(game, player, roles).find(([isDue]) => isDue)?.[1];
}
