import { NATURE } from "./doodads/nature.ts";
import { PROPS } from "./doodads/props.ts";
import { STRUCTURES } from "./doodads/structures.ts";
import { type Doodad, doodad } from "./scenery-row.ts";

const CLIFFS = "Doodads\\Terrain\\CliffDoodad";

/** The ids count from 1, and the files from `firstFile`. */
function fourCliffPieces(idStem: string, name: string, fileStem: string, firstFile = 0): Doodad[] {
  return [0, 1, 2, 3].map((index) =>
    doodad(`${idStem}${index + 1}`, name, `${CLIFFS}\\${fileStem}${index + firstFile}`),
  );
}

const WITHOUT_ART: readonly Doodad[] = [
  doodad("ASwt", "Great tree", "Doodads\\Ashenvale\\Structures\\Worldtree"),
  doodad("LSrg", "Ruined shipyard", "Doodads\\LordaeronSummer\\Structures\\GoblinShipyardRuined"),
  doodad("JZud", "Dome", "Doodads\\Cinematic\\UndergroundDome"),
  doodad("LCc0", "Cave", `${CLIFFS}\\CliffDoodadCave`),
  doodad("LCc2", "Cave", `${CLIFFS}\\CliffDoodadCave2`),
  doodad("YCx5", "Broken floor", `${CLIFFS}\\Ruinedfloor4x4_0`),
  doodad("YCx6", "Broken floor", `${CLIFFS}\\Ruinedfloor4x4_1`),
  doodad("YCx7", "Broken floor", `${CLIFFS}\\Ruinedfloor4x2_0`),
  doodad("YCx8", "Broken floor", `${CLIFFS}\\Ruinedfloor4x2_1`),
  ...fourCliffPieces("YCc", "Cave", "CityCliffDoodadCave", 1),
  ...fourCliffPieces("YCr", "Cave", "NewRoughCliffDoodadCave", 1),
  ...fourCliffPieces("YCd", "Fallen cliff", "CityCliffDoodadCollapse"),
  ...fourCliffPieces("YCt", "Fallen cliff", "CityCliffDoodadCollapseShort"),
  ...fourCliffPieces("YCp", "Fallen cliff", "RoughCliffDoodadCollapse"),
  ...fourCliffPieces("YCl", "Fallen cliff", "RoughCliffDoodadCollapseShort"),
  ...fourCliffPieces("YCs", "Landslip", "CityCliffDoodadSlide"),
  ...fourCliffPieces("YCo", "Landslip", "CityCliffDoodadSlideShort"),
  ...fourCliffPieces("YCg", "Landslip", "RoughCliffDoodadSlide"),
  ...fourCliffPieces("YCu", "Landslip", "RoughCliffDoodadSlideShort"),
];

export const DOODADS: readonly Doodad[] = [...NATURE, ...PROPS, ...STRUCTURES, ...WITHOUT_ART];
