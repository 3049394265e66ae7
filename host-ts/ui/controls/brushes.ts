import { type Command, OBSTACLE_SIZE, type SpawnCommand } from "../../game/commands.ts";
import type { Point } from "../camera/camera.ts";
import type { Brush } from "./pointer.ts";

type Submit = (command: Command) => void;

/** Close enough that a fast stroke leaves a wall with no gap, even on the diagonal. */
const DAB_SPACING = OBSTACLE_SIZE / 3;

export function spawnBrush(
  submit: Submit,
  army: () => Pick<SpawnCommand, "player" | "unitTypeId" | "count">,
): Brush {
  return { press: ({ x, y }) => submit({ kind: "spawn", ...army(), x, y }) };
}

export function obstacleBrush(submit: Submit, blocked: boolean, radius: () => number): Brush {
  let last: Point = { x: 0, y: 0 };
  const dab = (point: Point): void => {
    last = point;
    submit({ kind: "paint", blocked, x: point.x, y: point.y, radius: radius() });
  };
  return {
    press: dab,
    drag(point) {
      const start = last;
      const length = Math.hypot(point.x - start.x, point.y - start.y);
      for (let along = DAB_SPACING; along <= length; along += DAB_SPACING) {
        const share = along / length;
        dab({ x: start.x + (point.x - start.x) * share, y: start.y + (point.y - start.y) * share });
      }
    },
  };
}
