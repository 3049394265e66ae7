/** Where a file of the first kind is absent, the game or the pack has one of the others under the same stem. */
const CONVERTED_EXTENSIONS = new Map([
  [".tga", [".blp", ".dds"]],
  [".blp", [".dds"]],
  [".dds", [".blp"]],
  [".tif", [".dds"]],
  [".mdl", [".mdx"]],
]);

const ICON_NAME = /(?:^|[\\/])(?:DIS)?(?:PAS|ATC)?BTN_?([^\\/]+)\.\w{3}$/i;

/** Tables write `_` or nothing where an object has no such asset. */
export function namesNoAsset(name: string | undefined): boolean {
  const trimmed = name?.trim() ?? "";
  return trimmed === "" || trimmed === "_";
}

/** The paths that an authored name may stand for, the exact one first. */
export function assetPaths(name: string): string[] {
  const exact = name.trim();
  const dot = exact.lastIndexOf(".");
  const others = dot < 0 ? undefined : CONVERTED_EXTENSIONS.get(exact.slice(dot).toLowerCase());
  return [exact, ...(others ?? []).map((extension) => exact.slice(0, dot) + extension)];
}

/** "Heal" for BTNHeal.blp. Undefined for a file that is not named as a button's icon. One that is has a stand-in. */
export function iconStem(path: string): string | undefined {
  return ICON_NAME.exec(path.trim())?.[1];
}
