// The kit gives an actor more motions than most units need. The rows that use a model say which it keeps.
import { ANIMATION_TAGS } from "../data/ability-animations.ts";
import { asArray, type RuleObject } from "../data/object-rows.ts";
import type { Actor } from "../kit/actor.ts";
import { decaying, dissipating, summoned } from "../kit/lifetime.ts";
import { actorModel } from "../kit/model.ts";

/** The bit of a row's death type. */
const DECAYS = 2;

export function isHero({ id }: RuleObject): boolean {
  return /^[A-Z]/.test(id);
}

function asks(tags: RegExp): (row: RuleObject) => boolean {
  return ({ values: { abilities = "", heroAbilities = "" } }) =>
    [...asArray(abilities), ...asArray(heroAbilities)]
      .flatMap((list) => String(list).split(/[\s,]+/))
      .some((id) => tags.test(ANIMATION_TAGS.get(id) ?? ""));
}

/** A sequence that is not listed is always kept. */
const CALLED_FOR: readonly [name: RegExp, by: (row: RuleObject) => boolean][] = [
  [/^Stand Ready/, ({ values }) => Boolean(values.enabledWeapons)],
  [/^Spell/, (row) => isHero(row) || Boolean(row.values.mana)],
  // Any hero may hold a scroll that is channelled.
  [/^Spell Channel/, (row) => isHero(row) || asks(/channel|looping/)(row)],
  [/^Spell Slam/, asks(/^spell slam/)],
  [/^Spell Throw/, asks(/throw/)],
  [/^Attack Slam/, asks(/^(attack )?slam/)],
];

function leavesBones(row: RuleObject): boolean {
  const { deathType, classes } = row.values;
  return !isHero(row) && (Number(deathType) & DECAYS) !== 0 && !/mechanical/i.test(String(classes));
}

/** Nobody pays for what a spell brings forth. */
function isSummoned(row: RuleObject): boolean {
  return !isHero(row) && !row.values.gold && !leavesBones(row);
}

export function unitModel(name: string, recipe: Actor, rows: readonly RuleObject[]): Uint8Array {
  const clips = recipe.clips.filter((clip) =>
    CALLED_FOR.every(([names, by]) => !names.test(clip.name) || rows.some(by)),
  );
  let actor: Actor = { ...recipe, clips };
  if (rows.some(isSummoned)) actor = summoned(actor);
  if (rows.some(leavesBones)) actor = decaying(actor);
  if (rows.some(isHero)) actor = { ...dissipating(actor), glows: true };
  return actorModel(name, actor);
}
