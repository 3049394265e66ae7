import { InputError } from "../io/bytes/input-error.ts";
import { MEBIBYTE } from "../io/bytes/size-limit.ts";
import type { FileSystem } from "../io/files/file-system.ts";
import { readSound } from "../io/sound/read-sound.ts";
import { checkLength } from "../io/sound/samples.ts";
import { readSoundFile } from "../io/sound/sound-files.ts";
import { PLACEHOLDER_FILE } from "../ui/sound/cues.ts";
import type { Clip } from "../ui/sound/voice.ts";

/** Beyond this, what has gone unheard longest is let go and read again when it is next wanted. */
const KEPT_BYTES = 128 * MEBIBYTE;
/** What was asked for this lately is in use, however large. */
const IN_USE_SECONDS = 5;

export interface BufferClip extends Clip {
  readonly buffer: AudioBuffer;
}

interface Entry {
  clip?: BufferClip;
  askedAt: number;
}

function bytesOf({ clip }: Entry): number {
  return clip ? clip.buffer.length * clip.buffer.numberOfChannels * Float32Array.BYTES_PER_ELEMENT : 0;
}

/** Reads and decodes each file when it is first asked for. One that is missing or broken warns once. */
export class Clips {
  private readonly entries = new Map<string, Entry>();
  private readonly loads = new Set<Promise<void>>();
  private readonly broken = new Set<string>();

  constructor(
    private readonly context: BaseAudioContext,
    private readonly files: FileSystem,
  ) {}

  get(file: string): BufferClip | undefined {
    const entry = this.entries.get(file) ?? this.begin(file);
    entry.askedAt = this.context.currentTime;
    return entry.clip;
  }

  async whenLoaded(): Promise<void> {
    await Promise.all(this.loads);
  }

  private begin(file: string): Entry {
    const entry: Entry = { askedAt: 0 };
    const load = this.load(file).then((clip) => {
      entry.clip = clip;
      this.loads.delete(load);
      this.trim();
    });
    this.entries.set(file, entry);
    this.loads.add(load);
    return entry;
  }

  private async load(file: string): Promise<BufferClip> {
    const own = await this.bufferOrWarn(file);
    const buffer = own ?? (await this.bufferOrWarn(PLACEHOLDER_FILE)) ?? this.silence();
    return { buffer, seconds: buffer.duration, isPlaceholder: !own || file === PLACEHOLDER_FILE };
  }

  private async bufferOrWarn(file: string): Promise<AudioBuffer | undefined> {
    if (this.broken.has(file.toLowerCase())) return undefined;
    try {
      const { path, bytes } = await readSoundFile(this.files, file);
      return await this.decode(bytes, path);
    } catch (error) {
      // A download may fail too, and no sound is worth stopping the match for.
      const message = error instanceof InputError ? error.message : `${file}: ${String(error)}`;
      if (!this.broken.has(file.toLowerCase())) this.files.warn(message);
      this.broken.add(file.toLowerCase());
      return undefined;
    }
  }

  private async decode(bytes: Uint8Array, path: string): Promise<AudioBuffer> {
    const sound = readSound(bytes, path);
    if ("format" in sound) {
      // Decoding takes the bytes away, and they may be a view of the whole map.
      const buffer = await this.context.decodeAudioData(sound.bytes.slice().buffer).catch(() => {
        throw new InputError(path, `the browser cannot decode this ${sound.format} file`);
      });
      checkLength(path, buffer.duration);
      return buffer;
    }
    const { channels, rate } = sound;
    // Maps import an empty file to silence one of the game's.
    if (channels[0].length === 0) return this.silence();
    const buffer = this.context.createBuffer(channels.length, channels[0].length, rate);
    for (const [index, channel] of channels.entries()) buffer.copyToChannel(channel, index);
    return buffer;
  }

  private silence(): AudioBuffer {
    return this.context.createBuffer(1, 1, this.context.sampleRate);
  }

  private trim(): void {
    const oldestFirst = [...this.entries].sort(([, one], [, other]) => one.askedAt - other.askedAt);
    let excess = oldestFirst.reduce((sum, [, entry]) => sum + bytesOf(entry), -KEPT_BYTES);
    for (const [file, entry] of oldestFirst) {
      if (excess <= 0 || this.context.currentTime - entry.askedAt < IN_USE_SECONDS) return;
      excess -= bytesOf(entry);
      this.entries.delete(file);
    }
  }
}
