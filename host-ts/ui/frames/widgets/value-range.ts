import { finite } from "../../../io/numbers.ts";
import { clamp } from "../geometry.ts";

/** The value that a slider and a status bar have in common, kept inside its range and on its step. */
export class ValueRange {
  private low = 0;
  private high = 1;
  private stride = 0;
  private current = 0;

  constructor(private readonly changed: (valueChanged: boolean) => void) {}

  get min(): number {
    return this.low;
  }

  get max(): number {
    return this.high;
  }

  get step(): number {
    return this.stride;
  }

  get value(): number {
    return this.current;
  }

  get fraction(): number {
    return this.high > this.low ? (this.current - this.low) / (this.high - this.low) : 0;
  }

  setLimits(min: number, max: number): void {
    const low = finite(min);
    const high = Math.max(low, finite(max));
    if (low === this.low && high === this.high) return;
    this.low = low;
    this.high = high;
    this.changed(false);
    this.setValue(this.current);
  }

  setStep(step: number): void {
    this.stride = Math.max(finite(step), 0);
  }

  setValue(wanted: number): void {
    const { low, high, stride } = this;
    const stepped = stride > 0 ? low + Math.round((finite(wanted) - low) / stride) * stride : finite(wanted);
    const value = clamp(stepped, low, high);
    if (value === this.current) return;
    this.current = value;
    this.changed(true);
  }

  setFraction(fraction: number): void {
    this.setValue(this.low + fraction * (this.high - this.low));
  }
}
