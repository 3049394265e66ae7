// A built-in map's war3map.j. Like one from the editor, it makes all that was placed and starts the melee match.
import { itemKindOfId } from "../../host-ts/game/items/random-items.ts";
import type { WeightedType } from "../../host-ts/io/map/fields.ts";
import type { PlacedUnit } from "../../host-ts/io/map/units.ts";
import { cameraBounds, type MapDesign } from "./map-design.ts";

/** What the editor stores for the acquisition range "Camp", and the range that it stands for. */
const CAMP_ACQUISITION = { code: -2, range: 200 };
const CERTAIN = 100;
const MELEE_STEPS = [
  "MeleeStartingVisibility",
  "MeleeStartingHeroLimit",
  "MeleeGrantHeroItems",
  "MeleeStartingResources",
  "MeleeClearExcessUnits",
  "MeleeStartingUnits",
  "MeleeStartingAI",
  "MeleeInitVictoryDefeat",
];

/** A creep that is charmed gives its items up too. */
const WATCH_FOR_LOSS = `function WatchForLoss takes unit carrier, code drop returns nothing
    local trigger loss = CreateTrigger()
    call TriggerRegisterUnitEvent(loss, carrier, EVENT_UNIT_DEATH)
    call TriggerRegisterUnitEvent(loss, carrier, EVENT_UNIT_CHANGE_OWNER)
    call TriggerAddAction(loss, drop)
endfunction
`;

function jassFunction(name: string, lines: readonly string[]): string {
  const body = lines.map((line) => `    ${line}\n`).join("");
  return `function ${name} takes nothing returns nothing\n${body}endfunction\n`;
}

function calls(...expressions: string[]): string[] {
  return expressions.map((expression) => `call ${expression}`);
}

function real(value: number): string {
  return value.toFixed(1);
}

function itemId(typeId: string): string {
  const kind = itemKindOfId(typeId);
  if (!kind) return `'${typeId}'`;
  return `ChooseRandomItemEx(ITEM_TYPE_${(kind.itemClass ?? "any").toUpperCase()}, ${kind.level ?? -1})`;
}

function dropOneOf(set: readonly WeightedType[]): string[] {
  const unclaimed = set.reduce((left, { chance }) => left - chance, CERTAIN);
  return calls(
    "RandomDistReset()",
    ...set.map(({ typeId, chance }) => `RandomDistAddItem(${itemId(typeId)}, ${chance})`),
    ...(unclaimed > 0 ? [`RandomDistAddItem(-1, ${unclaimed})`] : []),
    "UnitDropItem(GetTriggerUnit(), RandomDistChoose())",
  );
}

function dropFunction({ itemSets }: PlacedUnit, index: number): string[] {
  if (itemSets.length === 0) return [];
  const lines = [...itemSets.flatMap(dropOneOf), ...calls("DestroyTrigger(GetTriggeringTrigger())")];
  return [jassFunction(`DropItems${index}`, lines)];
}

function createUnit({ typeId, owner, x, y, angle, gold, acquisition, itemSets }: PlacedUnit, index: number) {
  const range = acquisition === CAMP_ACQUISITION.code ? CAMP_ACQUISITION.range : acquisition;
  const place = [x, y, (angle * 180) / Math.PI].map(real).join(", ");
  return [
    `set made = CreateUnit(Player(${owner}), '${typeId}', ${place})`,
    ...(gold > 0 ? calls(`SetResourceAmount(made, ${gold})`) : []),
    ...(range > 0 ? calls(`SetUnitAcquireRange(made, ${real(range)})`) : []),
    ...(itemSets.length > 0 ? calls(`WatchForLoss(made, function DropItems${index})`) : []),
  ];
}

function unitFunctions(units: readonly PlacedUnit[]): string[] {
  const creation = jassFunction("CreateAllUnits", ["local unit made", ...units.flatMap(createUnit)]);
  return [WATCH_FOR_LOSS, ...units.flatMap(dropFunction), creation];
}

function openingCalls({ melee, story }: MapDesign): string[] {
  if (melee) return MELEE_STEPS.map((step) => `${step}()`);
  if (!story) return ["FogEnable(false)", "FogMaskEnable(false)"];
  const names = story.playerNames.map((name, id) => `SetPlayerName(Player(${id}), ${JSON.stringify(name)})`);
  return [...names, "BeginMission()"];
}

function main(design: MapDesign): string {
  return jassFunction(
    "main",
    calls(
      `SetCameraBounds(${cameraBounds(design).map(real).join(", ")})`,
      ...(design.units ? ["CreateAllUnits()"] : []),
      "InitBlizzard()",
      ...openingCalls(design),
    ),
  );
}

function config({ name, description, starts, melee }: MapDesign): string {
  const players = starts.flatMap(({ x, y }, id) => [
    `DefineStartLocation(${id}, ${real(x)}, ${real(y)})`,
    `SetPlayerStartLocation(Player(${id}), ${id})`,
    `SetPlayerColor(Player(${id}), ConvertPlayerColor(${id}))`,
    `SetPlayerRacePreference(Player(${id}), ${melee ? "RACE_PREF_RANDOM" : "RACE_PREF_HUMAN"})`,
    `SetPlayerController(Player(${id}), ${id === 0 ? "MAP_CONTROL_USER" : "MAP_CONTROL_COMPUTER"})`,
    `SetPlayerTeam(Player(${id}), ${id})`,
  ]);
  return jassFunction(
    "config",
    calls(
      `SetMapName(${JSON.stringify(name)})`,
      `SetMapDescription(${JSON.stringify(description)})`,
      `SetPlayers(${starts.length})`,
      `SetTeams(${starts.length})`,
      "SetGamePlacement(MAP_PLACEMENT_USE_MAP_SETTINGS)",
      ...players,
    ),
  );
}

export function mapScript(design: MapDesign): string {
  const units = design.units ? unitFunctions(design.units) : [];
  const { story } = design;
  const globals = ["globals", ...(story?.globals ?? []), "endglobals\n"].join("\n");
  return [globals, ...units, ...(story ? [story.functions] : []), main(design), config(design)].join("\n");
}
