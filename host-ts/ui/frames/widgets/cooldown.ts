import { finite } from "../../../io/numbers.ts";
import type { Painter } from "../drawing/painter.ts";
import { Frame } from "../frame.ts";
import { type Color, clamp, heightOf, widthOf } from "../geometry.ts";

const SHADE: Color = [0, 0, 0, 0.68];
/** Finer steps cannot be seen, and each one rebuilds the draw list. */
const STEPS = 240;
/** The parts of a turn, clockwise from the top, at which the hand passes a corner or the top. */
const CORNER_TURNS = [0.125, 0.375, 0.625, 0.875, 1];

/** Shades what lies beneath it, and uncovers it clockwise. */
export class Cooldown extends Frame {
  override readonly kind = "Cooldown";
  private left = 0;
  private stopRunning: (() => void) | undefined;

  /** From 1, all shaded, to 0. */
  get remaining(): number {
    return this.left;
  }

  setRemaining(fraction: number): this {
    const left = Math.ceil(clamp(finite(fraction), 0, 1) * STEPS) / STEPS;
    if (left !== this.left) this.repaint();
    this.left = left;
    return this;
  }

  /** Runs by itself on the tree's clock, from a time on that clock. */
  run(start: number, seconds: number): this {
    const follow = () => {
      this.setRemaining(seconds > 0 ? 1 - (this.tree.clock.seconds - start) / seconds : 0);
      if (this.left === 0) this.stopRunning?.();
    };
    this.stopRunning?.();
    this.stopRunning = this.on("update", follow);
    follow();
    return this;
  }

  override paint(painter: Painter): void {
    super.paint(painter);
    if (this.left === 0) return;
    const { rect } = this;
    const x = (rect.left + rect.right) / 2;
    const y = (rect.bottom + rect.top) / 2;
    const onEdge = (turn: number): [number, number] => {
      const across = Math.sin(turn * 2 * Math.PI);
      const up = Math.cos(turn * 2 * Math.PI);
      const reach = 0.5 / Math.max(Math.abs(across), Math.abs(up));
      return [x + across * reach * widthOf(rect), y + up * reach * heightOf(rect)];
    };
    let from = 1 - this.left;
    for (const to of CORNER_TURNS.filter((turn) => turn > 1 - this.left)) {
      painter.quad([x, y, x, y, ...onEdge(from), ...onEdge(to)], { solid: SHADE });
      from = to;
    }
  }
}
