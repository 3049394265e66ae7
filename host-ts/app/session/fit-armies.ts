import { NoRoomError } from "../../match/armies.ts";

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
    if (!(error instanceof NoRoomError)) throw error;
    return start(Math.floor(Number((error.room * SHARE_OF_ROOM).toPrecision(2))));
  }
}
