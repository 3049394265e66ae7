import type { FileSystem } from "../io/files/file-system.ts";
import { type Bus, ROLES, type Role } from "../ui/sound/roles.ts";
import type { Clip, Speakers, Voice } from "../ui/sound/voice.ts";
import { Clips } from "./clips.ts";
import { buildGraph, type Graph, widen } from "./graph.ts";

/** A change of gain or pan takes about this long, so that it does not click. */
const GLIDE_SECONDS = 0.05;
/** A fade is exponential, and is over after this many of its time constants. */
const CONSTANTS_IN_FADE = 5;
const SMALLEST_CHANGE = 0.005;
const WIDE_ROLES: readonly Role[] = [ROLES.music, ROLES.ambience, ROLES.roar, ROLES.march];

interface Channel {
  readonly source: AudioBufferSourceNode;
  /** Apart from the level, so that the camera's moving does not break off a fade. */
  readonly fader: GainNode;
  readonly level: GainNode;
  readonly panner: StereoPannerNode;
  set: Pick<Voice, "gain" | "pan" | "rate">;
}

/** Plays the mixer's voices through Web Audio, live or offline. It decides nothing. */
export class WebSpeakers implements Speakers {
  readonly clips: Clips;
  private readonly graph: Graph;
  private readonly channels = new Map<Voice, Channel>();

  constructor(
    private readonly context: BaseAudioContext,
    files: FileSystem,
  ) {
    this.clips = new Clips(context, files);
    this.graph = buildGraph(context);
  }

  clipOf(file: string): Clip | undefined {
    return this.clips.get(file);
  }

  start(voice: Voice): void {
    const { context } = this;
    const { gain, pan, rate, position, cue } = voice;
    const buffer = this.clips.get(voice.file)?.buffer;
    if (!buffer) return;
    const source = new AudioBufferSourceNode(context, { buffer, loop: voice.isLooped, playbackRate: rate });
    // One that is taken up in the middle would click without a fade.
    const fadeSeconds = position > 0 ? GLIDE_SECONDS : voice.fadeSeconds;
    const fader = new GainNode(context, { gain: fadeSeconds > 0 ? 0 : 1 });
    const level = new GainNode(context, { gain });
    const panner = new StereoPannerNode(context, { pan });
    const isWidened = buffer.numberOfChannels === 1 && WIDE_ROLES.includes(cue.role);
    (isWidened ? widen(source, buffer.sampleRate) : source)
      .connect(fader)
      .connect(level)
      .connect(panner)
      .connect(this.graph.buses[cue.role.bus]);
    const when = context.currentTime + Math.max(-position, 0);
    if (fadeSeconds > 0) fader.gain.setTargetAtTime(1, when, fadeSeconds / CONSTANTS_IN_FADE);
    source.onended = () => panner.disconnect();
    source.start(when, Math.max(position, 0));
    this.channels.set(voice, { source, fader, level, panner, set: { gain, pan, rate } });
  }

  adjust(voice: Voice): void {
    const channel = this.channels.get(voice);
    if (!channel) return;
    const { gain, pan, rate } = voice;
    const { set } = channel;
    const change = Math.abs(gain - set.gain) + Math.abs(pan - set.pan) + Math.abs(rate - set.rate);
    if (change < SMALLEST_CHANGE) return;
    const now = this.context.currentTime;
    channel.level.gain.setTargetAtTime(gain, now, GLIDE_SECONDS);
    channel.panner.pan.setTargetAtTime(pan, now, GLIDE_SECONDS);
    if (rate !== set.rate) channel.source.playbackRate.value = rate;
    channel.set = { gain, pan, rate };
  }

  stop(voice: Voice, fadeSeconds: number): void {
    const channel = this.channels.get(voice);
    const now = this.context.currentTime;
    channel?.fader.gain.cancelScheduledValues(now).setTargetAtTime(0, now, fadeSeconds / CONSTANTS_IN_FADE);
    channel?.source.stop(now + fadeSeconds);
    this.channels.delete(voice);
  }

  setBusGain(bus: Bus, gain: number): void {
    const parameter = this.graph.buses[bus].gain;
    if (this.channels.size === 0) parameter.setValueAtTime(gain, this.context.currentTime);
    else parameter.setTargetAtTime(gain, this.context.currentTime, GLIDE_SECONDS);
  }

  dispose(): void {
    for (const voice of this.channels.keys()) this.stop(voice, 0);
    this.graph.output.disconnect();
  }
}
