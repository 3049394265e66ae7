// A model that is a chart of what emitters can do, in front of an unlit backdrop that faces +x. Nothing in it is random.
import { CHART_MIDDLE, chartFiles } from "./layer-chart.ts";

const [STRIPES, DISC, CORNERS] = [0, 1, 2];
const COLUMNS = 5;
const SPACING = 54;
const SLIDE = "Translation 2 { Linear, 0: { 0, -20, 0 }, 1000: { 0, 20, 0 }, }";
const WHITE = "Color { 1, 1, 1 },";

function spray({ texture = DISC, filter = "Blend", rate = 0.5, speed = 0, gravity = 0, cells = 1, ...rest }) {
  const { colors = WHITE.repeat(3), sizes = "20, 20, 20", parts = "Head,", more = "" } = rest;
  const runs = ["LifeSpan", "Decay", "Tail", "TailDecay"].map(
    (run) => `${run}UVAnim { 0, ${cells ** 2 - 1}, 1 },`,
  );
  return `ParticleEmitter2 "Spray" { ObjectId #, Unshaded, ${filter}, ${parts} ${more} TextureID ${texture},
    static EmissionRate ${rate}, static Speed ${speed}, static Gravity ${gravity}, LifeSpan 1, Time 0.99, TailLength 1,
    Rows ${cells}, Columns ${cells}, SegmentColor { ${colors} }, Alpha { 255, 255, 255 }, ParticleScaling { ${sizes} },
    ${runs.join(" ")} }`;
}

const STREAM = { rate: 2, speed: 30, sizes: "5, 5, 5" };
/** Row by row. */
const EMITTERS = [
  ...["Blend", "Additive", "Modulate", "Modulate2x", "AlphaKey"].map((filter) => spray({ filter })),

  spray({ ...STREAM, texture: CORNERS, cells: 2 }),
  spray({ ...STREAM, sizes: "2, 12, 12", colors: `${WHITE} Color { 0, 0, 1 }, Color { 0, 0, 1 },` }),
  spray({ ...STREAM, speed: 0, gravity: 60 }),
  spray({ texture: CORNERS, speed: 30, sizes: "8, 8, 8", parts: "Tail," }),
  spray({ texture: CORNERS, more: "XYQuad," }),

  spray({ ...STREAM, more: SLIDE }),
  spray({ ...STREAM, more: `ModelSpace, ${SLIDE}` }),
  spray({ more: "ReplaceableId 2," }),
  spray({ texture: CORNERS }),
  `RibbonEmitter "Ribbon" { ObjectId #, static HeightAbove 8, static HeightBelow 8, static Alpha 1, static ${WHITE}
    EmissionRate 30, LifeSpan 0.6, Rows 1, Columns 1, MaterialID 1,
    Translation 2 { Linear, 0: { 0, 0, -30 }, 1000: { 0, 0, 30 }, } }`,
];

/** The model and its textures, as a file input takes them. Its Stand takes a second. */
export function particleChartFiles() {
  const middle = CHART_MIDDLE[2];
  const places = EMITTERS.map((_, index) => [
    20,
    ((index % COLUMNS) - 2) * SPACING,
    middle + (1 - Math.floor(index / COLUMNS)) * SPACING,
  ]);
  const material = (texture) =>
    `Material { Layer { FilterMode None, Unshaded, Unfogged, TwoSided, static TextureID ${texture}, } }`;
  const text = `Version { FormatVersion 800, }
    Model "Particles" { }
    Sequences 1 { Anim "Stand" { Interval { 0, 1000 }, } }
    Textures 3 { ${["stripes", "disc", "corners"].map((name) => `Bitmap { Image "${name}.tga", }`).join(" ")} }
    Materials 2 { ${material(STRIPES)} ${material(CORNERS)} }
    Geoset {
      Vertices 4 { { 0, -190, 390 }, { 0, 190, 390 }, { 0, -190, 10 }, { 0, 190, 10 }, }
      Normals 4 { ${"{ 1, 0, 0 }, ".repeat(4)} }
      TVertices 4 { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 }, }
      VertexGroup { 0, 0, 0, 0, }
      Faces 1 6 { Triangles { { 0, 2, 1, 1, 2, 3 }, } }
      Groups 1 1 { Matrices { 0 }, }
      MaterialID 0,
    }
    Bone "Backdrop" { ObjectId 0, }
    ${EMITTERS.map((emitter, index) => emitter.replace("#", index + 1)).join("\n")}
    PivotPoints ${places.length + 1} { { 0, 0, 0 }, ${places.map((place) => `{ ${place} },`).join(" ")} }`;
  const textures = chartFiles().filter(({ name }) => name.endsWith(".tga"));
  return [{ name: "particles.mdl", mimeType: "text/plain", buffer: Buffer.from(text) }, ...textures];
}
