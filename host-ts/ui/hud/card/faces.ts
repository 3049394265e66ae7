// A button's icon, place, key and words, from the tables.

import type { Widget } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import { toPath } from "../../../io/objects/cell-values.ts";
import type { GameObject } from "../../../io/objects/game-object.ts";
import type { ObjectDatabase } from "../../../io/objects/object-database.ts";
import { EVERY_HOLDER, hasLabels, labelOf } from "../../stage/labels.ts";
import { type ButtonFace, ESCAPE } from "./card-button.ts";

/** The game's own key code, and the usual one. */
const ESCAPE_CODES = ["512", "27"];

type FaceFields = readonly [icon: string, x: string, y: string, hotkey: string, tip: string, longTip: string];

const FIELDS = {
  unit: ["uico", "ubpx", "ubpy", "uhot", "utip", "utub"],
  item: ["iico", "ubpx", "ubpy", "uhot", "utip", "utub"],
  upgrade: ["gar1", "gbpx", "gbpy", "ghk1", "gtp1", "gub1"],
  ability: ["aart", "abpx", "abpy", "ahky", "atp1", "aub1"],
  toggled: ["auar", "aubx", "auby", "auhk", "aut1", "auu1"],
  skill: ["arar", "arpx", "arpy", "arhk", "aret", "arut"],
} satisfies Record<string, FaceFields>;

const NAME_FIELDS = { unit: "unam", item: "unam", upgrade: "gnam", ability: "anam" } as const;

const known = new WeakMap<ObjectDatabase, Map<string, ButtonFace>>();

/** Tables are slow to read, and every button asks many times a second. */
function remembered(objects: ObjectDatabase, key: string, read: () => ButtonFace): ButtonFace {
  const faces = known.get(objects) ?? new Map<string, ButtonFace>();
  const face = faces.get(key) ?? read();
  known.set(objects, faces.set(key, face));
  return face;
}

/** Data gives a letter or a key code. */
function hotkeyOf(text: string): string {
  const [key] = text.trim().split(",");
  if (ESCAPE_CODES.includes(key)) return ESCAPE;
  const letter = /^\d{2}$/.test(key) ? String.fromCharCode(Number(key)) : key;
  return [...letter].length === 1 ? letter.toUpperCase() : "";
}

function readFace(object: GameObject | undefined, fields: FaceFields, level: number): ButtonFace {
  const [icon, x, y, hotkey, tip, longTip] = fields;
  const text = (field: string) => object?.text(field, level) || (object?.text(field) ?? "");
  const isPlaced = object && (text(x) !== "" || text(y) !== "");
  return {
    icon: object?.path(icon, ".blp", level) ?? object?.path(icon, ".blp"),
    place: isPlaced ? [object.integer(x), object.integer(y)] : undefined,
    hotkey: hotkeyOf(text(hotkey)),
    tip: text(tip),
    longTip: text(longTip),
  };
}

export function objectFace(
  objects: ObjectDatabase,
  kind: keyof typeof NAME_FIELDS,
  id: string,
  level = 1,
): ButtonFace {
  return remembered(objects, `${kind} ${id} ${level}`, () => {
    const object = objects.catalogs[kind].get(id);
    const face = readFace(object, FIELDS[kind], level);
    return face.tip === "" ? { ...face, tip: object?.text(NAME_FIELDS[kind], level) || id } : face;
  });
}

/** An ability as it is switched off, or as it is learnt. What that face lacks, the usual one gives. */
export function otherFace(
  objects: ObjectDatabase,
  id: string,
  which: "toggled" | "skill",
  level = 1,
): ButtonFace {
  return remembered(objects, `${which} ${id} ${level}`, () => {
    const usual = objectFace(objects, "ability", id, level);
    const other = readFace(objects.catalogs.ability.get(id), FIELDS[which], level);
    return {
      icon: other.icon ?? usual.icon,
      place: other.place ?? (which === "toggled" ? usual.place : undefined),
      hotkey: other.hotkey || usual.hotkey,
      tip: other.tip || usual.tip,
      longTip: other.longTip || usual.longTip,
    };
  });
}

/** With what a script has set. It sets a unit's, an item's or an upgrade's button through the ability's fields. */
export function relabelled(
  game: Game,
  face: ButtonFace,
  {
    id,
    level,
    holder = EVERY_HOLDER,
  }: { readonly id: string; readonly level?: number; readonly holder?: Widget },
  which: "ability" | "toggled" | "skill" = "ability",
): ButtonFace {
  if (!hasLabels(game)) return face;
  const [icon, x, y, , tip, longTip] = FIELDS[which].map((field) =>
    labelOf(game, { holder, id, field, level }),
  );
  const [column, row] = face.place ?? [0, 0];
  return {
    icon: icon === undefined ? face.icon : toPath(icon, ".blp"),
    place: (x ?? y) === undefined ? face.place : [Number(x ?? column), Number(y ?? row)],
    hotkey: face.hotkey,
    tip: tip ?? face.tip,
    longTip: longTip ?? face.longTip,
  };
}

/** As `objectFace`, for the button that makes or sells a type. */
export function wareFace(game: Game, kind: "unit" | "item" | "upgrade", id: string, level = 1): ButtonFace {
  return relabelled(game, objectFace(game.objects, kind, id, level), { id, level });
}

/** For the game's own commands, whose names are not ids and are never cut to four letters. */
export function commandFace(objects: ObjectDatabase, name: string): ButtonFace {
  const { commands, interfaceSettings } = objects;
  return remembered(objects, name, () => {
    const text = (key: string) => interfaceSettings.text(name, key) ?? commands.text(name, key) ?? "";
    const [column, row = 0] = commands.numbers(name, "Buttonpos");
    return {
      icon: text("Art") || undefined,
      place: column === undefined ? undefined : [column, row],
      hotkey: hotkeyOf(text("Hotkey")),
      tip: text("Tip"),
      longTip: text("Ubertip"),
    };
  });
}
