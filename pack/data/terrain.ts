import { CLIFF_TILES, GROUND_TILES, WATERS } from "../catalog.ts";
import { traitsOf } from "../ground/looks.ts";
import { type Row, writeSlk } from "./write-slk.ts";

export function buildTerrainTables(): [string, Uint8Array][] {
  const ground = GROUND_TILES.map(({ id, name, texture, look }) => {
    const [dir, file] = folderAndStem(texture);
    return { tileID: id, dir, file, name, walkable: 1, buildable: 1, ...traitsOf(look) };
  });
  const cliffs = CLIFF_TILES.map(({ id, name, texture, groundTile, upperTile, style }) => {
    const [texDir, texFile] = folderAndStem(texture);
    return {
      cliffID: id,
      cliffModelDir: style.folder,
      rampModelDir: style.rampFolder,
      texDir,
      texFile,
      name,
      groundTile,
      upperTile,
    };
  });
  const waters = WATERS.map(({ tileset, height, shallowColor, deepColor, foamColor, thickness, glow }) => ({
    waterID: `${tileset}Sha`,
    height,
    ...colorCells("Smax", shallowColor),
    ...colorCells("Dmax", deepColor),
    ...colorCells("Foam", foamColor),
    thickness,
    glow,
  }));
  return [
    ["TerrainArt\\Terrain.slk", writeSlk("tileID", ground)],
    ["TerrainArt\\CliffTypes.slk", writeSlk("cliffID", cliffs)],
    ["TerrainArt\\Water.slk", writeSlk("waterID", waters)],
  ];
}

function folderAndStem(texture: string): [string, string] {
  const slash = texture.lastIndexOf("\\");
  return [texture.slice(0, slash), texture.slice(slash + 1).replace(/\.blp$/, "")];
}

function colorCells(stem: string, color: readonly number[]): Row {
  return Object.fromEntries([..."RGBA"].map((channel, index) => [`${stem}_${channel}`, color[index]]));
}
