// The sound fields of the pack's objects.
import type { RuleObject } from "../data/object-rows.ts";
import { unitSounds } from "./unit-sounds.ts";

type Values = RuleObject["values"];

/** By label, the abilities that play it as they take effect. An id that is not listed has its code's. */
const SPELLS: Record<string, string> = {
  SpellHeal: "Ahea Anhe AOhw ANhs AIhe AIha AIrg Arej Arpl Arpb AEtq Ambt AIre AIra Ahwd",
  SpellHoly: "AHhb AHre AHds AHav Ainf Aast AIrs AOre AIrc ACrn AIlm AIem AIvu AIda",
  SpellFire: "AHfs ANfb ANso ANbf ANrf AEim Aphx AHpx ANlm Afla",
  SpellBlast: "Asds Auco ANvc AUin ANin ANcs ANrc ANfd",
  SpellFrost: "AUfn AHbz AUfa AUfu ACbf AEsf AHwe ANwm",
  SpellLightning: "AOcl ANfl AHtb AEmb Aprg Alsh Amfl ANmo Amls",
  SpellDark: `Acrs Acri AUsl ANch Apos Aps2 ANdo AUdr AUdp AUdc AUan AUdd Auhf Arai AIrd AUcb AIfs ACad AIan AUcs
    AEme AHbn ANsi AOvd AUls Aave AHdr ANdr`,
  SpellPoison: "AEsh ANab ANdh Acan Adev ACdv Aweb",
  SpellNature: "AEer AEfn Aeat Agra Abrf Arav ANsg ANsq ANsw AEst Afae Aent",
  SpellQuake: "AOws AHtc ACtc ACtb AOeq AOsh AUim ANst Abur Astn",
  SpellShout: "Aroa ANbr Atau ANht Ablo Absk Afzy ANcr",
  SpellWind: "AOwk AOmi AIvi Aivs Acyc ANto AOww AEfk Aens Aclf Aply AOhx Ashm Apsh Acpf Aetf ANef",
  SpellTeleport: "AHmt AItp AEbl ANpr ANsa Awrp",
  SpellGuard: "Adef Amil Amic Abtl",
  ReceiveGold: "AIgo ANtm",
  ReceiveLumber: "AIlu",
};

/** For as long as it is channelled, lies on the ground or is worked at. */
const LOOPS: Record<string, string> = {
  SpellChannelLoop: "AHmt AItp AEtq AEsf AHdr ANdr Amls AOvd ANhs AUdd",
  SpellStormLoop: "AHbz ANmo ANto AOww Aclf",
  SpellQuakeLoop: "AOeq ANst ANvc",
  BuildingFireLoop: "AHfs ANrf",
  GoldMineWorkLoop: "Agld",
  RepairLoop: "Arep Ahrp",
  WispHarvestLoop: "Awha Aren Aegm",
  MineDomeLoop: "Abgm Arst",
  EntangleLoop: "Aent",
};

function labelIn(lists: Record<string, string>, ...ids: readonly string[]): string | undefined {
  const labelOf = (id: string) => Object.keys(lists).find((label) => lists[label].split(/\s+/).includes(id));
  return ids.map(labelOf).find((label) => label);
}

function abilitySounds({ id, values }: RuleObject): Values {
  const code = String(values.code ?? id);
  const isMagic = values.isItemAbility || [values.manaCost ?? 0].flat().some((cost) => Number(cost) > 0);
  return {
    sound: labelIn(SPELLS, id, code) ?? (isMagic ? "SpellArcane" : undefined),
    loopedSound: labelIn(LOOPS, id, code),
  };
}

/** A sound that the object's own source names stays. */
export function withSounds(object: RuleObject): RuleObject {
  if (object.kind !== "unit" && object.kind !== "ability") return object;
  const sounds = object.kind === "unit" ? unitSounds(object.values) : abilitySounds(object);
  return { ...object, values: { ...sounds, ...object.values } };
}

export function doodadSound(name: string): string | undefined {
  if (/^Fountain|waterfall/i.test(name)) return "FountainLoop";
  return /\bfire\b|brazier|roasting/i.test(name) ? "CampFireLoop" : undefined;
}
