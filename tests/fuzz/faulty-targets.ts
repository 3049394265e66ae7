// Readers with one fault each, which shows on any file but the seed.
import { InputError } from "../../host-ts/io/bytes/input-error.ts";

const seed = { name: "seed.bin", bytes: Uint8Array.from({ length: 200 }, (_, index) => index) };
const kept = [];

function target(format, onMutant) {
  return {
    format,
    seeds: () => [seed],
    parse: (bytes, file) => (bytes === seed.bytes ? undefined : onMutant(file)),
  };
}

function refuse(file) {
  throw new InputError(file, "refused");
}

export const targets = [
  target("refuses", refuse),
  target("throws", async () => new DataView(new ArrayBuffer(0)).getUint8(0)),
  target("spins", () => {
    for (;;);
  }),
  target("waits", () => new Promise(() => {})),
  target("reserves", () => kept.push(new Uint8Array(1.5e9))),
  target("grows", () => {
    for (;;) kept.push(new Uint8Array(1e7).fill(1));
  }),
  target("exits", () => process.exit(7)),
  { format: "refuses-its-seed", seeds: () => [seed], parse: (_bytes, file) => refuse(file) },
];
