import { InputError } from "../io/bytes/input-error.ts";

/** How `deployArmies` says that the ground is too small. */
const NO_ROOM = /has room for (\d+) units/;
/** Armies that filled the ground would have none left to move on. */
const SHARE_OF_ROOM = 0.6;

/** Starts with armies of the wanted size or, on a map too small for them, of a round size that fits. */
export async function withArmiesThatFit<Result>(
  wanted: number,
  start: (armyUnits: number) => Promise<Result>,
): Promise<Result> {
  try {
    return await start(wanted);
  } catch (error) {
    const room = error instanceof InputError ? NO_ROOM.exec(error.reason)?.[1] : undefined;
    if (room === undefined) throw error;
    return start(Math.floor(Number((Number(room) * SHARE_OF_ROOM).toPrecision(2))));
  }
}
