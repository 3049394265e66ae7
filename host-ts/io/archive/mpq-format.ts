// The numbers that the MPQ reader and writer share. Everything is little-endian.

/** "MPQ\x1a" */
export const HEADER_MAGIC = 0x1a51504d;
/** A header lies at a multiple of this, so that a map header or a program can come first. */
export const HEADER_ALIGNMENT = 512;
export const CLASSIC_HEADER_BYTES = 32;
/** A sector holds this many bytes, shifted left by the header's sector shift. */
export const SMALLEST_SECTOR_BYTES = 512;

/**
 * Both tables have entries of four words.
 * Hash table: check A, check B, locale (16 bits) and platform (8 bits), block index.
 * Block table: offset from the header, stored size, unpacked size, flags.
 */
export const ENTRY_WORDS = 4;
export const ENTRY_BYTES = 16;
/** As a block index: this slot was never used, so a search ends here. */
export const FREE_SLOT = 0xffffffff;

/** Sectors are PKWARE streams, with no compression byte. */
export const BLOCK_IMPLODED = 0x00000100;
/** Sectors start with a byte that says how they are compressed. */
export const BLOCK_COMPRESSED = 0x00000200;
export const BLOCK_ENCRYPTED = 0x00010000;
/** The key also depends on the member's offset and size. */
export const BLOCK_FIX_KEY = 0x00020000;
export const BLOCK_SINGLE_UNIT = 0x01000000;
export const BLOCK_SECTOR_CHECKSUMS = 0x04000000;
export const BLOCK_EXISTS = 0x80000000;

export const LISTFILE = "(listfile)";
