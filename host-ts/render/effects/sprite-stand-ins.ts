// Chooses a sprite of the pack, and its colour, for the absent texture of a particle, a ribbon, a glow or a splat.
// In each list the first pattern that matches the file's name wins.

const KINDS = [
  ["ring", /shockwave|ring|circle|wave|ripple|areaofeffect/],
  ["runes", /rune|aura|glyph|pentagram/],
  ["band", /ribbon|blur|trail|streak/],
  ["zap", /lightning|zap|electr|bolt/],
  ["spark", /star|spark|flare|snow|twinkle|lens/],
  ["orb", /glow|light|orb|sphere|sun|energy|bubble/],
  ["puff", /cloud|smoke|dust|fog|mist|steam|gas/],
  ["fire", /fire|flam|lava|ember|explo/],
  ["drop", /water|drop|blood|splash|rain|foam|gut/],
  ["chunk", /rock|stone|debris|dirt|chunk|shard|ice|crystal|wood|bone/],
  ["leaf", /leaf|leaves|feather|petal/],
  ["skull", /ghost|skull|spirit|soul/],
] as const;

const COLORS = [
  [[1, 0.6, 0.2], /fire|flam|lava|ember|orange/],
  [[1, 0.25, 0.2], /(^|[^a-z])red|red($|[^a-z])|blood(?!white)|gut/],
  [[0.35, 0.55, 1], /blue|zap|lightning|water/],
  [[0.4, 1, 0.35], /green|leaf|leaves/],
  [[1, 0.9, 0.35], /yellow|gold|sun/],
  [[0.75, 0.4, 1], /purple|violet/],
  [[0.7, 0.9, 1], /frost|ice/],
] as const;

/** The pack builds each of these. */
export const SPRITE_KINDS = KINDS.map(([kind]) => kind);

export function spritePath(kind: string): string {
  return `Warflow\\Sprites\\${kind}.blp`;
}

/** Undefined for a name that tells nothing. `color` multiplies the sprite, which is grey. */
export function spriteStandIn(path: string): { path: string; color: readonly number[] } | undefined {
  const name = (path.split(/[\\/]/).pop() ?? "").replace(/\.\w+$/, "").toLowerCase();
  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0];
  const color = COLORS.find(([, pattern]) => pattern.test(name))?.[0] ?? [1, 1, 1];
  return kind && { path: spritePath(kind), color };
}
