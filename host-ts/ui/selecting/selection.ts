import {
  LOOK_HIDDEN,
  LOOK_OWNER_MASK,
  LOOK_OWNER_SHIFT,
  LOOK_TYPE_MASK,
  POSE_HANDLE,
  POSE_LIFE_FRACTION,
  POSE_LOOK,
  POSE_WORDS,
  type PublishedTick,
  SLOT_MASK,
  UNIT_CAPACITY,
} from "../../core/published.ts";
import type { Handle, Widget } from "../../game/commands.ts";
import { isInsideMine } from "../../game/economy/gold-trip.ts";
import type { Game } from "../../game/game.ts";
import { Hook } from "../../game/hook.ts";
import { isPresent, placeOf } from "../../game/widgets.ts";
import { isLiving, isShownAt, ownerAt, typeAt } from "../poses.ts";
import { type Subgroup, sortIntoSubgroups } from "./subgroups.ts";

/** The bits of a pose's look that decide whether a unit stays selected, and in which subgroup. */
const IDENTITY_BITS = LOOK_TYPE_MASK | (LOOK_OWNER_MASK << LOOK_OWNER_SHIFT) | LOOK_HIDDEN;

function identityAt(tick: PublishedTick, slot: number): number {
  return tick.poseWords[slot * POSE_WORDS + POSE_LOOK] & IDENTITY_BITS;
}

/**
 * Any number of units that the player commands, with no object per unit; or else one thing to look at: a foreign
 * unit, an item or a destructable.
 */
export class Selection {
  /** 1 at the slot of each selected unit. */
  readonly flags = new Uint8Array(UNIT_CAPACITY);
  /** Grows whenever the members, their subgroups or the active one may have changed. */
  version = 0;
  /** Ctrl is held, so that any order goes to the active subgroup alone. */
  isNarrowed = false;
  /** Nothing can be put in or taken out. */
  isLocked = false;
  /** The player commands nothing, as in a replay. */
  isOnlooker = false;
  /** Units have joined it. */
  readonly picked = new Hook<[]>();
  private readonly handles = new Uint32Array(UNIT_CAPACITY);
  /** Beside each handle, as it was when last looked at. */
  private readonly identities = new Uint32Array(UNIT_CAPACITY);
  private size = 0;
  private prop: Widget = 0;
  private sorted?: readonly Subgroup[];
  private chosen?: Subgroup;
  private checkedTick?: PublishedTick;

  constructor(
    private readonly game: Game,
    private readonly player = 0,
  ) {}

  /** Of units. An item or a destructable does not count. */
  get count(): number {
    return this.size;
  }

  /** A view that the next change overwrites. */
  get units(): Uint32Array {
    return this.handles.subarray(0, this.size);
  }

  get subgroups(): readonly Subgroup[] {
    if (!this.sorted) {
      this.update();
      this.sorted = sortIntoSubgroups(this.game, this.units);
      this.chosen = this.chosen && this.successorOf(this.chosen, this.sorted);
    }
    return this.sorted;
  }

  /** The subgroup whose portrait and command card are shown. */
  get active(): Subgroup | undefined {
    const [first] = this.subgroups;
    return this.chosen ?? first;
  }

  /** What the portrait shows: the active subgroup's first unit, an item or a destructable. 0 for nothing. */
  get lead(): Widget {
    return this.active?.units[0] ?? this.prop;
  }

  /** The first unit's. Under shared control the others may have another. */
  get owner(): number | undefined {
    return this.size > 0 ? ownerAt(this.game.current, this.handles[0] & SLOT_MASK) : undefined;
  }

  /** Whether it takes the player's orders. */
  get isCommandable(): boolean {
    return this.size > 0 && this.commands(this.handles[0]);
  }

  /** Whether a unit is the player's own, or an ally's that shares control. */
  commands(unit: Handle): boolean {
    return (
      !this.isOnlooker && this.game.roster.controls(this.player, ownerAt(this.game.current, unit & SLOT_MASK))
    );
  }

  /** Whom an order goes to. */
  addressed(onlyActive: boolean): Uint32Array {
    return ((onlyActive || this.isNarrowed) && this.active?.units) || this.units;
  }

  has(unit: Widget): boolean {
    return unit > 0 && this.flags[unit & SLOT_MASK] === 1 && isLiving(this.game.current, unit);
  }

  /** The mean over a subgroup, 0 to 1. It visits each member. */
  lifeFractionOf({ units }: Subgroup): number {
    const { poseFloats } = this.game.current;
    let sum = 0;
    for (let index = 0; index < units.length; index++) {
      sum += poseFloats[(units[index] & SLOT_MASK) * POSE_WORDS + POSE_LIFE_FRACTION];
    }
    return sum / units.length;
  }

  /** Whether `set` would take it. */
  canHold(unit: Handle): boolean {
    const tick = this.game.current;
    if (!isLiving(tick, unit)) return false;
    // A miner is out again in a second, and a selection that dwindled as they worked would be a nuisance.
    return isShownAt(tick, unit & SLOT_MASK) || (this.commands(unit) && isInsideMine(this.game, unit));
  }

  set(units: ArrayLike<Handle>): void {
    if (this.isLocked) return;
    // They may be a view of this very selection.
    const wanted = Uint32Array.from(units);
    this.keep(() => false);
    this.chosen = undefined;
    this.add(wanted);
  }

  /** One unit of anybody's, an item or a destructable. */
  inspect(widget: Widget): void {
    this.set(widget > 0 ? [widget] : []);
    if (widget < 0 && !this.isLocked && this.canHoldProp(widget)) this.prop = widget;
  }

  /** A foreign unit never shares a selection: it is taken only into an empty one, and gives way to the player's. */
  add(units: ArrayLike<Handle>): void {
    if (this.isLocked) return;
    const tick = this.game.current;
    this.update();
    let hasGrown = false;
    for (let index = 0; index < units.length; index++) {
      const unit = units[index];
      const slot = unit & SLOT_MASK;
      if (this.flags[slot] === 1 || !this.canHold(unit)) continue;
      if (this.size > 0 && !this.commands(unit)) continue;
      if (this.size === 1 && !this.isCommandable) this.keep(() => false);
      this.flags[slot] = 1;
      this.identities[this.size] = identityAt(tick, slot);
      this.handles[this.size++] = unit;
      this.prop = 0;
      hasGrown = true;
    }
    this.noteChange();
    if (hasGrown) this.picked.raise();
  }

  remove(units: ArrayLike<Handle>): void {
    if (this.isLocked) return;
    this.update();
    for (let index = 0; index < units.length; index++) {
      if (this.has(units[index])) this.flags[units[index] & SLOT_MASK] = 0;
    }
    this.keep((unit) => this.flags[unit & SLOT_MASK] === 1);
  }

  toggle(unit: Handle): void {
    if (this.has(unit)) this.remove([unit]);
    else this.add([unit]);
  }

  activate(subgroup: Subgroup): void {
    this.chosen = this.successorOf(subgroup, this.subgroups);
    this.version++;
  }

  /** Tab is 1, and Shift+Tab -1. */
  cycle(step: 1 | -1): void {
    const { subgroups, active } = this;
    if (active)
      this.activate(subgroups[(subgroups.indexOf(active) + step + subgroups.length) % subgroups.length]);
  }

  /** Drops what has died, hidden, gone out of sight or changed sides. It looks at the members once a tick. */
  update(): void {
    const tick = this.game.current;
    if (this.prop !== 0 && !this.canHoldProp(this.prop)) this.keep(() => false);
    if (tick === this.checkedTick) return;
    this.checkedTick = tick;
    if (this.isUnchanged(tick)) return;
    const isAlone = this.size === 1;
    this.keep((unit) => this.canHold(unit) && (isAlone || this.commands(unit)));
  }

  private canHoldProp(widget: Widget): boolean {
    const place = isPresent(this.game, widget) ? placeOf(this.game, widget) : undefined;
    return place !== undefined && this.game.fog.isVisibleAt(place.x, place.y);
  }

  private isUnchanged(tick: PublishedTick): boolean {
    if (this.size === 1 && !this.canHold(this.handles[0])) return false;
    const { handles, identities, size } = this;
    const { poseWords, poseFloats, seenBy, viewers, slotCount } = tick;
    let owners = 0;
    // The one loop that runs for every selected unit on every tick, so it reads the poses in place.
    for (let index = 0; index < size; index++) {
      const slot = handles[index] & SLOT_MASK;
      const pose = slot * POSE_WORDS;
      const identity = poseWords[pose + POSE_LOOK] & IDENTITY_BITS;
      if (slot >= slotCount || poseWords[pose + POSE_HANDLE] !== handles[index]) return false;
      if (identity !== identities[index]) return false;
      if (poseFloats[pose + POSE_LIFE_FRACTION] <= 0 || (viewers !== 0 && (seenBy[slot] & viewers) === 0))
        return false;
      owners |= 1 << ((identity >>> LOOK_OWNER_SHIFT) & LOOK_OWNER_MASK);
    }
    // An ally may have taken its control back.
    const isForeign = (owner: number): boolean =>
      (owners & (1 << owner)) !== 0 && !this.game.roster.controls(this.player, owner);
    return this.size === 1 || !this.game.players.some(({ id }) => isForeign(id));
  }

  /** A hero is followed through a change of form, and other units by their type, or else as they morph. */
  private successorOf(old: Subgroup, subgroups: readonly Subgroup[]): Subgroup | undefined {
    const sameType = old.definition.isHero ? undefined : subgroups.find(({ type }) => type === old.type);
    const [first] = old.units;
    if (sameType || !this.has(first)) return sameType;
    const typeNow = typeAt(this.game.current, first & SLOT_MASK);
    return subgroups.find(({ type, units }) => type === typeNow && units.includes(first));
  }

  private keep(accepts: (unit: Handle) => boolean): void {
    const tick = this.game.current;
    let kept = 0;
    for (let index = 0; index < this.size; index++) {
      const unit = this.handles[index];
      if (accepts(unit)) {
        this.identities[kept] = identityAt(tick, unit & SLOT_MASK);
        this.handles[kept++] = unit;
      } else this.flags[unit & SLOT_MASK] = 0;
    }
    this.size = kept;
    this.prop = 0;
    this.noteChange();
  }

  private noteChange(): void {
    this.sorted = undefined;
    this.version++;
  }
}
