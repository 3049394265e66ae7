const POLYNOMIAL = 0xedb88320;
const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++)
    remainder = remainder & 1 ? POLYNOMIAL ^ (remainder >>> 1) : remainder >>> 1;
  return remainder;
});

/** The CRC-32 of zlib and PNG. `before` is that of the bytes that came first. */
export function crc32(bytes: Uint8Array, before = 0): number {
  let sum = ~before;
  for (let index = 0; index < bytes.length; index++) sum = TABLE[(sum ^ bytes[index]) & 0xff] ^ (sum >>> 8);
  return ~sum >>> 0;
}

/** FNV-1a. `before` is that of the bytes that came first. */
export function fnvOfBytes(bytes: Uint8Array, before = FNV_BASIS): number {
  let sum = before;
  for (let index = 0; index < bytes.length; index++) sum = Math.imul(sum ^ bytes[index], FNV_PRIME);
  return sum >>> 0;
}

/** FNV-1a, over UTF-16 code units. */
export function fnvOfText(text: string): number {
  let sum = FNV_BASIS;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), FNV_PRIME);
  return sum >>> 0;
}
