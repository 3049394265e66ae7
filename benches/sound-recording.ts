// Renders what a match sounds like through the real Web Audio graph, faster or slower than it is played.
import type { Page } from "playwright-core";

export const RECORDING_RATE = 44_100;

export interface Recording {
  readonly left: Float32Array;
  readonly right: Float32Array;
  readonly mostVoices: number;
  /** Of every voice that sounded. */
  readonly labels: readonly string[];
  /** Main-thread time, for each update. */
  readonly updateMs: readonly number[];
}

/** Runs in the page, whose match must be paused. The rendering stops for each tick, and waits for its files. */
async function recordInPage({ seconds, rate }: { seconds: number; rate: number }) {
  const TICK_SECONDS = 1 / 32;
  const { session, sound } = window.warflow;
  if (!session) throw new Error("No match is running");
  const context = new OfflineAudioContext(2, seconds * rate, rate);
  const { soundscape, speakers } = await sound.startIn(context, session, 1);
  const labels = new Set<string>();
  const updateMs: number[] = [];
  let mostVoices = 0;
  const stops = Array.from({ length: seconds / TICK_SECONDS - 1 }, (_, tick) =>
    context.suspend(tick * TICK_SECONDS),
  );
  const rendering = context.startRendering();
  for (const stop of stops) {
    await stop;
    await session.match.advance(1);
    const started = performance.now();
    soundscape.update(TICK_SECONDS, false);
    updateMs.push(performance.now() - started);
    const sounding = soundscape.mixer.voices.filter(({ state }) => state === "sounding");
    for (const { cue } of sounding) labels.add(cue.label);
    mostVoices = Math.max(mostVoices, sounding.length);
    await speakers.clips.whenLoaded();
    await context.resume();
  }
  const buffer = await rendering;
  soundscape.lookAway();
  // As text, which crosses from the page far faster than a list of numbers.
  const channels = [0, 1].map((channel) => {
    const bytes = new Uint8Array(buffer.getChannelData(channel).buffer);
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  });
  return { channels, mostVoices, labels: [...labels], updateMs };
}

export async function record(page: Page, seconds: number): Promise<Recording> {
  const { channels, ...rest } = await page.evaluate(recordInPage, { seconds, rate: RECORDING_RATE });
  const [left, right] = channels.map(
    (text) => new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer),
  );
  return { left, right, ...rest };
}

export function peakOf(samples: Float32Array): number {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** In decibels below full scale. */
export function rmsOf(samples: Float32Array): number {
  return 10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}
