import type { Handle } from "../../game/commands.ts";
import { isChopping } from "../../game/economy/lumber-trip.ts";
import { isReturningLoad } from "../../game/economy/return-trip.ts";
import type { Game } from "../../game/game.ts";
import { heroesOf } from "../../game/heroes/hero-state.ts";
import { isIdle } from "../../game/orders/dispatch.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { CameraTracker } from "../camera/camera-tracker.ts";
import { ownerAt, typeAt, unitsWhere } from "../poses.ts";
import type { Selection } from "./selection.ts";

const DOUBLE_TAP_SECONDS = 0.4;
/** The count is for a button, so a quarter of a second out of date is soon enough. */
const TICKS_BETWEEN_COUNTS = 8;

function isWorker({ classes }: UnitDefinition): boolean {
  return classes.includes("peon");
}

/** The one after `last`, going round. */
function nextOf(units: readonly Handle[], last: Handle): Handle | undefined {
  return units.find((unit) => unit > last) ?? units[0];
}

/** What one key or button selects: a hero, a hall, an idle worker, a control group or the army. */
export class QuickPicks {
  private counted = { tick: -Infinity, idleWorkers: [] as Handle[] };
  private lastTap = { name: "", seconds: 0 };
  private lastWorker: Handle = 0;
  private lastHall: Handle = 0;

  constructor(
    private readonly game: Game,
    private readonly player: number,
    private readonly selection: Selection,
    private readonly tracker: CameraTracker,
  ) {}

  /** In the order in which they came. A fallen one keeps its place. */
  get heroes(): readonly Handle[] {
    return heroesOf(this.game, this.player);
  }

  get idleWorkers(): readonly Handle[] {
    return this.findIdleWorkers(TICKS_BETWEEN_COUNTS);
  }

  /** Selects them. The same `name` twice in quick succession also brings the camera, even to those inside something. */
  tap(name: string, units: Uint32Array, seconds: number, adding = false): void {
    const isRepeat = this.lastTap.name === name && seconds - this.lastTap.seconds < DOUBLE_TAP_SECONDS;
    this.lastTap = { name, seconds };
    const present = units.filter((unit) => this.selection.canHold(unit) && this.selection.commands(unit));
    if (adding) this.selection.add(present);
    else if (present.length > 0) this.selection.set(present);
    if (isRepeat) this.tracker.lookAtUnits(present.length > 0 ? present : units);
  }

  selectHero(index: number, seconds: number, adding = false): void {
    const hero = this.heroes[index];
    if (hero !== undefined) this.tap(`hero ${index}`, Uint32Array.of(hero), seconds, adding);
  }

  /** The next one, with the camera. */
  selectIdleWorker(): void {
    this.lastWorker = this.visit(nextOf(this.findIdleWorkers(1), this.lastWorker));
  }

  selectAllIdleWorkers(): void {
    const idleWorkers = this.findIdleWorkers(1);
    if (idleWorkers.length > 0) this.selection.set(idleWorkers);
  }

  /** As in the game, the camera goes and the selection stays. */
  lookAtHall(): void {
    const halls = Array.from(this.own(({ classes }) => classes.includes("townhall")).sort());
    this.lastHall = nextOf(halls, this.lastHall) ?? 0;
    this.tracker.lookAtUnits(Uint32Array.of(this.lastHall));
  }

  /** Everything but workers, buildings, and soldiers who have been put to cutting lumber. */
  selectArmy(): void {
    const { game } = this;
    const soldiers = this.own((definition) => !definition.isBuilding && !isWorker(definition));
    const army = soldiers.filter((unit) => !isChopping(game, unit) && !isReturningLoad(game, unit));
    if (army.length > 0) this.selection.set(army);
  }

  private visit(unit: Handle | undefined): Handle {
    if (unit === undefined) return 0;
    this.selection.set([unit]);
    this.tracker.lookAtUnits(Uint32Array.of(unit));
    return unit;
  }

  private own(accepts: (definition: UnitDefinition) => boolean): Uint32Array {
    const tick = this.game.current;
    const accepted = this.game.unitTypes.map(accepts);
    return unitsWhere(tick, (slot) => ownerAt(tick, slot) === this.player && accepted[typeAt(tick, slot)]);
  }

  private findIdleWorkers(oldestTicks: number): Handle[] {
    const { game } = this;
    if (Math.abs(game.tick - this.counted.tick) >= oldestTicks) {
      const idle = this.own(isWorker).filter((unit) => game.units.isInWorld(unit) && isIdle(game, unit));
      this.counted = { tick: game.tick, idleWorkers: Array.from(idle.sort()) };
    }
    return this.counted.idleWorkers;
  }
}
