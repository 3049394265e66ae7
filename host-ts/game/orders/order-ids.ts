// The game's order names and their numeric ids. Building, training and research go by the object's id instead.

/** Each run gives the id of its first name, and counts up from there. "-" is an id with no name. */
const RUNS: readonly (readonly [number, string])[] = [
  [851971, "smart stop stunned - - cancel - - - setrally getitem - attack attackground attackonce move"],
  [851988, "moveai - patrol - - holdposition buildmenu humanbuild orcbuild nightelfbuild undeadbuild"],
  [851999, "resumebuild skillmenu dropitem moveslot1 moveslot2 moveslot3 moveslot4 moveslot5 moveslot6"],
  [852008, "useslot1 useslot2 useslot3 useslot4 useslot5 useslot6 - detectaoe - resumeharvesting harvest"],
  [852020, "returnresources autoharvestgold autoharvestlumber neutraldetectaoe repair repairon repairoff"],
  [852039, "revive selfdestruct selfdestructon selfdestructoff board forceboard - load unload unloadall"],
  [852049, "unloadallinstant loadcorpse loadcorpseon loadcorpseoff loadcorpseinstant unloadallcorpses"],
  [852055, "defend undefend dispel - - flare - - heal healon healoff innerfire innerfireon innerfireoff"],
  [852069, "invisibility - militiaconvert militia militiaoff polymorph slow slowon slowoff - tankdroppilot"],
  [852080, "tankloadpilot tankpilot townbellon townbelloff - - avatar unavatar - blizzard divineshield"],
  [852091, "undivineshield holybolt massteleport resurrection thunderbolt thunderclap waterelemental"],
  [852099, "battlestations berserk bloodlust bloodluston bloodlustoff devour evileye ensnare ensnareon"],
  [852108, "ensnareoff healingward lightningshield purge - standdown stasistrap - - - - chainlightning"],
  [852121, "earthquake farsight mirrorimage - shockwave spiritwolf stomp whirlwind windwalk unwindwalk"],
  [852131, "ambush autodispel autodispelon autodispeloff barkskin barkskinon barkskinoff bearform"],
  [852139, "unbearform corrosivebreath coupleinternal loadarcher mounthippogryph cyclone detonate eattree"],
  [852147, "entangle entangleinstant faeriefire faeriefireon faeriefireoff - - - ravenform unravenform"],
  [852157, "recharge rechargeon rechargeoff rejuvination renew renewon renewoff roar root unroot"],
  [852171, "entanglingroots - flamingarrowstarg flamingarrows unflamingarrows forceofnature immolation"],
  [852178, "unimmolation manaburn metamorphosis scout sentinel starfall tranquility acolyteharvest"],
  [852186, "antimagicshell blight cannibalize cripple curse curseon curseoff - - freezingbreath possession"],
  [852197, "raisedead raisedeadon raisedeadoff instant requestsacrifice restoration restorationon"],
  [852204, "restorationoff sacrifice stoneform unstoneform - unholyfrenzy unsummon web webon weboff"],
  [852214, "wispharvest auraunholy auravampiric animatedead carrionswarm darkritual darksummoning"],
  [852221, "deathanddecay deathcoil deathpact dreadlordinferno frostarmor frostnova sleep darkconversion"],
  [852229, "darkportal fingerofdeath firebolt inferno gold2lumber lumber2gold spies - rainofchaos"],
  [852238, "rainoffire request_hero disassociate revenge soulpreservation coldarrowstarg coldarrows"],
  [852245, "uncoldarrows creepanimatedead creepdevour creepheal creephealon creephealoff"],
  [852252, "creepthunderbolt creepthunderclap poisonarrowstarg poisonarrows unpoisonarrows itemagilitymod"],
  [852258, "itemanimatedead tomeofattack itemxpgain itemfigurinesummon itemintelligencemod itemlevelgain"],
  [852264, "itemlifegain itemmpmod itemstrengthmod itemcommand itemdamageaoe itemdefenseaoe"],
  [852270, "itemareadetection itemdispelaoe itemheal itemhealaoe wandofillusion itemlightningpurge"],
  [852276, "itemmanarestore itemmanarestoreaoe itemplacemine itemrecall - itemrestore itemrestoreaoe"],
  [852283, "itemresurrection itemsoultrap itemspeed itemtownportal iteminvisibility"],
  [852288, "iteminvulnerabilitypotion"],
  [852458, "frostarmoron frostarmoroff - - - - - - awaken nagabuild - mount dismount itemretrain"],
  [852473, "cloudoffog controlmagic - - - magicdefense magicundefense magicleash phoenixfire phoenixmorph"],
  [852483, "spellsteal spellstealon spellstealoff banish drain flamestrike summonphoenix ancestralspirit"],
  [852491, "ancestralspirittarget - corporealform uncorporealform disenchant etherealform unetherealform"],
  [852499, "spiritlink unstableconcoction healingwave hex voodoo ward autoentangle autoentangleinstant"],
  [852507, "coupletarget coupleinstant decouple - grabtree manaflareon manaflareoff phaseshift"],
  [852515, "phaseshifton phaseshiftoff phaseshiftinstant - - taunt vengeance vengeanceon vengeanceoff"],
  [852524, "vengeanceinstant blink fanofknives shadowstrike spiritofvengeance absorb - avengerform"],
  [852532, "unavengerform burrow unburrow - devourmagic - - flamingattacktarg flamingattack"],
  [852541, "unflamingattack replenish replenishon replenishoff replenishlife replenishlifeon"],
  [852547, "replenishlifeoff replenishmana replenishmanaon replenishmanaoff carrionscarabs"],
  [852552, "carrionscarabson carrionscarabsoff carrionscarabsinstant impale locustswarm"],
  [852560, "breathoffrost frenzy frenzyon frenzyoff mechanicalcritter mindrot neutralinteract"],
  [852568, "preservation sanctuary shadowsight spellshield spellshieldaoe spirittroll steal"],
  [852576, "attributemodskill blackarrow blackarrowon blackarrowoff breathoffire charm - doom"],
  [852585, "drunkenhaze elementalfury forkedlightning howlofterror manashieldon manashieldoff monsoon"],
  [852592, "silence stampede summongrizzly summonquillbeast summonwareagle tornado wateryminion battleroar"],
  [852600, "channel parasite parasiteon parasiteoff submerge unsubmerge - - itemspellbook itemregeneration"],
  [852610, "itemgivegold itemgivelumber itemrevealmap itemweb itemmonsterlure itemchaindispel itemcureaoe"],
  [852618, "itemflaregun itemtinystructures - itemchangetimeofday itemrandomitem itempotionvampirism"],
  [852624, "itemraisedead itemdustofappearance - itemultravisionglyph itemruneofrebirth - neutralspell"],
  [852651, "militiaunconvert clusterrockets - - - robogoblin unrobogoblin summonfactory - - - acidbomb"],
  [852663, "chemicalrage healingspray transmute - lavamonster soulburn volcano incineratearrow"],
  [852671, "incineratearrowon incineratearrowoff - ritualdagger unholyfrenzyaoe"],
];

const ID_LENGTH = 4;
const BYTE_VALUES = 256;
/** Any four letters or digits spell a larger number. */
const LEAST_OBJECT_ID = BYTE_VALUES ** (ID_LENGTH - 1);

const NAMES = new Map(
  RUNS.flatMap(([first, names]) =>
    names.split(" ").flatMap((name, index) => (name === "-" ? [] : [[first + index, name] as const])),
  ),
);
const IDS = new Map([...NAMES].map(([id, name]) => [name, id]));

/** 0 for what is neither an order's name nor could be an object's id. */
export function orderIdOf(name: string): number {
  const id = IDS.get(name);
  if (id !== undefined || name.length !== ID_LENGTH) return id ?? 0;
  return [...name].reduce((sum, letter) => sum * BYTE_VALUES + letter.charCodeAt(0), 0);
}

export function orderNameOf(id: number): string | undefined {
  if (id < LEAST_OBJECT_ID) return NAMES.get(id);
  return String.fromCharCode(...[24, 16, 8, 0].map((shift) => (id >>> shift) % BYTE_VALUES));
}

/** The inventory slot, from 0, that an order such as "useslot1" names. */
export function slotOfOrder(name: string, family: "useslot" | "moveslot"): number | undefined {
  return name.startsWith(family) && IDS.has(name) ? Number(name.slice(family.length)) - 1 : undefined;
}
