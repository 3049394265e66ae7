import { vec3 } from "gl-matrix";
import { generateMDX, type model as Mdx } from "war3-model";
import { BONE_FLAG, modelOf, rounded } from "../formats/mdx-parts.ts";
import { NONE } from "../formats/mdx-tracks.ts";
import type { Facet } from "./facets.ts";

const CLIFF_TEXTURE_ID = 11;
const WRAPS_ACROSS = 1;

function normalOf([first, second, third]: Facet): number[] {
  const [along, across] = [second, third].map(({ at }) => vec3.subtract([0, 0, 0], at, first.at));
  return [...vec3.normalize([0, 0, 0], vec3.cross([0, 0, 0], along, across))];
}

/** Flat-shaded, and moved so that its south-east corner is the origin, as the stock models are. */
export function writeCliff(name: string, facets: readonly Facet[]): Uint8Array {
  const vertices = facets.flat();
  const [xs, ys, zs] = [0, 1, 2].map((axis) => vertices.map(({ at }) => at[axis]));
  const [east, south] = [Math.max(...xs), Math.min(...ys)];
  const low = Float32Array.of(Math.min(...xs) - east, 0, Math.min(...zs));
  const high = Float32Array.of(0, Math.max(...ys) - south, Math.max(...zs));
  const extent = { MinimumExtent: low, MaximumExtent: high, BoundsRadius: vec3.distance(low, high) / 2 };
  const positions = vertices.flatMap(({ at: [x, y, z] }) => [x - east, y - south, z]);
  const normals = facets.map(normalOf).flatMap((normal) => [...normal, ...normal, ...normal]);
  const coordinates = vertices.flatMap(({ u, v }) => [u, v]);
  const bone: Mdx.Bone = {
    Name: name,
    ObjectId: 0,
    Parent: NONE,
    PivotPoint: new Float32Array(3),
    Flags: BONE_FLAG,
    GeosetId: NONE,
    GeosetAnimId: NONE,
  };
  const geoset: Mdx.Geoset = {
    Vertices: rounded(positions, 2),
    Normals: rounded(normals, 32),
    TVertices: [rounded(coordinates, 256)],
    VertexGroup: new Uint8Array(vertices.length),
    Faces: Uint16Array.from(vertices.keys()),
    Groups: [[0]],
    TotalGroupsCount: 1,
    ...extent,
    Anims: [],
    MaterialID: 0,
    SelectionGroup: 0,
    Unselectable: false,
  };
  const layer = { TextureID: 0, FilterMode: 0, Shading: 0, CoordId: 0, TVertexAnimId: NONE, Alpha: 1 };
  const model = modelOf({
    Info: { Name: name, BlendTime: 0, ...extent },
    Textures: [{ Image: "", ReplaceableId: CLIFF_TEXTURE_ID, Flags: WRAPS_ACROSS }],
    Materials: [{ Layers: [layer] }],
    Geosets: [geoset],
    Bones: [bone],
  });
  return new Uint8Array(generateMDX(model));
}
