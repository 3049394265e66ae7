import { type Bolt, type BoltEnd, stagedBolts } from "../../../ui/stage/world-things.ts";
import { MOST_BEAMS } from "../../../ui/world/beams.ts";
import { defineHandle } from "../../runtime/handles.ts";
import { BOOLEAN, REAL, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { defineShown, share, WHITE } from "./shown.ts";
import { surfaceAt } from "./surface.ts";

/** The rest of the beams are left for spells. */
const MOST_BOLTS = (MOST_BEAMS * 3) / 4;

const LIGHTNING = defineHandle<Bolt>("lightning", { isLocal: true });
const { changed: CHANGED, ...shown } = defineShown(LIGHTNING, stagedBolts);
const FLAT_ENDS = [REAL, REAL, REAL, REAL] as const;
const ENDS = [...FLAT_ENDS, REAL, REAL] as const;

type Ends = Pick<Bolt, "from" | "to">;

function flatEnds(fromX: number, fromY: number, toX: number, toY: number): Ends {
  return { from: { x: fromX, y: fromY, height: 0 }, to: { x: toX, y: toY, height: 0 } };
}

/** `coordinates` is x, y and z of each. */
function raisedEnds(script: Script, coordinates: readonly number[]): Ends {
  const endAt = ([x, y, z]: readonly number[]): BoltEnd => ({ x, y, height: z - surfaceAt(script, x, y) });
  return { from: endAt(coordinates), to: endAt(coordinates.slice(3)) };
}

function add(script: Script, code: string, heedsFog: boolean, ends: Ends) {
  shown.makeRoom(script, MOST_BOLTS);
  return shown.show(script, { code, ...ends, tint: WHITE, showsInFog: !heedsFog });
}

function move(bolt: Bolt, heedsFog: boolean, ends: Ends): boolean {
  Object.assign(bolt, ends, { showsInFog: !heedsFog });
  return true;
}

const channel = (index: number) => native([LIGHTNING], REAL, (_, { tint }) => tint[index]);

export const lightning: Subject = {
  title: "Lightning",
  natives: {
    AddLightning: native([STRING, BOOLEAN, ...FLAT_ENDS], LIGHTNING, (script, code, heedsFog, ...ends) =>
      add(script, code, heedsFog, flatEnds(...ends)),
    ),
    AddLightningEx: native([STRING, BOOLEAN, ...ENDS], LIGHTNING, (script, code, heedsFog, ...ends) =>
      add(script, code, heedsFog, raisedEnds(script, ends)),
    ),
    MoveLightning: native([CHANGED, BOOLEAN, ...FLAT_ENDS], BOOLEAN, (_, bolt, heedsFog, ...ends) =>
      move(bolt, heedsFog, flatEnds(...ends)),
    ),
    MoveLightningEx: native([CHANGED, BOOLEAN, ...ENDS], BOOLEAN, (script, bolt, heedsFog, ...ends) =>
      move(bolt, heedsFog, raisedEnds(script, ends)),
    ),
    DestroyLightning: native([LIGHTNING], BOOLEAN, (script, bolt) => {
      shown.destroy(script, bolt);
      return true;
    }),
    SetLightningColor: native(
      [CHANGED, REAL, REAL, REAL, REAL],
      BOOLEAN,
      (_, bolt, red, green, blue, alpha) => {
        bolt.tint = [share(red), share(green), share(blue), share(alpha)];
        return true;
      },
    ),
    GetLightningColorR: channel(0),
    GetLightningColorG: channel(1),
    GetLightningColorB: channel(2),
    GetLightningColorA: channel(3),
  },
};
