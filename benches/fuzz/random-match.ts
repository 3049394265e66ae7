import type { CorePlatform } from "../../host-ts/core/platform.ts";
import type { Command } from "../../host-ts/game/commands.ts";
import { RACES } from "../../host-ts/io/objects/definitions.ts";
import { decodeData, encodeData } from "../../host-ts/io/stored/plain-data.ts";
import type { World } from "../../host-ts/match/load-world.ts";
import { Match, type MatchOptions } from "../../host-ts/match/match.ts";
import { fromStored, toStored } from "../../host-ts/match/saves/stored-state.ts";
import { OWN_FAULT } from "../../host-ts/script/runtime/errors.ts";
import { Random } from "./random.ts";
import { RandomCommands } from "./random-commands.ts";

const COMMANDS_A_TICK = 8;
const TICKS_BETWEEN_SAVES = 400;

export interface RandomPlay {
  sent: number;
  taken: number;
  /** The names of those that some unit began. */
  readonly orders: Set<string>;
}

/**
 * Throws if anything does, if a script meets a fault of ours, or if a second match that is loaded from the first now
 * and then, and given the same commands, comes to another hash.
 */
export async function playAtRandom(
  world: World,
  platform: CorePlatform,
  seed: number,
  ticks: number,
): Promise<RandomPlay> {
  const random = new Random(`${world.map.info.name} ${seed}`);
  const races = world.isMelee ? world.map.info.players.map(() => random.pick(RACES)) : undefined;
  const options: MatchOptions = { seed, armyUnits: 0, threads: 0, races };
  const match = await Match.start(world, platform, options);
  const commands = new RandomCommands(match, random);
  const play: RandomPlay = { sent: ticks * COMMANDS_A_TICK, taken: 0, orders: new Set() };
  const log = new Map<number, readonly Command[]>();
  match.commandsTaken.listen((taken) => {
    log.set(match.turn, taken);
    play.taken += taken.length;
  });
  match.game.hooks.orderStarted.listen((_, { name }) => play.orders.add(name));
  for (let left = ticks; left > 0; left -= TICKS_BETWEEN_SAVES) {
    const stretch = Math.min(left, TICKS_BETWEEN_SAVES);
    const saved = encodeData(await toStored(match.snapshot()));
    await commands.play(stretch, COMMANDS_A_TICK);
    const loaded = await Match.start(world, platform, options, fromStored(decodeData(saved)));
    loaded.feed = () => log.get(loaded.turn) ?? [];
    await loaded.advance(stretch);
    if (loaded.hash() !== match.hash()) throw new Error(`a loaded match had parted by turn ${match.turn}`);
    loaded.dispose();
  }
  match.dispose();
  const fault = match.script?.errors.list.find((error) => error.includes(OWN_FAULT));
  if (fault) throw new Error(fault);
  return play;
}
