// Two ready-made armies for any map: finding the ground for their ranks.
import { CELL_SIZE } from "../core/codes.ts";
import type { Handle } from "../game/commands.ts";
import type { Game } from "../game/game.ts";
import { distanceBetween, type Point } from "../game/geometry.ts";
import { heroesOf } from "../game/heroes/hero-state.ts";
import { InputError } from "../io/bytes/input-error.ts";
import type { WarcraftMap } from "../io/map/load-map.ts";
import { type Camps, chooseCamps } from "./army-camps.ts";
import { checkArmy, muster, type Post, prepareArmy, trainHero } from "./army-muster.ts";

/** An army is this many times as wide as it is deep, where the ground allows. */
const WIDTH_TO_DEPTH = 3.2;
const LARGEST_COMPANY_SIDE = 12;
const COMPANIES_ALONG_SIDE = 6;

interface Drill {
  /** Between neighbours, in radii. */
  readonly spacing: number;
  readonly hasLanes: boolean;
  /** Ground left empty on each side of the line between the armies. */
  readonly standOff: number;
}

/** From parade order to shoulder to shoulder. The first that fits is used. */
const DRILLS: readonly Drill[] = [
  { spacing: 2.2, hasLanes: true, standOff: 900 },
  { spacing: 2, hasLanes: false, standOff: 500 },
  { spacing: 1.7, hasLanes: false, standOff: 200 },
  { spacing: 1.6, hasLanes: false, standOff: 200 },
];

export interface Army {
  readonly player: number;
  readonly units: readonly Handle[];
  /** The enemy's camp. */
  readonly objective: Point;
}

export class NoRoomError extends InputError {
  constructor(
    file: string,
    readonly room: number,
    wanted: number,
  ) {
    super(file, `its open ground has room for ${room} units, not ${wanted}`);
  }
}

interface Ground {
  readonly game: Game;
  readonly camps: Camps;
  readonly mobility: number;
  readonly radius: number;
}

/** The `count` places nearest to one army's camp, or as many as there are. */
function findPosts(
  { game, camps, mobility, radius }: Ground,
  side: number,
  count: number,
  drill: Drill,
): Post[] {
  const camp = camps.sites[side];
  const enemy = camps.sites[1 - side];
  const distance = distanceBetween(camp, enemy);
  const spacing = radius * drill.spacing;
  const aheadX = ((enemy.x - camp.x) / distance) * spacing;
  const aheadY = ((enemy.y - camp.y) / distance) * spacing;
  const frontRank = Math.floor((distance / 2 - drill.standOff) / spacing);
  const company = Math.min(Math.ceil(Math.sqrt(count) / COMPANIES_ALONG_SIDE), LARGEST_COMPANY_SIDE) + 1;
  const mapReach = ((game.core.grid.width + game.core.grid.height) * CELL_SIZE) / spacing;

  for (let depth = Math.ceil(Math.sqrt(count) / 2); ; depth *= 2) {
    const posts: (Post & { remoteness: number })[] = [];
    const width = Math.ceil(Math.min(depth * WIDTH_TO_DEPTH, mapReach));
    for (let rank = -depth; rank <= Math.min(depth, frontRank); rank++) {
      for (let file = -width; file <= width; file++) {
        if (drill.hasLanes && (rank % company === 0 || file % company === 0)) continue;
        const x = camp.x + rank * aheadX - file * aheadY;
        const y = camp.y + rank * aheadY + file * aheadX;
        if (game.core.calls.regionAt(mobility, x, y) !== camps.region) continue;
        const remoteness = Math.max(Math.abs(rank) * WIDTH_TO_DEPTH, Math.abs(file));
        const companyFile = Math.floor(Math.abs(file) / company);
        posts.push({ x, y, rank, file, companyFile, remoteness });
      }
    }
    if (posts.length >= count || depth > mapReach) {
      return posts.sort((one, other) => one.remoteness - other.remoteness).slice(0, count);
    }
  }
}

function raiseArmy(game: Game, player: number, posts: Post[], camps: Camps): Army {
  const camp = camps.sites[player];
  const objective = camps.sites[1 - player];
  const facing = game.core.calls.angleOf(objective.x - camp.x, objective.y - camp.y);
  // Rank by rank from the front: the order in which they set off, with neighbours close in memory.
  const frontFirst = posts.toSorted(
    (one, other) => other.rank - one.rank || one.y - other.y || one.x - other.x,
  );
  const data = game.objects.armies[player];
  const types = muster(data, frontFirst);
  prepareArmy(game, player, data);
  const units = frontFirst.map((post) =>
    game.units.create(types.get(post) ?? "", player, post.x, post.y, facing),
  );
  for (const hero of heroesOf(game, player)) trainHero(game, hero, data.heroLevel, data.skills);
  return { player, units: units.filter((unit) => unit !== 0), objective };
}

/** Players 0 and 1 each get half of `total`. Fails if the map has no room for them. */
export function deployArmies(game: Game, map: WarcraftMap, total: number): Army[] {
  const { armies } = game.objects;
  for (const army of armies) checkArmy(game, army);
  // The many set the spacing. The few that are larger, such as siege, make room for themselves.
  const types = armies
    .flatMap(({ troops }) => [...troops.Melee.types, ...troops.Ranged.types, ...troops.Riders.types])
    .flatMap((id) => game.objects.unit(id) ?? []);
  const largest = types.reduce((one, other) => (other.collisionRadius > one.collisionRadius ? other : one));
  const mobility = game.units.mobilityOf(largest);
  const camps = chooseCamps(game.core, map, mobility);
  const sizes = [Math.ceil(total / 2), Math.floor(total / 2)];
  let room = 0;
  if (camps) {
    const ground = { game, camps, mobility, radius: Math.max(largest.collisionRadius, CELL_SIZE / 2) };
    for (const drill of DRILLS) {
      const posts = sizes.map((size, side) =>
        findPosts(ground, side, Math.max(size, 1), drill).slice(0, size),
      );
      if (posts[0].length + posts[1].length === total)
        return posts.map((own, side) => raiseArmy(game, side, own, camps));
      room = 2 * Math.min(posts[0].length, posts[1].length);
    }
  }
  throw new NoRoomError(map.file, room, total);
}
