import { flag } from "../buildings/movers.ts";
import { circle, spike } from "../buildings/parts.ts";
import { wave } from "../kit/motion.ts";
import { box, post } from "../kit/primitives.ts";
import { group } from "../kit/shape.ts";
import { ORIGIN } from "../kit/space.ts";
import type { Effect } from "./effect.ts";
import { sparkles } from "./sprays.ts";

const RALLY_FLAG: Effect = {
  shape: group(flag(ORIGIN, 110, 1.15).shape, post("team", 6, 7, 13, 8)),
  seconds: 2,
  stand: (phase) => ({ turn: [0, 0, 14 * wave(phase) + 5 * wave(phase * 3)] }),
};

/** Where a worker stands at a haunted mine. */
const RING_SLOT: Effect = {
  shape: group(
    circle(10, box("venom", [5, 23, 4]).at(36, 0, 2)),
    circle(5, spike("venom", [30, 0, 4], [12, 0, 4], 3.5)),
    circle(5, spike("bone", [42, 0, -4], [50, 0, 22], 4), 36),
  ),
  seconds: 5,
  stand: (phase) => ({ turn: [0, 0, 360 * phase] }),
  emitters: [sparkles([0, 0, 6], 7, [0.5, 0.9, 0.15], 60)],
};

/** Bobs over the unit that a shop would sell to. */
const PATRON_ARROW: Effect = {
  shape: group(spike("yellow", [0, 0, 58], [0, 0, 6], 13)),
  seconds: 2,
  stand: (phase) => ({ move: [0, 0, 6 * wave(phase * 2)], turn: [0, 0, 360 * phase] }),
};

/** By the stock path, without its extension. */
export const MARKERS: Record<string, Effect> = {
  "UI\\Feedback\\RallyPoint\\RallyPoint": RALLY_FLAG,
  "Abilities\\Spells\\Undead\\UndeadMine\\UndeadMineCircle": RING_SLOT,
  "Abilities\\Spells\\Other\\Aneu\\AneuTarget": PATRON_ARROW,
};
