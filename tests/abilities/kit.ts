// A caster with one ability on an open field, and the words to try it out in a few lines.
import * as assert from "uvu/assert";
import { SLOT_MASK } from "../../host-ts/core/codes.ts";
import { applyDamage } from "../../host-ts/game/combat/damage.ts";
import { ordersOf } from "../../host-ts/game/orders/resolve.ts";
import { flights } from "../../host-ts/game/spells/effects/missiles.ts";
import { buffIdsOf } from "../../host-ts/game/spells/traits/statuses.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { refreshPlayerStats } from "../../host-ts/game/units/stats.ts";
import { Realm, realm } from "../support/realm.ts";

export { assertClose, assertNear } from "../support/realm.ts";

/** Unarmed, unarmoured and with no regeneration, so that all that changes is the ability's doing. */
export const PLAIN = {
  weapons: [],
  abilities: [],
  upgrades: [],
  life: 10_000,
  lifeRegeneration: 0,
  mana: 2000,
  startingMana: 1000,
  manaRegeneration: 0,
  armor: 0,
  defenseType: "normal",
  collisionRadius: 16,
  castPoint: 0.25,
  castBackswing: 0.5,
};

const { weapons: _, ...ARMED } = PLAIN;

const TYPES = {
  plain: PLAIN,
  hero: { ...PLAIN, isHero: true },
  flyer: { ...PLAIN, moveType: "fly" },
  undead: { ...PLAIN, classes: ["undead"] },
  machine: { ...PLAIN, classes: ["mechanical"] },
  immune: { ...PLAIN, abilities: ["Amim"] },
  house: { ...PLAIN, base: "hhou" },
  fighter: ARMED,
  shooter: { ...ARMED, base: "hrif" },
};

/** Auras reach everyone within this time. */
const AURA_SECONDS = 1.1;

class Trial extends Realm {
  caster = 0;
  /** `[phase, caster]`, in order. */
  phases = [];
  /** What was shown once. */
  visuals = [];
  /** The units that were summoned, in order. */
  summoned = [];

  constructor(match) {
    super(match);
    const { hooks } = this.game;
    hooks.spell.listen((phase, { caster }) => this.phases.push([phase, caster]));
    hooks.visual.listen((visual) => this.visuals.push(visual));
    hooks.summoned.listen((unit) => this.summoned.push(unit));
  }

  /** Gives a unit an ability, and its owner the research for it. Gives the ability as the unit has it. */
  teach(unit, id, level = 1) {
    const { game } = this;
    const player = game.players[game.units.ownerOf(unit)];
    const definition = game.objects.ability(id);
    assert.ok(definition, `no ability ${id}`);
    for (const { id: needed, amount } of definition.requirements) {
      if (game.objects.upgrade(needed)) player.researched.set(needed, amount);
      else player.finished.set(needed, amount);
    }
    refreshPlayerStats(game, player.id);
    setAbilityLevel(game, unit, id, level);
    return this.stats(unit).abilities.find((ability) => ability.id === id);
  }

  friend(place = [0, 150], type = "plain") {
    return this.place(type, place, 0);
  }

  foe(place = [150, 0], type = "plain") {
    return this.place(type, place, 1);
  }

  /** Gives the error key, after one tick, or undefined. */
  attempt(goal, order = Object.keys(ordersOf(this.game, this.ability))[0]) {
    return this.tell(this.caster, order, goal);
  }

  /** Plays until the spell has taken effect and every spell missile has landed. */
  async cast(goal, order) {
    const before = this.phases.length;
    assert.is(await this.attempt(goal, order), undefined);
    const hasTakenEffect = () =>
      this.phases.slice(before).some(([phase, caster]) => phase === "effect" && caster === this.caster);
    const isDone = () => hasTakenEffect() && flights(this.game).all.length === 0;
    if (!isDone()) await this.runUntil(isDone, 30);
  }

  /** The same, and on until the caster has finished: for a channel. */
  async castFully(goal, order) {
    await this.cast(goal, order);
    if (!this.isIdle(this.caster)) await this.runUntilIdle(this.caster, 200);
  }

  settleAuras() {
    return this.run(AURA_SECONDS);
  }

  /** One blow through the whole of the damage rules, as a melee attack unless `source` says otherwise. Gives the damage. */
  strike(attacker, target, amount = 100, source = {}) {
    const player = this.game.units.ownerOf(attacker);
    return applyDamage(
      this.game,
      { attacker, player, attackType: "normal", isAttack: true, ...source },
      target,
      amount,
    );
  }

  stats(unit) {
    return this.game.units.statsOf(unit);
  }

  life(unit) {
    return this.read("life", unit);
  }

  /** The life that it lacks. */
  wounds(unit) {
    return this.game.units.missingLifeOf(unit);
  }

  wound(unit, amount) {
    this.setLife(unit, this.life(unit) - amount);
    return unit;
  }

  mana(unit) {
    return this.read("mana", unit);
  }

  setMana(unit, mana) {
    this.core.views.units.mana[unit & SLOT_MASK] = mana;
  }

  /** The ids of its buffs and of the auras over it. */
  buffs(unit) {
    return buffIdsOf(this.game, unit);
  }

  isAlive(unit) {
    return this.game.units.isAlive(unit);
  }
}

/**
 * Player 0's caster stands at the origin with the ability at `level`. `changes` makes the ability a custom copy with
 * other data. The other options are those of `realm`. The trial has `caster`, `ability` and `data`.
 */
export async function trial(id, { level = 1, caster = "plain", changes, types, abilities, ...options } = {}) {
  const copies = changes ? { A000: { base: id, ...changes } } : {};
  const { match } = await realm({
    cells: 160,
    types: { ...TYPES, ...types },
    abilities: { ...copies, ...abilities },
    ...options,
  });
  const field = new Trial(match);
  field.caster = field.place(caster, [0, 0]);
  const ability = field.teach(field.caster, changes ? "A000" : id, level);
  return Object.assign(field, { ability, data: ability.data });
}
