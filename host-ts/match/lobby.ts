// The slots of a match that is being set up, and the options that they come to.
import type { Difficulty } from "../ai/difficulty.ts";
import {
  CONTROLLER_COMPUTER,
  CONTROLLER_USER,
  MAP_CUSTOM_FORCES,
  MAP_FIXED_PLAYER_SETTINGS,
  type MapInfo,
} from "../io/map/map-info.ts";
import { RACES, type Race } from "../io/objects/definitions.ts";
import type { Occupant } from "../script/natives/basics/seats.ts";
import type { MatchOptions } from "./match.ts";
import { playerSlotsOf } from "./set-up.ts";

export type RaceChoice = Race | "random";

export interface Slot {
  readonly id: number;
  /** As the map wrote it. */
  readonly name: string;
  /** One of the map's own computer players, whom the player cannot replace. */
  readonly isReserved: boolean;
  occupant: Occupant;
  difficulty: Difficulty;
  race: RaceChoice;
  team: number;
  color: number;
}

export type LobbyOptions = Pick<
  MatchOptions,
  "viewer" | "occupants" | "races" | "difficulties" | "teams" | "colors"
>;

/** Odd, and with their bits well mixed. */
const MIXERS = [0x9e3779b1, 0x85ebca6b];

/** A function of the seed, so that an address gives the same match each time. */
export function drawRace(choice: RaceChoice, seed: number, player: number): Race {
  if (choice !== "random") return choice;
  const mixed = MIXERS.reduce((bits, mixer) => Math.imul((bits ^ (bits >>> 15)) + player, mixer), seed);
  return RACES[Math.floor(((mixed >>> 0) / 2 ** 32) * RACES.length)];
}

export class Lobby {
  readonly slots: readonly Slot[];
  readonly colorCount: number;
  /** Otherwise the map's script relies on the ones that it has. */
  readonly choosesRaces: boolean;
  readonly choosesTeams: boolean;
  readonly choosesColors: boolean;

  /** The player takes the first slot. In a melee computers take the rest, and elsewhere they are closed. */
  constructor(info: MapInfo, isMelee: boolean) {
    const isFixed = (info.flags & MAP_FIXED_PLAYER_SETTINGS) !== 0;
    const hasForces = (info.flags & MAP_CUSTOM_FORCES) !== 0 && (!isMelee || info.forces.length > 1);
    this.colorCount = playerSlotsOf(info);
    this.choosesRaces = isMelee || !isFixed;
    this.choosesColors = !isFixed;
    this.choosesTeams = isMelee && !(isFixed && hasForces);
    const playing = info.players.filter(
      ({ id, controller }) =>
        id >= 0 && id < this.colorCount && [CONTROLLER_USER, CONTROLLER_COMPUTER].includes(controller),
    );
    const forceOf = (id: number) =>
      Math.max(
        info.forces.findIndex(({ players }) => players & (1 << id)),
        0,
      );
    this.slots = playing.map(({ id, name, controller, race }, index) => {
      const isReserved = controller === CONTROLLER_COMPUTER && !isMelee;
      return {
        id,
        name,
        isReserved,
        occupant: isMelee || isReserved ? "computer" : "empty",
        difficulty: "normal",
        // The map's numbers count from "selectable".
        race: isMelee && !isFixed ? "random" : (RACES[race - 1] ?? "random"),
        team: hasForces ? forceOf(id) : index,
        color: id,
      };
    });
    const own = this.slots.find(({ isReserved }) => !isReserved);
    if (own) own.occupant = "user";
    if (own?.race === "random") own.race = RACES[0];
  }

  get own(): Slot | undefined {
    return this.slots.find(({ occupant }) => occupant === "user");
  }

  /** Why the match cannot start. */
  get problem(): string | undefined {
    const teams = new Set(this.slots.filter(({ occupant }) => occupant !== "empty").map(({ team }) => team));
    const lacksEnemy = this.choosesTeams && this.slots.length > 1 && teams.size < 2;
    return lacksEnemy ? "You need an opponent: put a computer on another team." : undefined;
  }

  /** The player is always somewhere: taking another slot swaps the two, and its own cannot be given away. */
  seat(slot: Slot, occupant: Occupant, difficulty = slot.difficulty): void {
    const { own } = this;
    if (slot.isReserved || slot === own) return;
    if (occupant === "user" && own)
      Object.assign(own, { occupant: slot.occupant, difficulty: slot.difficulty });
    Object.assign(slot, { occupant, difficulty });
  }

  /** Whoever had it gets this slot's. */
  paint(slot: Slot, color: number): void {
    const holder = this.slots.find((other) => other.color === color);
    if (holder) holder.color = slot.color;
    slot.color = color;
  }

  options(seed: number): LobbyOptions {
    const byPlayer = <Value>(valueFor: (slot: Slot) => Value | undefined) => {
      const values = new Array<Value | undefined>(this.colorCount).fill(undefined);
      for (const slot of this.slots) values[slot.id] = valueFor(slot);
      return values;
    };
    return {
      viewer: this.own?.id ?? 0,
      occupants: byPlayer(({ occupant }) => occupant),
      difficulties: byPlayer(({ difficulty }) => difficulty),
      races: byPlayer(({ race, id, isReserved }) =>
        this.choosesRaces && !isReserved ? drawRace(race, seed, id) : undefined,
      ),
      teams: this.choosesTeams ? byPlayer(({ team }) => team) : undefined,
      // A map may colour its players itself, so only a change is passed on.
      colors: byPlayer(({ id, color }) => (color === id ? undefined : color)),
    };
  }
}
