// What a model of scenery is, by its name. Names run words together, so a word is matched anywhere, and a short one can
// land inside another: "corn" in Corner, "tree" in StreetSign. But the last word says what a thing is. So the match
// that ends furthest right wins, and of two that end together, the longer.

/** By the pack's kind of scenery. */
const FOLIAGE_WORDS = {
  parkTree: "tree trees oak willow birch canopy sapling",
  pine: "pine spruce conifer",
  palm: "palm",
  bush: "bush hedge shrub",
  fern: "fern plant foliage leaves herb weed hops",
  grass: "grass tuft",
  flowers: "flower blossom tulip rose lily",
  reeds: "reed rush cattail bamboo",
  wheat: "wheat crop",
  corn: "corn",
  vines: "vine ivy",
  thorns: "thorn bramble",
  seaweed: "seaweed kelp",
} as const;

const OTHER_WORDS = {
  unseen: "blocker blank invisible",
  rock: "rock stone boulder outcrop cliff chunk",
  spires: "spire",
  scree: "collapse slide",
  caveMouth: "cave",
  crystals: "crystal",
  iceBlock: "iceblock iceberg glacier",
  toadstools: "shroom",
  lilyPads: "lilypad lillypad",
  hollowStump: "stump trunk",
  fallenLog: "log",
  rubble: "ruin ruined rubble debris trash junk destroyed",
  wall: "wall corner",
  arch: "arch archway",
  column: "column pillar",
  obelisk: "obelisk obilisk",
  knightStatue: "statue",
  brokenFloor: "floor ramp stair tile",
  logBridge: "bridge",
  gate: "gate door",
  cottage: "house building hut barn farm inn shop tavern",
  roundHouse: "dome",
  tower: "tower",
  fountain: "fountain",
  waterfall: "waterfall",
  shortFence: "fence",
  signpost: "sign post herbalism",
  banner: "banner flag shield",
  streetLamp: "lamp lantern",
  torch: "torch",
  brazier: "brazier",
  fire: "fire flame",
  lightning: "storm lightning",
  rune: "rune",
  crates: "crate box chest",
  barrel: "barrel",
  table: "table bench chair",
  hayCart: "cart wagon",
  rowboat: "boat ship",
  grave: "grave tomb gravestone tombstone",
  ribs: "bone skull corpse",
} as const;

type Kind = keyof typeof FOLIAGE_WORDS | keyof typeof OTHER_WORDS;

const WORDS: Readonly<Record<Kind, string>> = { ...FOLIAGE_WORDS, ...OTHER_WORDS };
export const STAND_IN_KINDS = Object.keys(WORDS) as Kind[];
const KIND_OF_WORD = new Map(
  STAND_IN_KINDS.flatMap((kind) => WORDS[kind].split(" ").map((word) => [word, kind])),
);

/** For a name that says nothing, by the folder that it is in. */
const KIND_OF_FOLDER = new Map<string, Kind>([
  ["plants", "bush"],
  ["rocks", "rock"],
  ["water", "lilyPads"],
  ["props", "crates"],
]);

/** `name` is in lower case. */
function headOf(name: string): Kind | undefined {
  let head = { end: 0, length: 0, kind: undefined as Kind | undefined };
  for (const [word, kind] of KIND_OF_WORD) {
    const start = name.lastIndexOf(word);
    const { length } = word;
    const end = start + length;
    if (start >= 0 && (end > head.end || (end === head.end && length > head.length)))
      head = { end, length, kind };
  }
  return head.kind;
}

export function isNamedAsFoliage(path: string): boolean {
  const head = headOf(path.replace(/^.*[\\/]/, "").toLowerCase());
  return head !== undefined && head in FOLIAGE_WORDS;
}

export function standInPath(kind: Kind): string {
  return `Warflow\\Scenery\\${kind}.mdx`;
}

/** For any model in the game's folder of doodads. Folders and words are in lower case. */
export function sceneryStandIn(name: {
  folders: readonly string[];
  words: readonly string[];
}): string | undefined {
  if (name.folders[0] !== "doodads") return undefined;
  const [ofFolder] = name.folders.flatMap((folder) => KIND_OF_FOLDER.get(folder) ?? []);
  return standInPath(headOf(name.words.join("")) ?? ofFolder ?? "rubble");
}
