// Each race's ships, and the yards that sell them.
import {
  artIn,
  bounty,
  building,
  cost,
  footprint,
  HITS_GROUND,
  health,
  MACHINE,
  named,
  sight,
  splash,
  type UnitValues,
} from "../../source/index.ts";
import {
  BULKY,
  body,
  type CreepPart,
  family,
  has,
  hits,
  LIGHT,
  look,
  NO_CORPSE,
  priced,
  SOLDIER,
  size,
  throws,
  UNARMED,
} from "./creep-source.ts";

const SHELLED = "ground structure debris tree wall";
const HUMAN = { race: "human" };
const ORC = { race: "orc" };
const UNDEAD = { race: "undead" };
const ELF = { race: "nightelf" };

const SHIP = [SOLDIER, MACHINE, NO_CORPSE, BULKY, { moveType: "float" }, throws("BoatMissile", 900)];

function shipClass(level: number, name: string, ...shared: readonly CreepPart[]) {
  return (id: string, ...parts: readonly CreepPart[]) =>
    family(...SHIP, ...shared)(id, level, name, ...parts);
}

const transport = shipClass(
  2,
  "Transport Ship",
  size(1, 3),
  body(1500, 0, 320),
  UNARMED,
  bounty(15, 5, 3),
  has("Sch5 Slo3 Sdro"),
  priced(170, 50, 0),
);
const frigate = shipClass(
  4,
  "Frigate",
  size(1, 3),
  body(575, 0, 350),
  LIGHT,
  bounty(20, 5, 3),
  sight(1500, 1000),
  { acquisitionRange: 650 },
  priced(250, 100, 0),
  hits("normal 54+1d15", { cooldown: 1.5, range: 600 }, splash([25, 35, 50], [0.3, 0.1], SHELLED)),
);
const battleship = shipClass(
  6,
  "Battleship",
  size(1, 4),
  body(1000, 5),
  sight(1600, 1200),
  { acquisitionRange: 900 },
  priced(500, 200, 0),
  hits("siege 75+3d10", splash([100, 150, 250], [0.5, 0.25], SHELLED), HITS_GROUND, {
    cooldown: 2,
    range: 900,
    weaponType: "artillery",
  }),
);

function shipyard(
  id: string,
  folder: string,
  model: string,
  pathing: string,
  ...parts: readonly UnitValues[]
) {
  return building(
    id,
    named("Shipyard", "Ships can be hired here."),
    artIn(`buildings\\${folder}`)(model),
    health(1200, 5, "fort"),
    cost(50, 0, 60),
    footprint(pathing),
    size(1, 5),
    has("Ane2 Abds"),
    { collisionRadius: 50 },
    ...parts,
  );
}

export const NAVY = [
  transport("nbot", HUMAN, look("HumanTransportShip", "Transport"), size(1, 3.5)),
  transport("hbot", HUMAN, look("HumanTransportShip", "HumanTransport")),
  transport("obot", ORC, look("OrcishTransportShip", "OrcishTransport")),
  transport("ubot", UNDEAD, look("UndeadTransportShip", "UndeadTransport")),
  transport("etrs", ELF, look("units\\nightelf\\NightElfTransportShip", "NightElfTransport")),
  frigate("hdes", HUMAN, look("HumanDestroyerShip", "HumanDestroyer")),
  frigate("odes", ORC, look("OrcishDestroyerShip", "OrcDestroyer")),
  frigate("udes", UNDEAD, look("UndeadDestroyerShip", "UndeadDestroyer")),
  frigate("edes", ELF, look("units\\nightelf\\NightElfDestroyerShip", "NightElfDestroyer")),
  battleship("hbsh", HUMAN, look("HumanBattleship")),
  battleship("ojgn", ORC, look("units\\critters\\OrcJuggernaught", "Juggernaut")),
  battleship("uubs", UNDEAD, look("UndeadShipBattleShip", "UndeadBattleShip")),
  battleship("ebsh", ELF, look("NightElfBattleship", "NightElfBattleCruiser")),

  shipyard("hshy", "human", "HumanShipyard", "6x6SimpleSolid", HUMAN, { sellsUnits: "hbot" }),
  shipyard("oshy", "other", "GoblinShipyard", "8x8SimpleSolid", ORC, { sellsUnits: "obot" }),
  shipyard("eshy", "nightelf", "NightElfShipyard", "6x6SimpleSolid", ELF),
  shipyard(
    "ushp",
    "undead",
    "UndeadShipyard",
    "12x12Simple",
    UNDEAD,
    health(750, 2, "fort"),
    has("Ane2 Abgs"),
    {
      sellsUnits: "ubot udes",
    },
  ),
  shipyard("nshp", "other", "GoblinShipyard", "8x8SimpleSolid", health(150000, 0, "fort"), has("Ane2 Avul"), {
    classes: "Mechanical neutral",
    sellsUnits: "nbot",
  }),
];
