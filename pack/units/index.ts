import { buildArcher, buildArrow } from "./archer.ts";
import { buildFootman } from "./footman.ts";
import { buildKnight } from "./knight.ts";

export function buildUnitModels(): Map<string, Uint8Array> {
  return new Map([
    ["units\\human\\Footman\\Footman.mdx", buildFootman()],
    ["units\\human\\Knight\\Knight.mdx", buildKnight()],
    ["units\\nightelf\\Archer\\Archer.mdx", buildArcher()],
    ["Abilities\\Weapons\\Arrow\\ArrowMissile.mdx", buildArrow()],
  ]);
}
