// The art and the sounds that abilities and buffs name.
import type { SpellArt } from "../../../io/objects/definitions.ts";
import { enumerated, INTEGER, type Kind, REAL, STRING, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { WIDGET } from "../../runtime/widget-kinds.ts";
import { LOCATION } from "../basics/places.ts";
import { addEffectAt, addEffectOn, EFFECT } from "./effects.ts";

const EFFECT_TYPE = enumerated("effecttype");
const SOUND_TYPE = enumerated("soundtype");
/** In the order of the `effecttype` constants. */
const ART_KINDS = ["effect", "target", "caster", "special", "area", "missile", "lightning"] as const;
/** In the order of the `soundtype` constants, without the letter that tells an ability's field from a buff's. */
const SOUND_FIELDS = ["efs", "efl"];

function namesIn(art: SpellArt, kind: (typeof ART_KINDS)[number]): readonly string[] {
  if (kind === "lightning") return art.lightning;
  return kind === "missile" ? [art.missile.model ?? ""] : art[kind].map(({ model }) => model);
}

/** Beyond the end of a list, its last. */
function artOf({ game: { objects } }: Script, id: string, type: number, index = 0): string {
  const art = (objects.ability(id) ?? objects.buff(id))?.art;
  const names = art && ART_KINDS[type] ? namesIn(art, ART_KINDS[type]) : [];
  return names[index] ?? names.at(-1) ?? "";
}

function soundOf({ game }: Script, id: string, type: number): string | undefined {
  const { ability, buff } = game.objects.catalogs;
  const field = SOUND_FIELDS[type];
  return field && (ability.get(id)?.text(`a${field}`) ?? buff.get(id)?.text(`f${field}`));
}

/** Each comes twice: by an id, and by a string, which is read as the id's four letters. */
function nativesBy(ability: Kind<string>) {
  return {
    atPoint: native([ability, EFFECT_TYPE, REAL, REAL], EFFECT, (script, id, type, x, y) =>
      addEffectAt(script, artOf(script, id, type), { x, y }),
    ),
    atLocation: native([ability, EFFECT_TYPE, LOCATION], EFFECT, (script, id, type, place) =>
      addEffectAt(script, artOf(script, id, type), place),
    ),
    onWidget: native([ability, EFFECT_TYPE, WIDGET, STRING], EFFECT, (script, id, type, widget, attachment) =>
      addEffectOn(script, artOf(script, id, type), widget, attachment),
    ),
    art: native([ability, EFFECT_TYPE, INTEGER], STRING, artOf),
    sound: native([ability, SOUND_TYPE], STRING, soundOf),
  };
}

const byId = nativesBy(TYPE_ID);
const byString = nativesBy(STRING);

export const spellArt: Subject = {
  title: "Abilities' art",
  natives: {
    AddSpellEffect: byString.atPoint,
    AddSpellEffectById: byId.atPoint,
    AddSpellEffectLoc: byString.atLocation,
    AddSpellEffectByIdLoc: byId.atLocation,
    AddSpellEffectTarget: byString.onWidget,
    AddSpellEffectTargetById: byId.onWidget,
    GetAbilityEffect: byString.art,
    GetAbilityEffectById: byId.art,
    GetAbilitySound: byString.sound,
    GetAbilitySoundById: byId.sound,
  },
};
