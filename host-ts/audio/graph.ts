// voices -> bus gain -> limiter -> soft clip -> output. The effects pass a compressor of their own first, so that a
// battle does not pump the music and the alerts.
import { BUSES, type Bus } from "../ui/sound/roles.ts";

interface Squeeze {
  /** Decibels. */
  readonly threshold: number;
  readonly ratio: number;
  /** Seconds. */
  readonly attack: number;
  readonly release: number;
}

const BATTLE_COMPRESSOR: Squeeze = { threshold: -12, ratio: 3, attack: 0.01, release: 0.3 };
/** At the usual volumes, the largest battle then peaks just below the limiter. */
const OUTPUT_GAIN = 1.4;
const LIMITER: Squeeze = { threshold: -5, ratio: 20, attack: 0.002, release: 0.15 };
/** The Web Audio specification has a compressor make up this share of what it would take from a full-scale signal. */
const MAKEUP_SHARE = 0.6;
/** The clip is straight up to the first level, and bends so as never to pass the second. */
const CLIP_KNEE = 0.8;
const CLIP_CEILING = 0.98;
/** The largest level that the clip's curve covers. */
const CLIP_RANGE = 4;
const CLIP_POINTS = 4097;

export interface Graph {
  readonly buses: Readonly<Record<Bus, GainNode>>;
  /** Disconnect it to silence them all. */
  readonly output: AudioNode;
}

/** Without the make-up gain, which cannot be switched off, so that what is below the threshold passes as it is. */
function compress(input: AudioNode, squeeze: Squeeze): AudioNode {
  const { context } = input;
  const takenDecibels = squeeze.threshold * (1 - 1 / squeeze.ratio);
  return input
    .connect(new DynamicsCompressorNode(context, { ...squeeze, knee: 0 }))
    .connect(new GainNode(context, { gain: 10 ** ((MAKEUP_SHARE * takenDecibels) / 20) }));
}

/** For the peaks that are too quick for the limiter. */
function softClip(input: AudioNode): AudioNode {
  const room = CLIP_CEILING - CLIP_KNEE;
  const curve = Float32Array.from({ length: CLIP_POINTS }, (_, index) => {
    const level = CLIP_RANGE * ((2 * index) / (CLIP_POINTS - 1) - 1);
    const excess = Math.abs(level) - CLIP_KNEE;
    return excess <= 0 ? level : Math.sign(level) * (CLIP_KNEE + room * Math.tanh(excess / room));
  });
  return input
    .connect(new GainNode(input.context, { gain: 1 / CLIP_RANGE }))
    .connect(new WaveShaperNode(input.context, { curve }));
}

export function buildGraph(context: BaseAudioContext): Graph {
  const sum = new GainNode(context, { gain: OUTPUT_GAIN });
  const buses = Object.fromEntries(BUSES.map((bus) => [bus, new GainNode(context)])) as Record<Bus, GainNode>;
  for (const bus of BUSES)
    (bus === "effects" ? compress(buses[bus], BATTLE_COMPRESSOR) : buses[bus]).connect(sum);
  const output = softClip(compress(sum, LIMITER));
  output.connect(context.destination);
  return { buses, output };
}

const WIDENING_SECONDS = 0.019;
const WIDENING_GAIN = 0.4;
/** Of a file's rate. Browsers resample coarsely, which leaves a hiss above what a file of a low rate holds. */
const SMOOTHING_SHARE = 0.42;

/** Spreads one channel over two: an echo is added on the left and taken away on the right, so their sum is unchanged. */
export function widen(input: AudioNode, fileRate: number): AudioNode {
  const { context } = input;
  const frequency = SMOOTHING_SHARE * Math.min(fileRate, context.sampleRate);
  const smooth = input.connect(new BiquadFilterNode(context, { type: "lowpass", frequency, Q: -3 }));
  const echo = smooth.connect(new DelayNode(context, { delayTime: WIDENING_SECONDS }));
  const merger = new ChannelMergerNode(context, { numberOfInputs: 2 });
  for (const [side, gain] of [WIDENING_GAIN, -WIDENING_GAIN].entries()) {
    smooth.connect(merger, 0, side);
    echo.connect(new GainNode(context, { gain })).connect(merger, 0, side);
  }
  // As loud as one channel that is panned to the middle.
  return merger.connect(new GainNode(context, { gain: Math.SQRT1_2 }));
}
