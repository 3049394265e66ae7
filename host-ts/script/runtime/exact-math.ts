// Functions that JavaScript lets differ between browsers, made from the operations that it does not: add, multiply,
// divide and square root. They are good to about 14 digits.
const SERIES_TERMS = 14;
const QUARTER_TURN = Math.PI / 2;
const LARGEST_EXPONENT = 710;
const SMALLEST_EXPONENT = -746;
const LARGEST_WHOLE_POWER = 1024;

/** Of an angle within an eighth of a turn. `first` is 1 for the sine and 0 for the cosine. */
function circleSeries(angle: number, first: number): number {
  let sum = 1;
  for (let power = first + SERIES_TERMS + 2; power > first; power -= 2)
    sum = 1 - (sum * angle * angle) / (power * (power - 1));
  return first === 1 ? sum * angle : sum;
}

function shiftedSine(angle: number, quarters: number): number {
  const nearest = Math.round(angle / QUARTER_TURN);
  const quarter = ((nearest % 4) + quarters) & 3;
  const size = circleSeries(angle - nearest * QUARTER_TURN, quarter & 1 ? 0 : 1);
  return quarter & 2 ? -size : size;
}

export function sine(angle: number): number {
  return shiftedSine(angle, 0);
}

export function cosine(angle: number): number {
  return shiftedSine(angle, 1);
}

export function tangent(angle: number): number {
  return sine(angle) / cosine(angle);
}

/** x + sign x^3/3 + x^5/5 + sign x^7/7..., for a small x. */
function oddSeries(x: number, sign: number): number {
  let sum = 0;
  for (let power = 2 * SERIES_TERMS + 1; power >= 1; power -= 2) sum = 1 / power + sign * x * x * sum;
  return x * sum;
}

function halveAngle(slope: number): number {
  return slope / (1 + Math.sqrt(1 + slope * slope));
}

export function arcTangent(slope: number): number {
  if (Math.abs(slope) > 1) return Math.sign(slope) * QUARTER_TURN - arcTangent(1 / slope);
  return 4 * oddSeries(halveAngle(halveAngle(slope)), -1);
}

/** From -pi to pi. */
export function angleOf(y: number, x: number): number {
  if (x === 0) return Math.sign(y) * QUARTER_TURN;
  const angle = arcTangent(y / x);
  if (x > 0) return angle;
  return y < 0 ? angle - Math.PI : angle + Math.PI;
}

export function arcSine(value: number): number {
  return angleOf(value, Math.sqrt((1 - value) * (1 + value)));
}

export function arcCosine(value: number): number {
  return angleOf(Math.sqrt((1 - value) * (1 + value)), value);
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  let square = base;
  for (let left = Math.abs(exponent); left > 0; left >>= 1) {
    if (left & 1) result *= square;
    square *= square;
  }
  return exponent < 0 ? 1 / result : result;
}

export function exponential(value: number): number {
  if (value > LARGEST_EXPONENT) return Infinity;
  if (value < SMALLEST_EXPONENT) return 0;
  const doublings = Math.round(value / Math.LN2);
  const rest = value - doublings * Math.LN2;
  let sum = 1;
  for (let term = SERIES_TERMS; term > 0; term--) sum = 1 + (sum * rest) / term;
  // In two halves, since the whole factor may be out of range where the product is not.
  const half = doublings >> 1;
  return sum * wholePower(2, half) * wholePower(2, doublings - half);
}

export function logarithm(value: number): number {
  if (value === 0) return -Infinity;
  if (!(value > 0)) return Number.NaN;
  if (value === Infinity) return value;
  let rest = value;
  let doublings = 0;
  for (; rest > Math.SQRT2; doublings++) rest /= 2;
  for (; rest < Math.SQRT1_2; doublings--) rest *= 2;
  return doublings * Math.LN2 + 2 * oddSeries((rest - 1) / (rest + 1), 1);
}

export function power(base: number, exponent: number): number {
  if (Number.isInteger(exponent) && Math.abs(exponent) <= LARGEST_WHOLE_POWER)
    return wholePower(base, exponent);
  if (exponent === 0.5) return Math.sqrt(base);
  const size = exponential(exponent * logarithm(Math.abs(base)));
  if (base >= 0) return size;
  if (!Number.isInteger(exponent)) return Number.NaN;
  return exponent % 2 === 0 ? size : -size;
}
