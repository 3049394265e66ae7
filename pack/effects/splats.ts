// The three tables under Splats, with the stock codes and our own pictures, sizes and times.
import { SPLAT_TABLES } from "../../host-ts/io/tables/splat-tables.ts";
import { effectPath } from "../../host-ts/render/effects/effect-stand-ins.ts";
import { type Row, writeSlk } from "../data/write-slk.ts";
import { BLOOD_VARIANTS, buildSplatPictures, SPLAT_FOLDER, type SplatPicture } from "./splat-pictures.ts";

const ADDS_LIGHT = 1;

/** It fades in, and out again. */
function look(file: SplatPicture, hex: number, alpha: number): Row {
  const stages = Object.entries({ Start: 0, Middle: alpha, End: 0 }).flatMap(([stage, strength]) =>
    Object.entries({ R: hex >> 16, G: (hex >> 8) & 0xff, B: hex & 0xff, A: strength }).map(
      ([channel, value]) => [stage + channel, value],
    ),
  );
  return { Dir: SPLAT_FOLDER, file, BlendMode: 0, ...Object.fromEntries(stages) };
}

const UNDER_BUILDING = { BirthTime: 1, PauseTime: 0, Decay: 6 };
const PAVING = { ...look("paving", 0xc4b49a, 240), ...UNDER_BUILDING };
const EARTH = { ...look("earth", 0xa87c50, 225), ...UNDER_BUILDING };
const ROT = { ...look("veins", 0x3a3044, 235), ...UNDER_BUILDING };
const MOSS = { ...look("earth", 0x4c8460, 215), ...UNDER_BUILDING };
const SCORCH = { ...look("scorch", 0x241c18, 170), BirthTime: 0.1, PauseTime: 4, Decay: 6 };
const RUIN = { ...look("scorch", 0x2a2420, 225), BirthTime: 1, PauseTime: 25, Decay: 15 };
const CRACKS = { ...look("cracks", 0x241a12, 220), BirthTime: 0.1, PauseTime: 3, Decay: 3 };
const RUNES = {
  ...look("runes", 0x6c90ff, 220),
  BlendMode: ADDS_LIGHT,
  BirthTime: 0.4,
  PauseTime: 2,
  Decay: 1,
};

/** For each look, the radius of each code. */
const UBERSPLATS: readonly (readonly [Row, Record<string, number>])[] = [
  [PAVING, { HSMA: 140, HMED: 265, HLAR: 320, HTOW: 350, HCAS: 360, NLAR: 320, NMED: 250, TEST: 128 }],
  [EARTH, { OSMA: 155, OMED: 280, OLAR: 360, NGOL: 320, LSDS: 110, LSDM: 190, LSDL: 250, USBR: 80 }],
  [ROT, { USMA: 190, UMED: 290, ULAR: 380, UDSU: 200, NDGS: 300, DPSW: 380, DPSE: 380 }],
  [MOSS, { ESMA: 170, EMDA: 280, ESMB: 170, EMDB: 290, CLTS: 110 }],
  [SCORCH, { HCRT: 75, HFS1: 220, HFS2: 220, NVOL: 300, NVCR: 150 }],
  [RUIN, { DNCS: 150, DOSB: 150, DHSB: 150, DUSB: 150, DNSB: 150, DNSA: 150 }],
  [RUIN, { DOMB: 220, DHMB: 220, DUMB: 220, DNMB: 220, DNMA: 220, DOLB: 300, DHLB: 300, DULB: 300 }],
  [CRACKS, { THND: 220 }],
  [RUNES, { HMTP: 220, SCTP: 220, AMRC: 150, DRKC: 110 }],
];

/** By the first letter of a code. */
const BLOOD_COLORS = { H: 0x7c1410, O: 0x6c1410, E: 0x6c1430, D: 0x5c1c0c, U: 0x44501c };
const BLOOD_RADII = { L: 46, S: 26 };
const FOOTPRINT_RADII = [9, 11, 13, 16, 20];

function bloodRows(): Row[] {
  const times = { Rows: 2, Columns: 2, Lifespan: 0.8, Decay: 28 };
  return Object.entries(BLOOD_COLORS).flatMap(([race, hex]) =>
    Object.entries(BLOOD_RADII).flatMap(([size, Scale]) =>
      Array.from({ length: BLOOD_VARIANTS }, (_, cell) => ({
        Name: `${race}B${size}${cell}`,
        ...look("blood", hex, 210),
        ...times,
        Scale,
        ...{ UVLifespanStart: cell, UVLifespanEnd: cell, UVDecayStart: cell, UVDecayEnd: cell },
      })),
    ),
  );
}

function footprintRows(): Row[] {
  const print = { ...look("footprint", 0x20180c, 90), Rows: 1, Columns: 1, Lifespan: 0.05, Decay: 4 };
  return ["L", "R"].flatMap((foot) =>
    FOOTPRINT_RADII.map((Scale, size) => ({ Name: `FB${foot}${size}`, ...print, Scale })),
  );
}

const SPAWNS: Row[] = [
  ...["HBR0", "OBG0"].map((Name) => ({ Name, Model: effectPath("splash", "blood") })),
  { Name: "DNBS", Model: effectPath("smoke", "earth") },
];

export function buildSplats(): [string, Uint8Array][] {
  const ubersplats = UBERSPLATS.flatMap(([row, radii]) =>
    Object.entries(radii).map(([Name, Scale]) => ({ Name, ...row, Scale })),
  );
  return [
    [SPLAT_TABLES.ubersplat, writeSlk("Name", ubersplats)],
    [SPLAT_TABLES.splat, writeSlk("Name", [...bloodRows(), ...footprintRows()])],
    [SPLAT_TABLES.spawn, writeSlk("Name", SPAWNS)],
    ...buildSplatPictures(),
  ];
}
