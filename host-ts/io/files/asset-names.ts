/** Where a file of the first kind is absent, the game ships one of the second under the same stem. */
const CONVERTED_EXTENSIONS = new Map([
  [".tga", ".blp"],
  [".blp", ".dds"],
  [".tif", ".dds"],
  [".mdl", ".mdx"],
]);

/** Tables write `_` or nothing where an object has no such asset. */
export function namesNoAsset(name: string | undefined): boolean {
  const trimmed = name?.trim() ?? "";
  return trimmed === "" || trimmed === "_";
}

/** The paths that an authored name may stand for, the exact one first. */
export function assetPaths(name: string): string[] {
  const exact = name.trim();
  const paths = [exact];
  const dot = exact.lastIndexOf(".");
  if (dot < 0) return paths;
  let extension = CONVERTED_EXTENSIONS.get(exact.slice(dot).toLowerCase());
  for (; extension; extension = CONVERTED_EXTENSIONS.get(extension)) {
    paths.push(exact.slice(0, dot) + extension);
  }
  return paths;
}
