// What a newcomer to a melee should do next, in the names of the race that is played.
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import type { Game } from "../../game/game.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";

/** Whoever has not taken a lesson by then has a plan of their own. */
const TEACHING_TICKS = 6 * 60 * TICKS_PER_SECOND;
const ROLES = ["worker", "lumberjack", "hall", "farm", "barracks", "altar"] as const;

type Roles = Record<(typeof ROLES)[number], UnitDefinition>;
type Lesson = readonly [isDue: boolean, text: string];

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
  };
  return ROLES.every((role) => roles[role]) ? (roles as Roles) : undefined;
}

function lessonsOf(game: Game, player: number, roles: Roles): Lesson[] {
  const { worker, lumberjack, hall, farm, barracks, altar } = roles;
  const { gathered, spent, owned, finished, kills } = game.players[player];
  const lacks = ({ id }: UnitDefinition) => !owned.get(id);
  const standsUnused = ({ id, trains }: UnitDefinition) =>
    Boolean(finished.get(id)) && !trains.some((type) => owned.get(type));
  const build = ({ name }: UnitDefinition, why: string) =>
    `Click one ${worker.name}, then Build at the bottom right, and place your ${name}. ${why}`;
  return [
    [gathered.gold === 0, `Drag a box round your ${worker.name}s, and right-click the gold mine.`],
    [spent.gold === 0, `Click your ${hall.name}, and train more ${worker.name}s at the bottom right.`],
    [lacks(barracks), build(barracks, "It trains soldiers.")],
    [lacks(farm), build(farm, "It gives the food that units need.")],
    [gathered.lumber === 0, `Buildings need lumber. Click one ${lumberjack.name}, and right-click a tree.`],
    [lacks(altar), build(altar, "It trains heroes.")],
    [standsUnused(altar), `Click your ${altar.name}, and choose a hero. The first is free.`],
    [
      kills === 0,
      `Train soldiers at your ${barracks.name}. The green dots on the minimap are easy camps, where a hero gains levels. ` +
        "Destroy every enemy building to win.",
    ],
  ];
}

/** The first lesson that the player has not acted on, or nothing. */
export function meleeLesson(game: Game, player: number): string {
  const roles = game.tick < TEACHING_TICKS ? rolesOf(game, player) : undefined;
  return (roles && lessonsOf(game, player, roles).find(([isDue]) => isDue)?.[1]) ?? "";
}
