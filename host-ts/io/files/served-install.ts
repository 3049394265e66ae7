// What the local server and the page agree on for `play --data`. Addresses are relative to the page.

/** Gives a `ServedListing` as JSON. */
export const LISTING_ADDRESS = "install/listing.json";
/** Followed by a listed path, with each name in it percent-encoded. Takes a `Range` header. */
export const FILES_ADDRESS = "install/files/";

export interface ServedListing {
  readonly name: string;
  readonly files: readonly (readonly [path: string, size: number])[];
}
