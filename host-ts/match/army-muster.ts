// Who stands at each post of a ready-made army: heroes at the front, riders on the wings, flyers over the rear, and
// between them sets of ranks, each with melee, ranged units, casters and siege.
import type { Handle } from "../game/commands.ts";
import type { Game } from "../game/game.ts";
import type { Point } from "../game/geometry.ts";
import { setHeroLevel } from "../game/heroes/levels.ts";
import { learnSkill } from "../game/heroes/skills.ts";
import { setResearchLevel } from "../game/production/research.ts";
import { InputError } from "../io/bytes/input-error.ts";
import { clamp } from "../io/numbers.ts";
import { ARMIES_FILE, ARMY_ROLES, type ArmyData, type ArmyRole } from "../io/objects/army-data.ts";

/** Behind more melee than a set has, the others would be out of range. */
const RANKS_IN_SET = 11;
/** An army of this size or more has one of every role, however small its share. */
const SMALLEST_FULL_ARMY = 12;
/** A rank that two roles share is filled every so many files first, which mixes them evenly. */
const FILES_IN_WEAVE = 4;

/** The share of the army, from its rear, that the flyers start over. */
const FLYERS_GROUND = 0.6;

export interface Post extends Point {
  /** Counted from the camp: ranks towards the enemy, files to the left, and companies out to either wing. */
  readonly rank: number;
  readonly file: number;
  readonly companyFile: number;
}

/** Fails unless it has melee, and every type in it is known. */
export function checkArmy(game: Game, { troops }: ArmyData): void {
  if (troops.Melee.types.length === 0) throw new InputError(ARMIES_FILE, "an army lists no melee unit");
  const unknown = ARMY_ROLES.flatMap((role) => troops[role].types).find((id) => !game.objects.unit(id));
  if (unknown !== undefined) throw new InputError(ARMIES_FILE, `it lists ${unknown}, which is not a unit`);
}

function spreadEvenly(posts: readonly Post[], count: number): Post[] {
  return Array.from(
    { length: count },
    (_, index) => posts[Math.floor(((index + 0.5) * posts.length) / count)],
  );
}

/** `frontFirst` is sorted by rank, from the front. Gives the type for each post. */
export function muster({ troops }: ArmyData, frontFirst: readonly Post[]): Map<Post, string> {
  const types = new Map<Post, string>();
  const size = frontFirst.length;
  const countOf = (role: ArmyRole) => {
    const { types: listed, share } = troops[role];
    if (listed.length === 0 || !(share > 0)) return 0;
    return clamp(Math.round(size * share), size < SMALLEST_FULL_ARMY ? 0 : 1, size - types.size);
  };
  const assign = (role: ArmyRole, posts: readonly Post[]) => {
    const listed = troops[role].types;
    for (const [index, post] of posts.entries()) types.set(post, listed[index % listed.length]);
  };
  const vacant = () => frontFirst.filter((post) => !types.has(post));

  const frontRank = frontFirst.at(0)?.rank ?? 0;
  const heroCount = countOf("Heroes");
  const van = frontFirst.slice(0, Math.max(Math.ceil(size / RANKS_IN_SET), heroCount));
  const byFile = van.sort((one, other) => one.file - other.file);
  assign("Heroes", spreadEvenly(byFile, heroCount));
  const outermostFirst = vacant().sort((one, other) => other.companyFile - one.companyFile);
  assign("Riders", outermostFirst.slice(0, countOf("Riders")));
  // Scattered, since their wings are far wider than a post.
  const flyerCount = countOf("Flyers");
  const rear = vacant().slice(-Math.max(Math.ceil(size * FLYERS_GROUND), flyerCount));
  assign("Flyers", spreadEvenly(rear, flyerCount));

  const depthOf = ({ rank, file }: Post) =>
    ((frontRank - rank) % RANKS_IN_SET) * FILES_IN_WEAVE + (Math.abs(file) % FILES_IN_WEAVE);
  const deepestFirst = vacant().sort((one, other) => depthOf(other) - depthOf(one));
  for (const role of ["Siege", "Casters", "Ranged"] as const)
    assign(role, deepestFirst.splice(0, countOf(role)));
  assign("Melee", deepestFirst);
  return types;
}

/** Before the units are made, which then need no refreshing. */
export function prepareArmy(game: Game, player: number, { race, research }: ArmyData): void {
  const own = game.players[player];
  own.race = race;
  for (const id of research) setResearchLevel(game, player, id, (own.researched.get(id) ?? 0) + 1);
}

export function trainHero(game: Game, hero: Handle, level: number, skills: readonly string[]): void {
  setHeroLevel(game, hero, level);
  let open = skills;
  while (open.length > 0) open = open.filter((skill) => learnSkill(game, hero, skill));
}
