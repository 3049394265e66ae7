import { COMPUTER_FILE } from "../../host-ts/io/objects/computer-data.ts";
import { writeProfile } from "./write-profile.ts";

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

const HUMAN = {
  Worker: "hpea",
  Lumberjack: "hpea",
  Lumberjacks: 6,
  Farm: "hhou",
  Expansion: "htow",
  Build: words(`
    halt heroes:1 hbar mines:1 army:13 hbla army:19 hkee army:25 heroes:2 hbar:2 army:32 hars Rhar Rhme
    army:40 mines:2 hlum hcas Rhra Rhri army:50 Rhpt Rhan Rhar:2 Rhme:2 hvlt heroes:3 Rhla hbar:3 army:60 Rhra:2 Rhla:2
    Rhpt:2 Rhst harm hgra army:100 Rhra:3 Rhar:3 Rhme:3 Rhla:3 mines:3`),
  Army: words("hfoo:7 hrif:6 hmpr:2 hsor:1 hkni:8 hmtm:1 hgry:1"),
  AttackFood: 42,
  Heroes: words("Hamg Hpal Hmkg Hblm"),
  Skills: words("AHwe AHab AHbz AHav AHtb AHtc AHbh AHre AHhb AHad AHds AHpx AHfs AHdr AHbn AHmt"),
  Spells: words("AHwe AHav AHtb AHtc AHre AHhb AHpx AHfs"),
  Autocast: words("Ahea Aslo"),
  Shopping: words("phea stwp"),
};

const ORC = {
  Worker: "opeo",
  Lumberjack: "opeo",
  Lumberjacks: 5,
  Farm: "otrb",
  Expansion: "ogre",
  Build: words(`
    oalt otrb heroes:1 obar mines:1 army:11 ovln army:14 ofor army:17 ostr army:23 heroes:2 osld army:32 mines:2
    obar:2 Robs Roar Rome army:40 obea Rost ofrt Rora army:50 Rost:2 otto Robk Rome:2 Roar:2 heroes:3 army:60 Rows Rora:2
    Rotr Rowd:2 obar:3 army:100 Rome:3 Roar:3 Rora:3 mines:3`),
  Army: words("ogru:6 ohun:4 otbk:4 oshm:2 odoc:1 okod:1 owyv:1 ocat:1 otau:3"),
  AttackFood: 48,
  Heroes: words("Ofar Oshd Otch Obla"),
  Skills: words("AOsf AOcl AOeq AOre AOsh AOae AOws AOhw AOsw AOhx AOww AOcr AOmi AOwk AOfs AOvd"),
  Spells: words("AOsf AOcl AOsh AOws AOhw AOsw AOhx AOww AOmi Ahwd"),
  Autocast: words("Ablo"),
  Shopping: words("hslv stwp"),
};

const UNDEAD = {
  Worker: "uaco",
  Lumberjack: "ugho",
  Lumberjacks: 3,
  Farm: "uzig",
  Expansion: "ugol",
  Build: words(`
    usep uaod heroes:1 mines:1 army:9 ugrv army:17 unp1 army:23 heroes:2 utom uslh army:32 mines:2 Rura Rucr Ruwb
    army:40 usep:2 Rume Ruar unp2 army:50 utod Rugf Rura:2 Rucr:2 heroes:3 uslh:2 army:60 Rume:2 Ruar:2
    uzg1 army:100 Rura:3 Rucr:3 Rume:3 Ruar:3 mines:3`),
  Army: words("ugho:4 ucry:6 uobs:2 uabo:4 uban:1 umtw:1"),
  AttackFood: 48,
  Heroes: words("Udea Ucrl Ulic Udre"),
  Skills: words("AUan AUdc AUau AUls AUim AUcb AUts AUfn AUfu AUin AUcs AUav AUsl AUdr AUdp AUdd"),
  Spells: words("AUan AUdc AUls AUim AUcb AUfn AUin AUcs"),
  Autocast: words("Arpl Aweb Acrs AUfu"),
  Shopping: words("rnec phea stwp"),
};

const NIGHT_ELF = {
  Worker: "ewsp",
  Lumberjack: "ewsp",
  Lumberjacks: 5,
  Farm: "emow",
  Expansion: "etol",
  Build: words(`
    eate emow heroes:1 eaom mines:1 army:7 edob army:14 eaom:2 army:28 Resm Rema army:34 etoa mines:2 heroes:2
    Reib etoe army:38 eaoe Redc:2 Remk army:44 eaoe:2 Resw Rerh army:50 Remg eden heroes:3 Resm:2 Rema:2 army:60
    edos army:100 Resw:2 Rerh:2 Resm:3 Rema:3 mines:3`),
  Army: words("earc:8 esen:6 edoc:7 echm:2"),
  AttackFood: 36,
  Heroes: words("Emoo Ekee Edem Ewar"),
  Skills: words("AEme AEmb AEev AEim AEtq AEfn AEer AEah AEsf AEar AHfa AEsv AEfk AEsh AEst AEbl"),
  Spells: words("AEme AEmb AEtq AEfn AEer AEsf AEsv AEfk AEsh Arej Aroa Abrf"),
  Autocast: words("AHfa Ambt"),
  Shopping: words("phea stwp"),
};

/** No difficulty cheats: they differ only in what they make of the same income. */
export function buildComputer(): [string, Uint8Array] {
  return [
    COMPUTER_FILE,
    writeProfile({
      easy: {
        SecondsBetweenPurchases: 12,
        MinersPerMine: 3,
        MostMines: 1,
        MostHeroes: 1,
        MostArmyFood: 30,
        Alertness: 0.15,
        Retreats: 0,
        FocusesFire: 0,
      },
      normal: {
        SecondsBetweenPurchases: 4,
        MinersPerMine: 5,
        MostMines: 2,
        MostHeroes: 2,
        MostArmyFood: 60,
        Alertness: 0.5,
        Retreats: 1,
        FocusesFire: 0,
      },
      hard: {
        SecondsBetweenPurchases: 0,
        MinersPerMine: 5,
        MostMines: 3,
        MostHeroes: 3,
        MostArmyFood: 100,
        Alertness: 1,
        Retreats: 1,
        FocusesFire: 1,
      },
      Items: {
        Healing: words("phea pghe pres hlst shea sres pnvl pnvu"),
        Mana: words("pman pgma mnst"),
        Battle: words("rnec spro sror fgsk fgrd fgfh fgrg fgdg whwd"),
        Salves: words("hslv"),
        Portals: words("stwp"),
      },
      human: HUMAN,
      orc: ORC,
      undead: UNDEAD,
      nightelf: NIGHT_ELF,
    }),
  ];
}
