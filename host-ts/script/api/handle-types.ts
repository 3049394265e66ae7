/** The kinds of handle, listed under the kind that each extends. */
const CHILDREN = {
  handle: `
    abilitybooleanfield abilitybooleanlevelarrayfield abilitybooleanlevelfield abilityintegerfield
    abilityintegerlevelarrayfield abilityintegerlevelfield abilityrealfield abilityreallevelarrayfield
    abilityreallevelfield abilitystringfield abilitystringlevelarrayfield abilitystringlevelfield agent
    aidifficulty alliancetype animtype armortype attacktype blendmode camerafield camerasetup
    commandbuttoneffect damagetype defensetype effecttype eventid fogstate frameeventtype framehandle
    framepointtype gamedifficulty gamespeed gamestate gametype heroattribute image itembooleanfield
    itemintegerfield itempool itemrealfield itemstringfield itemtype lightning mapcontrol mapdensity mapflag
    mapsetting mapvisibility minimapicon mousebuttontype movetype originframetype oskeytype pathingflag
    pathingtype placement playercolor playergameresult playerscore playerslotstate playerstate race
    racepreference raritycontrol regentype soundtype startlocprio subanimtype targetflag terraindeformation
    texmapflags textaligntype texttag triggeraction ubersplat unitbooleanfield unitcategory unitintegerfield
    unitpool unitrealfield unitstate unitstringfield unittype unitweaponbooleanfield unitweaponintegerfield
    unitweaponrealfield unitweaponstringfield version volumegroup weapontype weathereffect`,
  agent: `
    ability boolexpr button defeatcondition dialog effect event fogmodifier force gamecache group hashtable
    leaderboard location multiboard multiboarditem player quest questitem rect region sound timer
    timerdialog trackable trigger triggercondition widget`,
  widget: `
    destructable item unit`,
  ability: `
    buff`,
  boolexpr: `
    conditionfunc filterfunc`,
  gamestate: `
    fgamestate igamestate`,
  eventid: `
    dialogevent gameevent limitop playerevent playerunitevent unitevent widgetevent`,
};

/** From each kind but `handle` itself to the kind that it extends. */
export const HANDLE_TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries(CHILDREN).flatMap(([parent, children]) =>
    children
      .trim()
      .split(/\s+/)
      .map((child) => [child, parent] as const),
  ),
);

export function extendsType(type: string, ancestor: string): boolean {
  for (let step: string | undefined = type; step; step = HANDLE_TYPES.get(step))
    if (step === ancestor) return true;
  return false;
}
