// Random contents for each map format. A field that a version lacks takes the value that readers give it.
import fc from "fast-check";

export const record = (fields) => fc.record(fields, { noNullPrototype: true });
export const bytes = (length, max) => fc.uint8Array({ minLength: length, maxLength: length, max });

const few = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const only = (isStored, value, otherwise) => (isStored ? value : fc.constant(otherwise));
const each = (names, value) => Object.fromEntries(names.split(" ").map((name) => [name, value]));

const int = fc.integer();
const uint = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const byte = fc.nat(255);
const real = fc.integer({ min: -(2 ** 20), max: 2 ** 20 }).map((value) => value / 8);
const text = fc.constantFrom("", "a", "Two words", "Line\r\nbreak", "|cffffcc00Größe|r", "Игрок", "地图 🌲");
const id = fc.constantFrom("hfoo", "LTlt", "h000", "YYU:", "sloc");
const idOrNone = fc.oneof(id, fc.constant(""));
const letter = fc.constantFrom("L", "Z");
const color = exactly(4, byte);
const weighted = record({ typeId: idOrNone, chance: int });
const itemSets = few(few(weighted));
const fog = record({ style: int, ...each("start end density", real), color });

export function mapInfo(version) {
  const screen = record({ model: only(version >= 20, text, ""), ...each("text title subtitle", text) });
  const player = record({
    ...each("id controller race", int),
    fixedStart: fc.boolean(),
    name: text,
    ...each("startX startY", real),
    ...each("allyLowPriority allyHighPriority", uint),
    ...each("enemyLowPriority enemyHighPriority", only(version >= 31, uint, 0)),
  });
  const unitTable = few(int).chain((columns) =>
    record({
      id: int,
      name: text,
      columns: fc.constant(columns),
      rows: few(record({ chance: int, typeIds: exactly(columns.length, idOrNone) })),
    }),
  );
  return record({
    version: fc.constant(version),
    ...each("saveCount editorVersion flags", uint),
    gameVersion: only(version >= 27, exactly(4, uint), []),
    ...each("name author description suggestedPlayers", text),
    cameraBounds: exactly(8, real),
    margins: record(each("left right bottom top", int)),
    ...each("playableWidth playableHeight loadingBackground gameDataSet", int),
    tileset: letter,
    ...each("loadingScreen prologue", screen),
    fog: only(version >= 19, fog, { style: 0, start: 0, end: 0, density: 0, color: [0, 0, 0, 0] }),
    weatherId: only(version >= 21, idOrNone, ""),
    soundEnvironment: only(version >= 22, text, ""),
    lightTileset: only(version >= 23, letter, ""),
    waterTint: only(version >= 25, color, [255, 255, 255, 255]),
    scriptLanguage: only(version >= 26, fc.constantFrom("jass", "lua"), "jass"),
    graphicsModes: only(version >= 29, uint, 0),
    gameDataVersion: only(version >= 30, uint, version === 18 ? 0 : 1),
    zoom: record({
      ...each("initial farthest", only(version >= 32, uint, 0)),
      nearest: only(version >= 33, uint, 0),
    }),
    players: few(player),
    forces: few(record({ flags: uint, players: uint, name: text })),
    upgrades: few(record({ players: uint, upgradeId: id, level: int, availability: int })),
    bannedTech: few(record({ players: uint, typeId: id })),
    randomUnitTables: few(unitTable),
    randomItemTables: only(version >= 24, few(record({ id: int, name: text, sets: itemSets })), []),
  });
}

export function terrain(version) {
  const side = fc.integer({ min: 2, max: 5 });
  return fc.tuple(side, side).chain(([width, height]) => {
    const points = width * height;
    const quarters = (most) =>
      exactly(points, fc.integer({ min: -most, max: most })).map((all) =>
        Float32Array.from(all, (one) => one / 4),
      );
    return record({
      version: fc.constant(version),
      tileset: letter,
      customTileset: fc.boolean(),
      ...each("groundTiles cliffTiles", few(id)),
      width: fc.constant(width),
      height: fc.constant(height),
      ...each("originX originY", real),
      heights: quarters(16000),
      waterHeights: quarters(8191),
      groundTexture: bytes(points, version >= 12 ? 63 : 15),
      ...each("groundVariation flags", bytes(points, 31)),
      ...each("cliffTexture cliffLevel", bytes(points, 15)),
      cliffVariation: bytes(points, 7),
    });
  });
}

function placed(format, fields) {
  const common = {
    typeId: id,
    skinId: id,
    variation: uint,
    ...each("x y z angle", real),
    scale: exactly(3, real),
  };
  const one = record({ ...common, flags: fc.nat(7), ...fields });
  // With no record there is nothing to tell skins by.
  return few(
    one.map((value) => (format.hasSkins ? value : { ...value, skinId: value.typeId })),
    1,
  );
}

export function doodadFile(format) {
  return record({
    format: fc.constant(format),
    doodads: placed(format, {
      life: byte,
      itemTable: only(format.version >= 8, int, -1),
      itemSets: only(format.version >= 8, itemSets, []),
      editorId: int,
    }),
    terrainDoodads: few(record({ typeId: id, variation: uint, tileX: int, tileY: int })),
  });
}

export function unitFile(format) {
  const kind = fc.constant;
  const units = placed(format, {
    ...each("owner life mana gold heroLevel", int),
    itemTable: only(format.subversion >= 11, int, -1),
    itemSets,
    acquisition: real,
    ...each("strength agility intelligence", only(format.subversion >= 10, int, 0)),
    inventory: few(record({ slot: int, typeId: id })),
    abilities: few(record({ typeId: id, autocast: fc.boolean(), level: int })),
    random: fc.oneof(
      record({ kind: kind("none") }),
      record({ kind: kind("level"), level: fc.integer({ min: -1, max: 100 }), itemClass: byte }),
      record({ kind: kind("table"), table: int, column: int }),
      record({ kind: kind("list"), types: few(weighted) }),
    ),
    ...each("color wayGateRegion editorId", only(format.subversion >= 8, int, -1)),
  });
  return record({ format: fc.constant(format), units });
}

export const regions = few(
  record({
    ...each("minX minY maxX maxY", real),
    ...each("name ambientSound", text),
    editorId: int,
    weatherId: idOrNone,
    color,
  }),
);

export const minimapIcons = few(record({ ...each("kind x y", int), color }));

export function cameras(hasLocalAngles) {
  return few(
    record({
      ...each("targetX targetY heightOffset rotation angleOfAttack", real),
      ...each("distance roll fieldOfView farClip nearClip", real),
      ...each("localPitch localYaw localRoll", only(hasLocalAngles, real, 0)),
      name: text.filter((name) => name !== ""),
    }),
  );
}

export function sounds(version) {
  return few(
    record({
      ...each("name path environment", text),
      flags: uint,
      ...each("fadeIn fadeOut volume priority channel", int),
      ...each(
        "pitch pitchVariance minDistance maxDistance cutoffDistance",
        fc.option(real, { nil: undefined }),
      ),
      label: only(version >= 2, text, ""),
    }),
  );
}

export function campaignInfo(version) {
  return record({
    version: fc.constant(version),
    ...each("saveCount editorVersion flags", uint),
    ...each("name difficulty author description backgroundModel previewImage ambientSoundPath", text),
    ...each("background ambientSound interfaceRace", int),
    fog,
    backgroundEdition: only(version >= 2, int, 0),
    chapters: few(record({ visibleAtStart: fc.boolean(), ...each("heading title mapPath", text) })),
    mapPaths: few(text),
  });
}
