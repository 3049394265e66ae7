// An MPEG audio stream is frames, each with a header of four bytes: 11 set bits, 2 of version, 2 of layer, 1 of
// checksum, 4 of bit rate, 2 of sampling rate and 1 of padding. An ID3v2 tag may come first: "ID3", three bytes, and
// its size in four bytes of seven bits.

const HEADER_BYTES = 4;
const TAG_HEADER_BYTES = 10;
const VERSION_1 = 3;
const LAYER_2 = 2;
const LAYER_3 = 1;
/** By the version's bits. */
const RATES = [[11025, 12000, 8000], [], [22050, 24000, 16000], [44100, 48000, 32000]];
const KILOBITS = {
  layer2: [0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384],
  layer3: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  lowRates: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};
const BYTES_PER_KILOBIT = 125;
const LONG_FRAME = 1152;
const SHORT_FRAME = 576;

interface Frame {
  readonly bytes: number;
  readonly seconds: number;
}

export interface MpegStream {
  /** From the first frame to the end of the last, without the tags and junk that make browsers refuse a file. */
  readonly frames: Uint8Array;
  readonly seconds: number;
}

function frameAt(bytes: Uint8Array, at: number): Frame | undefined {
  if (at + HEADER_BYTES > bytes.length || bytes[at] !== 0xff || bytes[at + 1] < 0xe0) return undefined;
  const version = (bytes[at + 1] >> 3) & 3;
  const layer = (bytes[at + 1] >> 1) & 3;
  const ofVersion1 = layer === LAYER_2 ? KILOBITS.layer2 : KILOBITS.layer3;
  const kilobits = (version === VERSION_1 ? ofVersion1 : KILOBITS.lowRates).at(bytes[at + 2] >> 4);
  const rate = RATES[version].at((bytes[at + 2] >> 2) & 3);
  if (!kilobits || !rate || (layer !== LAYER_2 && layer !== LAYER_3)) return undefined;
  const samples = layer === LAYER_3 && version !== VERSION_1 ? SHORT_FRAME : LONG_FRAME;
  const padding = (bytes[at + 2] >> 1) & 1;
  return {
    bytes: Math.floor((samples * kilobits * BYTES_PER_KILOBIT) / rate) + padding,
    seconds: samples / rate,
  };
}

function tagLength(bytes: Uint8Array): number {
  if (String.fromCharCode(...bytes.subarray(0, 3)) !== "ID3") return 0;
  const size = bytes.subarray(6, TAG_HEADER_BYTES).reduce((sum, byte) => (sum << 7) | (byte & 0x7f), 0);
  return TAG_HEADER_BYTES + size;
}

/** Undefined where no two frames follow one another, since one header turns up in any data by chance. */
export function findMpegStream(bytes: Uint8Array): MpegStream | undefined {
  let start = -1;
  let end = -1;
  let seconds = 0;
  for (let at = tagLength(bytes); at < bytes.length; ) {
    const frame = frameAt(bytes, at);
    if (frame && at + frame.bytes <= bytes.length && (at === end || frameAt(bytes, at + frame.bytes))) {
      if (start < 0) start = at;
      at += frame.bytes;
      end = at;
      seconds += frame.seconds;
    } else at++;
  }
  return start < 0 ? undefined : { frames: bytes.subarray(start, end), seconds };
}
