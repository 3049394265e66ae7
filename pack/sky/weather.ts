import { WEATHER_TABLE } from "../../host-ts/io/tables/weather-table.ts";
import { type Row, writeSlk } from "../data/write-slk.ts";

function tinted(hex: number, alpha: number): Row {
  return { red: hex >> 16, green: (hex >> 8) & 0xff, blue: hex & 0xff, alpha };
}

const RAIN = { shape: "streak", width: 2.6, length: 90, up: -700, east: 130, seconds: 0.55 };
const LIGHT_RAIN = { ...RAIN, spacing: 78, length: 64, ...tinted(0xd0e0f4, 150) };
const HEAVY_RAIN = { ...RAIN, spacing: 44, east: 240, seconds: 0.45, ...tinted(0xd0e0f4, 170) };
const SNOW = {
  shape: "flake",
  width: 7,
  up: -600,
  east: 120,
  seconds: 5,
  wander: 26,
  ...tinted(0xffffff, 235),
};
const WIND = { shape: "streak", width: 5, length: 300, height: 90, east: 1100, north: -200, wander: 22 };
const DUST = { shape: "cloud", spacing: 430, width: 800, height: 130, east: 1300, north: -250, wander: 30 };
const RAYS = { shape: "ray", glows: 1, spacing: 420, width: 230, length: 900, seconds: 9, wander: 12 };
/** Down the sunlight. */
const SLANT = { east: 64, north: 30, up: -70 };

/** The stock ids name a fog's colour by its first letter. */
const FOG_COLORS = { blue: 0x7fa8e8, green: 0x8cc878, red: 0xd8705c, white: 0xeef2f6 };

function fogs(): Row[] {
  const fog = { shape: "cloud", spacing: 330, width: 760, height: 70, east: 150, seconds: 11, wander: 20 };
  return Object.entries(FOG_COLORS).flatMap(([color, hex]) => [
    { id: `FD${color[0]}h`, name: `Heavy ${color} fog`, ...fog, ...tinted(hex, 150) },
    { id: `FD${color[0]}l`, name: `Light ${color} fog`, ...fog, ...tinted(hex, 75) },
  ]);
}

const ROWS: Row[] = [
  { id: "RLlr", name: "Light rain", ...LIGHT_RAIN },
  { id: "RLhr", name: "Heavy rain", ...HEAVY_RAIN },
  { id: "RAlr", name: "Light forest rain", ...LIGHT_RAIN, east: 40, ...tinted(0xb8e4e8, 150) },
  { id: "RAhr", name: "Heavy forest rain", ...HEAVY_RAIN, east: 80, ...tinted(0xb8e4e8, 170) },
  { id: "SNls", name: "Light snow", ...SNOW, spacing: 84 },
  { id: "SNhs", name: "Heavy snow", ...SNOW, spacing: 44, east: 260, seconds: 3.6 },
  {
    id: "SNbs",
    name: "Blizzard",
    ...SNOW,
    shape: "streak",
    spacing: 42,
    length: 46,
    east: 1200,
    seconds: 1.1,
  },
  ...fogs(),
  { id: "WNcw", name: "Wind", ...WIND, spacing: 200, seconds: 1.2, ...tinted(0xffffff, 110) },
  { id: "WOlw", name: "Light dust", ...DUST, seconds: 4, ...tinted(0xd89860, 80) },
  { id: "WOcw", name: "Dust storm", ...DUST, seconds: 2.2, ...tinted(0xd89860, 160) },
  { id: "LRaa", name: "Sunbeams", ...RAYS, ...SLANT, ...tinted(0xffe4a0, 80) },
  { id: "LRma", name: "Moonbeams", ...RAYS, ...SLANT, ...tinted(0x98b8ff, 80) },
  {
    id: "MEds",
    name: "Magic shield",
    ...{ shape: "streak", glows: 1, spacing: 70, width: 9, length: 90, height: 320, up: 380, seconds: 2.4 },
    ...tinted(0xb478ff, 170),
  },
];

export function buildWeatherTable(): [string, Uint8Array] {
  return [WEATHER_TABLE, writeSlk("id", ROWS)];
}
