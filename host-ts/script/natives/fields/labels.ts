// Names, tips, icons and places on the card. Scripts count these levels from 0.
import type { Widget } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import { itemOf } from "../../../game/items/item-state.ts";
import { toPath } from "../../../io/objects/cell-values.ts";
import type { ButtonFace } from "../../../ui/hud/card/card-button.ts";
import { objectFace, otherFace } from "../../../ui/hud/card/faces.ts";
import {
  EVERY_HOLDER,
  labelOf,
  ownLabel,
  setLabel,
  stagedLabels,
  takeLabelsFrom,
} from "../../../ui/stage/labels.ts";
import { INTEGER, type Kind, NOTHING, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { ITEM, UNIT } from "../../runtime/widget-kinds.ts";
import { type FieldValue, VALUE_KINDS } from "./values.ts";

type Which = "ability" | "toggled" | "skill";
type Part = (face: ButtonFace) => FieldValue | undefined;

const { String: WORDS, Integer: FIGURE } = VALUE_KINDS;
const KINDS = ["ability", "unit", "item", "upgrade"] as const;
const HIGHEST_LEVEL = 1000;

const tip: Part = (face) => face.tip;
const longTip: Part = (face) => face.longTip;
const icon: Part = (face) => face.icon;
const column: Part = (face) => face.place?.[0];
const row: Part = (face) => face.place?.[1];

/** Undefined for an id that names nothing, or a level that nothing has. */
function faceOf({ objects }: Game, id: string, which: Which, level: number): ButtonFace | undefined {
  const kind = KINDS.find((candidate) => objects.catalogs[candidate].has(id));
  if (!kind || level < 1 || level > HIGHEST_LEVEL) return undefined;
  return which === "ability" ? objectFace(objects, kind, id, level) : otherFace(objects, id, which, level);
}

function accessorsOf(field: string, which: Which, part: Part) {
  return {
    get({ game }: Script, id: string, index = 0): FieldValue | undefined {
      const face = faceOf(game, id, which, index + 1);
      return face && (labelOf(game, { holder: EVERY_HOLDER, id, field, level: index + 1 }) ?? part(face));
    },
    set({ game, stage }: Script, id: string, value: FieldValue, index = 0): void {
      if (faceOf(game, id, which, index + 1))
        setLabel(stage, { holder: EVERY_HOLDER, id, field, level: index + 1 }, String(value));
    },
  };
}

function levelled(name: string, field: string, which: Which, part: Part) {
  const { get, set } = accessorsOf(field, which, part);
  return {
    [`BlzGetAbility${name}`]: native([TYPE_ID, INTEGER], WORDS, get),
    [`BlzSetAbility${name}`]: native([TYPE_ID, WORDS, INTEGER], NOTHING, set),
  };
}

function plain(name: string, kind: Kind<FieldValue>, field: string, which: Which, part: Part) {
  const { get, set } = accessorsOf(field, which, part);
  return {
    [`BlzGetAbility${name}`]: native([TYPE_ID], kind, get),
    [`BlzSetAbility${name}`]: native([TYPE_ID, kind], NOTHING, set),
  };
}

function setterOfOwn(widget: Kind<Widget>, field: string, tidy: (text: FieldValue) => string = String) {
  return native([widget, WORDS], NOTHING, ({ stage }, holder, text) =>
    setLabel(stage, { holder, id: "", field }, tidy(text)),
  );
}

function ofItem(name: string, field: string, tidy?: (text: FieldValue) => string) {
  return {
    [`BlzSetItem${name}`]: setterOfOwn(ITEM, field, tidy),
    [`BlzGetItem${name}`]: native(
      [ITEM],
      WORDS,
      ({ game }, item) =>
        ownLabel(game, item, field) ??
        game.objects.catalogs.item.get(itemOf(game, item)?.typeId ?? "")?.text(field),
    ),
  };
}

export const labels: Subject = {
  title: "Names, tips and icons",
  natives: {
    ...levelled("Tooltip", "atp1", "ability", tip),
    ...levelled("ExtendedTooltip", "aub1", "ability", longTip),
    ...levelled("ActivatedTooltip", "aut1", "toggled", tip),
    ...levelled("ActivatedExtendedTooltip", "auu1", "toggled", longTip),
    ...levelled("ResearchTooltip", "aret", "skill", tip),
    ...levelled("ResearchExtendedTooltip", "arut", "skill", longTip),
    ...plain("Icon", WORDS, "aart", "ability", icon),
    ...plain("ActivatedIcon", WORDS, "auar", "toggled", icon),
    ...plain("PosX", FIGURE, "abpx", "ability", column),
    ...plain("PosY", FIGURE, "abpy", "ability", row),
    ...plain("ActivatedPosX", FIGURE, "aubx", "toggled", column),
    ...plain("ActivatedPosY", FIGURE, "auby", "toggled", row),
    BlzSetUnitName: setterOfOwn(UNIT, "unam"),
    BlzSetItemName: setterOfOwn(ITEM, "unam"),
    ...ofItem("Description", "ides"),
    // As in the game, only a shop shows this one, and a shop shows its type's.
    ...ofItem("Tooltip", "utip"),
    ...ofItem("ExtendedTooltip", "utub"),
    ...ofItem("IconPath", "iico", (path) => toPath(path, ".blp") ?? ""),
  },
  install({ game, stage }) {
    const forget = (holder: Widget) => stagedLabels(stage).delete(holder);
    takeLabelsFrom(stage, game);
    game.hooks.removed.listen(forget);
    game.hooks.itemRemoved.listen(forget);
  },
};
