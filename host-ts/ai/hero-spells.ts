// Which of its skills a hero in a fight should cast, and at what. It knows them only by how they are aimed.
import { NEED_WOUNDED, SLOT_MASK } from "../core/codes.ts";
import type { Command, Handle } from "../game/commands.ts";
import type { Game } from "../game/game.ts";
import { distanceBetween, leastBy, type Point } from "../game/geometry.ts";
import { heroOf } from "../game/heroes/hero-state.ts";
import { orderOfCommand } from "../game/orders/give-orders.ts";
import { checkOrder, ordersOf } from "../game/orders/resolve.ts";
import { taskKindOf } from "../game/orders/tasks.ts";
import type { UnitAbility } from "../game/units/unit-stats.ts";

/** With no enemy this near, a hero is not in a fight. */
const FIGHTING_DISTANCE = 800;
/** For a spell with no aim and a smaller area, or none. */
const CLOSE_QUARTERS = 300;

type SpellCommand = Extract<Command, { units: unknown }>;

function weakestFriend(game: Game, hero: Handle, range: number): Handle | undefined {
  const { calls, views } = game.core;
  const { x, y } = game.units.positionOf(hero);
  const count = calls.listCandidates(x, y, Math.max(range, 0), 1 << game.units.ownerOf(hero), NEED_WOUNDED);
  // Sorted, since the list is in no set order and a tie goes to the first.
  const friends = Array.from(views.lists.handle.slice(0, count).sort()).filter((unit) => unit !== hero);
  const { life, maximumLife } = views.units;
  return leastBy(friends, (unit) => life[unit & SLOT_MASK] / maximumLife[unit & SLOT_MASK]);
}

/** The standing tree nearest the enemy, of those in the caster's range. */
function treeBy({ destructables }: Game, enemy: Point, caster: Point, range: number): Point | undefined {
  return destructables.forest.nearest(enemy, FIGHTING_DISTANCE, (tree) =>
    destructables.isAlive(tree.widget) && distanceBetween(caster, tree) <= range ? 0 : Infinity,
  );
}

/** The ways in which it might be cast, best first. */
function waysToCast(game: Game, hero: Handle, ability: UnitAbility, enemy: Handle): SpellCommand[] {
  const [first] = Object.entries(ordersOf(game, ability) ?? {});
  if (!first) return [];
  const [order, { aims }] = first;
  const base = { player: game.units.ownerOf(hero), units: [hero], order, ability: ability.id };
  const [here, there] = [game.units.positionOf(hero), game.units.positionOf(enemy)];
  const distance = Math.max(distanceBetween(here, there), 1);
  // What is summoned does its own reaching, so a caster in the rear need not wait for the enemy to close.
  const summons = ability.unitTypes.length > 0;
  if (aims[0] === "none") {
    const reach = summons ? FIGHTING_DISTANCE : Math.max(ability.area, CLOSE_QUARTERS);
    return distance <= reach ? [{ ...base, kind: "immediate" }] : [];
  }
  if (aims[0] === "point" && summons && ability.targets.includes("tree")) {
    const tree = treeBy(game, there, here, ability.range);
    return tree ? [{ ...base, kind: "point", x: tree.x, y: tree.y }] : [];
  }
  if (aims[0] === "point") {
    // A ward goes halfway. A blast goes beyond the enemy by its radius, which spares the hero's own front rank.
    const reach = summons && ability.area === 0 ? distance / 2 : distance + ability.area;
    const stretch = reach / distance;
    const point = { x: here.x + (there.x - here.x) * stretch, y: here.y + (there.y - here.y) * stretch };
    return reach <= ability.range ? [{ ...base, kind: "point", ...point }] : [];
  }
  const atEnemy = { ...base, kind: "target", target: enemy } as const;
  const friend = ability.targets.includes("enemy") ? undefined : weakestFriend(game, hero, ability.range);
  return friend ? [atEnemy, { ...atEnemy, target: friend }] : [atEnemy];
}

/** The casts of these abilities that would be taken now, in a fight with this enemy. */
export function spellsAt(
  game: Game,
  caster: Handle,
  abilities: readonly UnitAbility[],
  enemy: Handle,
): SpellCommand[] {
  return abilities
    .flatMap((ability) => waysToCast(game, caster, ability, enemy))
    .filter((command) => checkOrder(game, caster, orderOfCommand(command)) === undefined);
}

/** Undefined unless it is in a fight, is not casting, and has a skill ready. */
export function chooseSpell(game: Game, hero: Handle): Command | undefined {
  if (!game.units.heedsOrders(hero) || taskKindOf(game, hero)) return undefined;
  const { x, y } = game.units.positionOf(hero);
  const { owner, abilities } = game.units.statsOf(hero);
  const enemy = game.core.calls.nearestUnit(x, y, FIGHTING_DISTANCE, game.roster.enemiesOf(owner));
  if (enemy === 0) return undefined;
  const skills = abilities.filter(({ id }) => heroOf(game, hero)?.skills.has(id));
  return spellsAt(game, hero, skills, enemy).at(0);
}
