import { explode } from "node-pkware/simple";
import { CorruptStream } from "./stream.ts";
import { inflate } from "./zlib.ts";

export const ZLIB = 0x02;
const PKWARE = 0x08;

export function decompressSector(stored: Uint8Array, output: Uint8Array): void {
  if (stored[0] === ZLIB) inflate(stored.subarray(1), output);
  else if (stored[0] === PKWARE) explodeSector(stored.subarray(1), output);
  else throw new CorruptStream(`unknown compression 0x${stored[0].toString(16)}`);
}

export function explodeSector(stored: Uint8Array, output: Uint8Array): void {
  output.set(new Uint8Array(explode(new Uint8Array(stored).buffer)).subarray(0, output.length));
}
