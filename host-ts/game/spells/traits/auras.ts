// Auras. Units take turns, a share on each pass, to see which reach them. One whose auras are the same as before
// costs no allocation, and units of a type under the same auras share their stats.
import { FLAG_ALIVE, FLAG_HIDDEN, PLAYER_CAPACITY, SLOT_MASK } from "../../../core/codes.ts";
import { TARGET_STATES, targetStateOf } from "../../combat/target-mask.ts";
import { typeIndexOf } from "../../combat/weapon-tag.ts";
import type { Handle, Widget } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { defineState } from "../../state.ts";
import { refreshStats } from "../../units/stats.ts";
import type { StatModifier, UnitAbility, UnitStats } from "../../units/unit-stats.ts";
import { type Cast, castBy, knownAbility } from "../casting/cast.ts";
import { isTarget, ownersFor } from "../casting/targets.ts";
import { type AbilityEntry, entry, Kinds } from "../entries.ts";
import { type Grant, GrantList, keyOfGrants } from "./aura-grants.ts";
import { AuraIndex } from "./aura-index.ts";
import { AuraMemo, markOfFamily } from "./aura-memo.ts";
import { holdTraits, type Traits } from "./traits.ts";

const TICKS_BETWEEN_PASSES = 2;
/** So each unit has its turn once a second. */
const PASSES_IN_ROUND = 16;
/** Neighbouring slots take their turn together, since they share cache lines. */
const SLOTS_IN_RUN = 16;

/** In its casts, the unit under the aura is both the caster and the target. */
export interface Aura extends Omit<Traits, "pulse" | "interval" | "wearsArt"> {
  /** Of auras with one buff, the strongest wins. Left out, the size of Data A. */
  strength?(ability: UnitAbility): number;
  /** Beyond the target classes, such as "only those with mana". */
  suits?(stats: UnitStats, ability: UnitAbility): boolean;
}

/** The upgrade effect that adds to an aura's Data A. */
const BOOST_EFFECT = "raud";

interface Source extends Omit<Grant, "boost"> {
  readonly unit: Handle;
  readonly item?: Widget;
}

const kinds = new Kinds<Aura>("aura");
const auras = defineState("auras", () => ({
  /** Replaced when it changes. */
  sources: [] as readonly Source[],
  members: new Map<Handle, readonly Grant[]>(),
}));

/** What the sources of one level of one ability and one player have in common. */
interface Family {
  readonly key: string;
  readonly grant: Grant;
  readonly aura: Aura;
  readonly buffId: string;
  readonly strength: number;
  /** With no caster. */
  readonly cast: Cast;
  /** By `kindOfTarget`: whether its target classes admit a unit other than a source itself. */
  readonly verdicts: Map<number, boolean>;
  readonly mark: number;
  owners: number;
}

/** A source as a pass needs it. Its place and owners are brought up to date on each. */
interface Emitter {
  readonly unit: Handle;
  readonly family: Family;
  readonly radius: number;
  readonly mark: number;
  /** The index of the first emitter of another buff. */
  nextBuff: number;
  x: number;
  y: number;
  owners: number;
}

/** A script can edit an aura in any number of ways. */
const MOST_FAMILIES = 16_384;
const emittersBySources = new WeakMap<readonly Source[], readonly Emitter[]>();
const index = new AuraIndex();

/** What a match keeps beside its state, to spare work. */
class Upkeep {
  readonly families = new Map<string, Family>();
  familiesMade = 0;
  readonly none = new GrantList();
  readonly memo = new AuraMemo();
}

const upkeeps = new WeakMap<Game, Upkeep>();

function upkeepOf(game: Game): Upkeep {
  const upkeep = upkeeps.get(game) ?? new Upkeep();
  upkeeps.set(game, upkeep);
  return upkeep;
}

function buffIdOf(ability: UnitAbility): string {
  return ability.buffs[0] ?? ability.code;
}

const boosted = new WeakMap<UnitAbility, Map<number, UnitAbility>>();

/** Always the same object for the same grant. */
function abilityOfGrant(game: Game, { abilityId, level, boost, edits }: Grant): UnitAbility {
  const ability = knownAbility(game, abilityId, level, edits);
  if (boost === 0) return ability;
  const byBoost = boosted.get(ability) ?? new Map<number, UnitAbility>();
  const stronger = byBoost.get(boost) ?? { ...ability, data: ability.data.with(0, ability.data[0] + boost) };
  boosted.set(ability, byBoost.set(boost, stronger));
  return stronger;
}

function familyOf(game: Game, { unit, abilityId, level, edits }: Source): Family {
  const upkeep = upkeepOf(game);
  const { families } = upkeep;
  const boost = game.units.statsOf(unit).upgradeEffects.get(`${BOOST_EFFECT} ${abilityId}`) ?? 0;
  const key = `${abilityId} ${level} ${boost} ${game.units.ownerOf(unit)}${edits ?? ""}`;
  const known = families.get(key);
  if (known) return known;
  const grant = { abilityId, level, boost, edits };
  const ability = abilityOfGrant(game, grant);
  const aura = kinds.get(ability.code);
  const family = {
    key,
    grant,
    aura,
    buffId: buffIdOf(ability),
    strength: aura.strength?.(ability) ?? Math.abs(ability.data[0]),
    cast: { ...castBy(game, unit, ability), caster: 0 },
    verdicts: new Map<number, boolean>(),
    mark: markOfFamily(upkeep.familiesMade++),
    owners: 0,
  };
  if (families.size >= MOST_FAMILIES) families.clear();
  families.set(key, family);
  return family;
}

function byBuffThenStrength({ family: one }: Emitter, { family: other }: Emitter): number {
  if (one.buffId !== other.buffId) return one.buffId < other.buffId ? -1 : 1;
  // Never a tie between families, so that the winners depend only on which of them reach a unit.
  const byKey = Number(one.key > other.key) - Number(one.key < other.key);
  return other.strength - one.strength || other.grant.level - one.grant.level || byKey;
}

/** In such an order that the first of a buff to reach a unit is the one that wins. */
function emittersOf(game: Game, sources: readonly Source[]): readonly Emitter[] {
  const known = emittersBySources.get(sources);
  if (known) return known;
  const emitters = sources.map((source): Emitter => {
    const family = familyOf(game, source);
    return {
      unit: source.unit,
      family,
      mark: family.mark,
      nextBuff: 0,
      radius: Math.max(family.cast.ability.area, 0),
      x: 0,
      y: 0,
      owners: 0,
    };
  });
  emitters.sort(byBuffThenStrength);
  for (let at = emitters.length - 1; at >= 0; at--) {
    const next = emitters.at(at + 1);
    emitters[at].nextBuff = next?.family.buffId === emitters[at].family.buffId ? next.nextBuff : at + 1;
  }
  emittersBySources.set(sources, emitters);
  return emitters;
}

function bestows(game: Game, unit: Handle): boolean {
  if (!game.units.isInWorld(unit)) return false;
  const { isIllusion, isInvisible, disguise, definition } = game.units.statsOf(unit);
  const { constants } = game.objects;
  if (isIllusion) return constants.number("IllusionsBestowAuras") !== 0;
  if (disguise) return constants.number("PolymorphedUnitsBestowAuras") !== 0;
  // Wards are unseen by nature, and their auras are what they are for.
  return !isInvisible || !definition.isHero || constants.number("InvisibleUnitsBestowAuras") !== 0;
}

function locate(game: Game, emitters: readonly Emitter[]): void {
  const { x, y } = game.core.views.units;
  const { families, memo } = upkeepOf(game);
  for (const family of families.values()) family.owners = ownersFor(family.cast);
  for (const emitter of emitters) {
    emitter.x = x[emitter.unit & SLOT_MASK];
    emitter.y = y[emitter.unit & SLOT_MASK];
    emitter.owners = bestows(game, emitter.unit) ? emitter.family.owners : 0;
    // To its own bearer an aura is unlike the rest of its family.
    memo.forget(emitter.unit & SLOT_MASK);
  }
}

function kindOfTarget(game: Game, unit: Handle, stats: UnitStats): number {
  return (typeIndexOf(game, unit) * PLAYER_CAPACITY + stats.owner) * TARGET_STATES + targetStateOf(stats);
}

function admits({ unit: source, family: { cast, verdicts } }: Emitter, unit: Handle, kind: number): boolean {
  if (source === unit) return isTarget(castBy(cast.game, unit, cast.ability), unit);
  const known = verdicts.get(kind);
  if (known !== undefined) return known;
  const verdict = isTarget(cast, unit);
  verdicts.set(kind, verdict);
  return verdict;
}

/** The auras that a unit in the world should have. */
function findWinners(game: Game, unit: Handle, emitters: readonly Emitter[], none: GrantList): GrantList {
  const x = game.core.views.units.x[unit & SLOT_MASK];
  const y = game.core.views.units.y[unit & SLOT_MASK];
  const owner = game.units.ownerOf(unit);
  let at = index.firstAt(x, y, owner, 0);
  if (at < 0) return none;
  const stats = game.units.statsOf(unit);
  const kind = kindOfTarget(game, unit, stats);
  let winners = none;
  while (at >= 0) {
    const emitter = emitters[at];
    const { aura, cast, grant } = emitter.family;
    const hasWon = admits(emitter, unit, kind) && (aura.suits?.(stats, cast.ability) ?? true);
    if (hasWon) winners = winners.with(grant);
    at = index.firstAt(x, y, owner, hasWon ? emitter.nextBuff : at + 1);
  }
  return winners;
}

function runPass(game: Game): void {
  const { sources, members } = auras(game);
  if (game.tick % TICKS_BETWEEN_PASSES !== 0 || (sources.length === 0 && members.size === 0)) return;
  const emitters = emittersOf(game, sources);
  locate(game, emitters);
  index.fill(emitters);
  const { none, memo } = upkeepOf(game);
  const { slotCount, units } = game.core.views;
  const turn = (game.tick / TICKS_BETWEEN_PASSES) % PASSES_IN_ROUND;
  for (let slot = turn * SLOTS_IN_RUN; slot < slotCount; slot = nextSlot(slot)) {
    const presence = units.flags[slot] & (FLAG_ALIVE | FLAG_HIDDEN);
    if (presence === 0) continue;
    const unit = units.handle[slot];
    const marks =
      presence === FLAG_ALIVE ? index.marksAt(units.x[slot], units.y[slot], game.units.ownerOf(unit)) : 0;
    const stats = game.units.statsOf(unit);
    if (memo.isAsBefore(slot, marks, stats)) continue;
    const winners = marks === 0 ? none : findWinners(game, unit, emitters, none);
    if (winners.equals(members.get(unit))) {
      memo.note(slot, marks, stats);
      continue;
    }
    if (winners === none) members.delete(unit);
    else members.set(unit, winners.grants);
    refreshStats(game, unit);
  }
}

function nextSlot(slot: number): number {
  return (slot + 1) % SLOTS_IN_RUN === 0 ? slot + 1 + (PASSES_IN_ROUND - 1) * SLOTS_IN_RUN : slot + 1;
}

export function aura(codes: string, definition: Aura): AbilityEntry {
  for (const code of codes.split(" ")) kinds.add(code, definition);
  return entry(codes, {
    traits: { wearsArt: true },
    gained(game, unit, { id: abilityId, level, item, edits }) {
      auras(game).sources = [...auras(game).sources, { unit, abilityId, level, item, edits }];
    },
    lost(game, unit, { id, item }) {
      const isKept = (source: Source) =>
        source.unit !== unit || source.abilityId !== id || source.item !== item;
      auras(game).sources = auras(game).sources.filter(isKept);
    },
  });
}

export const auraModifier: StatModifier = {
  appliesTo: (game, unit) => auras(game).members.has(unit),
  shareKey: (game, unit) => keyOfGrants(auras(game).members.get(unit) ?? []),
  modify(game, unit, stats) {
    for (const grant of auras(game).members.get(unit) ?? []) {
      const ability = abilityOfGrant(game, grant);
      holdTraits(game, stats, { traits: kinds.get(ability.code), ability, buffId: buffIdOf(ability) });
    }
  },
};

export function installAuras(game: Game): void {
  game.hooks.tick.listen(() => runPass(game));
  // Research may have strengthened an aura.
  game.hooks.statsChanged.listen((_, before, after) => {
    if (before && after && before.upgradeEffects !== after.upgradeEffects)
      emittersBySources.delete(auras(game).sources);
  });
  game.hooks.left.listen((unit) => auras(game).members.delete(unit));
}

export function countAuras(game: Game): { sources: number; recipients: number } {
  const { sources, members } = auras(game);
  return { sources: sources.length, recipients: members.size };
}
