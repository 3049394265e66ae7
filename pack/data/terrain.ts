import { CLIFF_TILES, GROUND_TILES, WATERS } from "../catalog.ts";
import { type Row, writeSlk } from "./write-slk.ts";

export function buildTerrainTables(): [string, Uint8Array][] {
  const ground = GROUND_TILES.map(({ id, name, texture }) => {
    const [dir, file] = folderAndStem(texture);
    return { tileID: id, dir, file, name, walkable: 1, buildable: 1 };
  });
  const cliffs = CLIFF_TILES.map(({ id, name, texture, groundTile }) => {
    const [texDir, texFile] = folderAndStem(texture);
    return {
      cliffID: id,
      cliffModelDir: "Cliffs",
      rampModelDir: "CliffTrans",
      texDir,
      texFile,
      name,
      groundTile,
    };
  });
  const waters = WATERS.map(({ tileset, height, shallowColor, deepColor }) => ({
    waterID: `${tileset}Sha`,
    height,
    ...colorCells("Smax", shallowColor),
    ...colorCells("Dmax", deepColor),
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
