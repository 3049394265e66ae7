// A model that is a chart of what layers and nodes can do: squares in front of a backdrop, all facing +x.
// All is unlit and unfogged, so that its picture owes nothing to the terrain or the daylight.

const SIDE = 16;
const [STRIPES, DISC, TEAM_COLOR, TEAM_GLOW, CORNERS] = [0, 1, 2, 3, 4];
const FILTERS = ["None", "Transparent", "Blend", "Additive", "AddAlpha", "Modulate", "Modulate2x"];
const COLUMNS = FILTERS.length;
const SPACING = 40;
export const CHART_MIDDLE = [0, 0, 200];

function tga(name, colorAt) {
  const header = [0, 0, 2, ...Array(9).fill(0), SIDE, 0, SIDE, 0, 32, 0x28];
  const pixels = Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [red, green, blue, alpha] = colorAt(
      ((at % SIDE) + 0.5) / SIDE,
      (Math.floor(at / SIDE) + 0.5) / SIDE,
    );
    return [blue, green, red, alpha].map((part) => Math.min(Math.max(part, 0), 1) * 255);
  });
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from([...header, ...pixels.flat()]) };
}

const layer = (filter, texture, more = "") =>
  `Layer { FilterMode ${filter}, Unshaded, Unfogged, ${texture === undefined ? "" : `static TextureID ${texture},`} ${more} }`;
const track = (name, kind, keys, isGlobal = false) =>
  `${name} ${Object.keys(keys).length} { ${kind}, ${isGlobal ? "GlobalSeqId 0," : ""} ${Object.entries(keys)
    .map(([frame, value]) => `${frame}: ${value},`)
    .join(" ")} }`;
const turn = (axis, degrees) => {
  const half = (degrees * Math.PI) / 360;
  return `{ ${[0, 1, 2].map((part) => (part === axis ? Math.sin(half).toFixed(5) : 0))}, ${Math.cos(half).toFixed(5)} }`;
};
const turned = (axis, degrees) => track("Rotation", "Linear", { 0: turn(axis, degrees) });

const TEXTURE_ANIMATIONS = [
  track("Translation", "Linear", { 0: "{ 0, 0, 0 }", 4000: "{ 0.4, 0, 0 }" }, true),
  track("Rotation", "Linear", { 0: turn(2, 0), 1000: turn(2, 90) }),
  track("Scaling", "Linear", { 0: "{ 1, 1, 1 }", 1000: "{ 3, 3, 1 }" }),
];
const plain = [layer("None", CORNERS)];

/** Row by row. `parent` and `own` are the fields of a square's two bones. */
const SQUARES = [
  ...FILTERS.map((filter) => ({ layers: [layer(filter, DISC)] })),

  { layers: [layer("None", TEAM_COLOR)] },
  { layers: [layer("None", TEAM_COLOR), layer("Blend", DISC)] },
  { layers: [layer("Additive", TEAM_GLOW)] },
  { layers: [layer("None", CORNERS, "static Alpha 0.5,")] },
  { layers: [layer("Blend", CORNERS, track("Alpha", "DontInterp", { 0: 1, 2000: 0.3 }, true))] },
  {
    layers: [layer("None", CORNERS, "NoDepthTest,")],
    own: track("Translation", "Linear", { 0: "{ -60, 0, 0 }" }),
  },
  { layers: [layer("None", CORNERS, "TwoSided,")], own: turned(2, 180) },

  ...TEXTURE_ANIMATIONS.map((_, index) => ({ layers: [layer("None", CORNERS, `TVertexAnimId ${index},`)] })),
  { layers: [layer("None", undefined, track("TextureID", "DontInterp", { 0: CORNERS, 2000: DISC }, true))] },
  { layers: [layer("None", CORNERS, "SphereEnvMap,")] },
  { layers: plain, parent: track("Rotation", "Linear", { 0: turn(0, 0), 4000: turn(0, 72) }, true) },
  { layers: plain, own: turned(2, 180) },

  { layers: plain },
  { layers: plain, parent: turned(2, 70) },
  { layers: plain, parent: turned(2, 70), own: "Billboarded," },
  { layers: plain, parent: "Billboarded,", own: turned(0, 45) },
  { layers: plain, parent: turned(2, 70), own: "BillboardedLockZ," },
  { layers: plain, parent: turned(1, 60), own: "BillboardedLockZ," },
  { layers: plain, parent: turned(1, 60), own: "BillboardedLockY," },
].map((square, index) => ({
  ...square,
  reach: 16,
  place: [
    20,
    ((index % COLUMNS) - 3) * SPACING,
    CHART_MIDDLE[2] + (1.5 - Math.floor(index / COLUMNS)) * SPACING,
  ],
}));
const BACKDROP = { layers: [layer("None", STRIPES)], reach: 190, place: CHART_MIDDLE };

function geoset({ place: [x, y, z], reach }, index) {
  const corners = [0, 1, 2, 3].map((corner) => [corner & 1, corner >> 1]);
  const each = (describe) => corners.map((corner) => `{ ${describe(corner)} },`).join(" ");
  return `Geoset {
    Vertices 4 { ${each(([u, v]) => [x, y + (2 * u - 1) * reach, z + (1 - 2 * v) * reach])} }
    Normals 4 { ${each(([u, v]) => [1, 0.5 - u, v - 0.5])} }
    TVertices 4 { ${each((corner) => corner)} }
    VertexGroup { 0, 0, 0, 0, }
    Faces 1 6 { Triangles { { 0, 2, 1, 1, 2, 3 }, } }
    Groups 1 1 { Matrices { ${2 * index + 1} }, }
    MaterialID ${index},
  }`;
}

/** The model and its textures, as a file input takes them. Its Stand takes a second, and its global sequence four. */
export function chartFiles() {
  const squares = [BACKDROP, ...SQUARES];
  const image = (name) => `Bitmap { Image "${name}.tga", WrapWidth, WrapHeight, }`;
  const replaceable = (id) => `Bitmap { Image "", ReplaceableId ${id}, }`;
  const bones = squares.map(
    ({ parent = "", own = "" }, index) => `Bone "Parent" { ObjectId ${2 * index}, ${parent} }
      Bone "Own" { ObjectId ${2 * index + 1}, Parent ${2 * index}, ${own} }`,
  );
  const text = `Version { FormatVersion 800, }
    Model "Chart" { }
    Sequences 1 { Anim "Stand" { Interval { 0, 1000 }, } }
    GlobalSequences 1 { Duration 4000, }
    Textures 5 { ${image("stripes")} ${image("disc")} ${replaceable(1)} ${replaceable(2)} ${image("corners")} }
    Materials ${squares.length} { ${squares.map(({ layers }) => `Material { ${layers.join(" ")} }`).join("\n")} }
    TextureAnims 3 { ${TEXTURE_ANIMATIONS.map((tracks) => `TVertexAnim { ${tracks} }`).join("\n")} }
    ${squares.map(geoset).join("\n")}
    ${bones.join("\n")}
    PivotPoints ${2 * squares.length} { ${squares.map(({ place }) => `{ ${place} }, { ${place} },`).join("\n")} }`;
  return [
    { name: "chart.mdl", mimeType: "text/plain", buffer: Buffer.from(text) },
    tga("stripes.tga", (u) => ((u * SIDE) % 2 < 1 ? [0.2, 0.25, 0.3, 1] : [0.55, 0.55, 0.5, 1])),
    tga("disc.tga", (u, v) => [0.9, 0.6, 0.2, 1.4 - 2.8 * Math.hypot(u - 0.5, v - 0.5)]),
    tga("corners.tga", (u, v) => [
      Number(u < 0.5),
      Number(v < 0.5),
      Number(u < 0.5 === v < 0.5 || u > 0.5),
      1,
    ]),
  ];
}
