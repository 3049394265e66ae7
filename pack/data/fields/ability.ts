import { listFields, numbered, type PackField } from "./field-spec.ts";

/** The data slots need no entries, since a map's change names the slot that it fills. */
export const ABILITY_GROUPS = {
  AbilityData: {
    levelCount: "alev levels",
    isHeroAbility: "aher hero",
    isItemAbility: "aite item",
    race: "arac race",
    requiredLevel: "arlv reqLevel",
    levelSkip: "alsk levelSkip",
    stealPriority: "apri priority",
    checksRequirements: "achd checkDep",
    targets: "atar targs#*",
    castTime: "acas Cast#",
    duration: "adur Dur#",
    heroDuration: "ahdu HeroDur#",
    cooldown: "acdn Cool#",
    manaCost: "amcs Cost#",
    area: "aare Area#",
    range: "aran Rng#",
    buffs: "abuf BuffID#*",
    effects: "aeff EfctID#*",
  },
  Profile: {
    name: "anam Name[0]",
    tip: "atp1 Tip#",
    longTip: "aub1 Ubertip#",
    offTip: "aut1 Untip#",
    longOffTip: "auu1 Unubertip#",
    learnTip: "aret Researchtip[0]",
    longLearnTip: "arut Researchubertip[0]",
    hotkey: "ahky Hotkey[0]",
    offHotkey: "auhk Unhotkey[0]",
    learnHotkey: "arhk Researchhotkey[0]",
    icon: "aart Art[0]",
    offIcon: "auar Unart[0]",
    learnIcon: "arar ResearchArt[0]",
    buttonX: "abpx Buttonpos[0]",
    buttonY: "abpy Buttonpos[1]",
    offButtonX: "aubx UnButtonpos[0]",
    offButtonY: "auby UnButtonpos[1]",
    learnButtonX: "arpx Researchbuttonpos[0]",
    learnButtonY: "arpy Researchbuttonpos[1]",
    order: "aord Order",
    offOrder: "aoru Unorder",
    autocastOnOrder: "aoro Orderon",
    autocastOffOrder: "aorf Orderoff",
    requires: "areq Requires*",
    requiredLevels: "arqa Requiresamount*",
    casterArt: "acat CasterArt",
    targetArt: "atat TargetArt",
    specialArt: "asat SpecialArt",
    effectArt: "aeat EffectArt",
    areaArt: "aaea Areaeffectart",
    lightning: "alig LightningEffect*",
    missileModel: "amat Missileart",
    missileSpeed: "amsp Missilespeed[0]",
    missileArc: "amac Missilearc[0]",
    missileHomes: "amho MissileHoming[0]",
    targetAttachmentCount: "atac Targetattachcount[0]",
    targetAttachment: "ata0 Targetattach",
    casterAttachmentCount: "acac Casterattachcount[0]",
    casterAttachment: "acap Casterattach",
    secondCasterAttachment: "aca1 Casterattach1",
    specialAttachment: "aspt Specialattach",
    animationTags: "aani Animnames*",
    sound: "aefs Effectsound",
    loopedSound: "aefl Effectsoundlooped",
  },
} as const;

/** Some abilities have an id of their own for a shared column, and a change of it names no slot. */
const OTHER_IDS = {
  UnitID: `Hwe1 Emeu Uin4 Osf1 Efnu Aplu Btl1 Cha1 ent1 Gydu Loa1 Raiu Stau Iobu Ibl1 Ndc2 Nsl1
    Chl1 Ulsu Nbau Ntou Esvu coau exhu hwdu imou ipmu Iglu Ndou Nsyu Nfyu Nvcu`,
  Cast: "Rpb6 Npa6",
};

const OTHER_ID_GROUPS = Object.entries(OTHER_IDS).flatMap(([column, ids]) =>
  ids.split(/\s+/).map((id) => ({ AbilityData: { [id]: `${id} ${column}#` } })),
);

export const BUFF_GROUPS = {
  AbilityBuffData: {
    isEffect: "feff isEffect",
    race: "frac race",
  },
  Profile: {
    name: "fnam EditorName",
    tip: "ftip Bufftip",
    longTip: "fube Buffubertip",
    icon: "fart Buffart",
    targetArt: "ftat TargetArt",
    specialArt: "fsat SpecialArt",
    effectArt: "feat EffectArt",
    lightning: "flig LightningEffect*",
    missileModel: "fmat Missileart",
    missileSpeed: "fmsp Missilespeed",
    missileArc: "fmac Missilearc",
    missileHomes: "fmho MissileHoming",
    targetAttachmentCount: "ftac Targetattachcount",
    targetAttachment: "fta0 Targetattach",
    effectAttachment: "feft Effectattach",
    specialAttachment: "fspt Specialattach",
    sound: "fefs Effectsound",
    loopedSound: "fefl Effectsoundlooped",
    spellDetail: "fspd Spelldetail",
  },
} as const;

function furtherAttachments(idStem: string) {
  const groups = { Profile: { targetAttachment: `${idStem}? Targetattach?` } };
  return [1, 2, 3, 4, 5].map((number) => numbered(groups, number));
}

export const ABILITY_FIELDS = [ABILITY_GROUPS, ...furtherAttachments("ata"), ...OTHER_ID_GROUPS].flatMap(
  listFields,
);
export const BUFF_FIELDS = [BUFF_GROUPS, ...furtherAttachments("fta")].flatMap(listFields);

/** Columns that have no field id of their own, and so no row in the metadata. */
export const UNLISTED_ABILITY_FIELDS: readonly PackField[] = [
  { name: "code", table: "AbilityData", column: "code" },
  { name: "unitTypes", table: "AbilityData", column: "UnitID", levels: "#", isList: true },
  ...[..."ABCDEFGHI"].map(
    (slot): PackField => ({ name: `data${slot}`, table: "AbilityData", column: `Data${slot}`, levels: "#" }),
  ),
];

export const UNLISTED_BUFF_FIELDS: readonly PackField[] = [
  { name: "code", table: "AbilityBuffData", column: "code" },
];
