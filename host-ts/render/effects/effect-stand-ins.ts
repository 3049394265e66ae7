// Chooses a shape and a colour of the pack for a stock effect. Maps write paths in any case, so the patterns match
// the words run together, and in each list the first that matches wins.
import type { ModelName } from "../stand-ins.ts";

const SHAPES = [
  ["burst", /missile(target|death)/],
  ["arrow", /(arrow|spear|ballista|hunter|javelin|harpoon).*missile/],
  ["stone", /(catapult|rock|boulder|cannon|mortar).*missile/],
  ["comet", /missile|projectile/],
  ["splash", /blood(?!lust|elf)|(large|small)deathexplode|nagadeath|footprint|splash|wave/],
  ["collapse", /(cancel|^ne|^u)death|buildingexplosion|dust/],
  ["blast", /explo|boom|bomb|frag|volcano|doomdeath|flamestrike\d|infernalbirth/],
  ["blaze", /flamestrike(target)?$/],
  ["bonfire", /buildingfire|embers|campfire/],
  ["meteor", /rainoffire|meteor/],
  ["hail", /blizzard/],
  ["coins", /ofgold|resourceeffect|goldcredit/],
  ["aura", /aura|brilliance|drums/],
  ["nova", /nova|clapcaster|fanof/],
  ["stomp", /stomp|slam|quake|impale/],
  ["shout", /(roar|howl|taunt|cry(?!stal)).*caster/],
  ["thunderbolt", /monsoon|lightningbolt|bolttarget|starfalltarget/],
  [
    "pillar",
    /teleport|portal|resurrect|revive|reincarn|(?<!un)holy|chaos|levelup|aiemt|ailmt|awaken|avatar|animatedead|summon/,
  ],
  ["burst", /impact|damage|hit|attack|flak|burn(?!buff)|zap|feedback/],
  ["heal", /heal|^aihe|replenish|rejuv|moonwell|salve/],
  ["shell", /shield|shell|barrier|armor|invul/],
  ["flames", /immolat|(?<!inner|faerie)fire|flame|burn|incinerat|doom/],
  ["whirl", /tornado|cyclone|whirl/],
  ["thorns", /root|entangl|vine|spike/],
  ["snare", /web|ensnare|shackle/],
  ["asleep", /sleep/],
  ["dazed", /stun|stasis|claptarget/],
  ["marked", /talktome|question|silencetarget|curse|howl|roar|sentry|faeriefire|innerfire/],
  ["mist", /cloud|fog|decay|smoke/],
  ["fumes", /poison|venom|plague|disease|parasite|cripple|acid/],
  ["circle", /tranquil|^rain|area|starfall|circle/],
  ["smoke", /polymorph|mirror|dissipate|feral|invisib|death$|birth|done/],
  ["glow", /buff|frenzy|lust|banish|possess|(?<!b)link|drain|skin|slow/],
] as const;

const COLORS = [
  ["ice", /frost|^ice|freez|cold|snow|blizzard|star(?!get)|sleep|^elf.*fire/],
  [
    "fire",
    /(?<!inner|faerie|^undead.*)fire|flam|lava|phoenix|volcano|burn(?<!manaburn)|ember|boom|frag|incinerat|doom|^red|explosion/,
  ],
  ["blood", /blood|vamp|frenzy|(?<!im)pact|rage|(human|orc|demon).*deathexplode/],
  ["venom", /poison|venom|acid|plague|disease|parasite|sludge|decay|carrion|unholy|^undead/],
  ["blue", /mana|^aima|lightning|thunder|bolt(?<!holybolt)|storm|monsoon|teleport|purge|dispel|arcane|magic/],
  ["teal", /water|sea|naga|wave|spirit|wisp|moon/],
  ["violet", /dark|shadow|black|curse|silence|charm|possess|banshee|void|vengeance|cripple|howl|faeriefire/],
  ["gold", /holy|heal|divine|gold|resurrect|revive|reincarn|devotion|light|talktome|question|resource/],
  ["white", /cloudoffog|polymorph|mirror|web|cyclone/],
  ["earth", /stomp|ensnare|quake|dust|rock|impale|catapult|canceldeath/],
  ["green", /root|thorn|tranquil|^ent|leaf|bark|keeper|green|chaos|demon|illidan|immolat|banish/],
] as const;

/** Where the name tells no colour, the race's folder does. */
const FOLDER_COLORS = [
  ["gold", /human|items/],
  ["fire", /orc|demon/],
  ["venom", /undead/],
  ["green", /nightelf/],
] as const;

const PLAIN_SHAPE = "sparkle";
const PLAIN_COLOR = "white";
const ITEM = "Objects\\InventoryItems\\TreasureChest\\treasurechest.mdx";
const EFFECT_FOLDERS = /^(abilities|objects\\spawnmodels|environment|sharedmodels|ui\\feedback)(\\|$)/;
/** These lie in a unit's own folder, and are no figure. */
const UNITS_EFFECTS = /(explode|explosion|missile)$/;
/** The models of the sky and of the day's light are no things in the world. */
const NOT_EFFECTS = /^environment\\(dnc|sky)(\\|$)/;

/** The pack builds every one of these shapes in every one of these colours. */
export const STAND_IN_SHAPES = [...new Set([...SHAPES.map(([shape]) => shape), PLAIN_SHAPE])];
export const STAND_IN_COLORS = COLORS.map(([color]) => color);

export function effectPath(shape: string, color: string): string {
  return `Warflow\\Effects\\${shape}-${color}.mdx`;
}

function firstMatch(list: readonly (readonly [string, RegExp])[], text: string): string | undefined {
  return list.find(([, pattern]) => pattern.test(text))?.[0];
}

export function effectStandIn({ folders, words }: ModelName): string | undefined {
  const folder = folders.join("\\");
  if (folder.startsWith("objects\\inventoryitems")) return ITEM;
  const name = words.join("");
  const isOfUnit = folders[0] === "units" && UNITS_EFFECTS.test(name);
  if (!isOfUnit && (!EFFECT_FOLDERS.test(folder) || NOT_EFFECTS.test(folder))) return undefined;
  const unnamedShape = folders.includes("weapons") ? "burst" : PLAIN_SHAPE;
  const color = firstMatch(COLORS, name) ?? firstMatch(FOLDER_COLORS, folder) ?? PLAIN_COLOR;
  return effectPath(firstMatch(SHAPES, name) ?? unnamedShape, color);
}
