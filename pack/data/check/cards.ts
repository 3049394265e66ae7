import { BASE_CODE_FIELD } from "../../../host-ts/io/objects/fields.ts";
import type { GameObject } from "../../../host-ts/io/objects/game-object.ts";
import type { Catalogs } from "../../../host-ts/io/objects/load-catalogs.ts";
import { COMMANDS } from "../commands.ts";
import type { DataProblem } from "./problem.ts";

interface Button {
  readonly id: string;
  /** The field of the card's unit that puts it there. */
  readonly field: string;
  readonly place: string;
  readonly hotkey: string;
}

/** Where a kind of button keeps its column, row and hotkey. */
const LAYOUTS = {
  unit: ["ubpx", "ubpy", "uhot"],
  item: ["ubpx", "ubpy", "uhot"],
  upgrade: ["gbpx", "gbpy", "ghk1"],
  ability: ["abpx", "abpy", "ahky"],
  skill: ["arpx", "arpy", "arhk"],
} as const;

type ButtonList = readonly [name: string, fieldId: string, layout: keyof typeof LAYOUTS];

const PRODUCTION: readonly ButtonList[] = [
  ["trains", "utra", "unit"],
  ["upgradesTo", "uupt", "unit"],
  ["sellsUnits", "useu", "unit"],
  ["researches", "ures", "upgrade"],
  ["sellsItems", "usei", "item"],
  ["makesItems", "umki", "item"],
];

/** A walking building shows this in place of what it produces. */
const UPROOTED_CODE = "Aeat";
const AVAILABILITY_EFFECT = "rtma";

/** Units that an upgrade puts on the button of another, so that the two are never on a card together. */
function replacements({ upgrade }: Catalogs): Set<string> {
  const subjects = upgrade.ids().flatMap((id) =>
    [1, 2, 3, 4].flatMap((effect) => {
      const row = upgrade.get(id);
      const unlocks = row?.text(`gef${effect}`) === AVAILABILITY_EFFECT && row.number(`gba${effect}`) < 0;
      return unlocks ? row.list(`gco${effect}`) : [];
    }),
  );
  return new Set(subjects);
}

function listedButtons(catalogs: Catalogs, unit: GameObject, [name, fieldId, layout]: ButtonList): Button[] {
  const [x, y, hotkey] = LAYOUTS[layout];
  return unit.list(fieldId).flatMap((id) => {
    const object = catalogs[layout === "skill" ? "ability" : layout].get(id);
    if (!object) return [];
    const isHidden = !object.text("aart") || object.text(BASE_CODE_FIELD) === UPROOTED_CODE;
    if (layout === "ability" && isHidden) return [];
    // With no place of its own, a button takes a free one.
    const place = object.text(x) && `${object.integer(x)},${object.integer(y)}`;
    return [{ id, field: `${name} (${fieldId})`, place, hotkey: object.text(hotkey).toUpperCase() }];
  });
}

function commandButtons(unit: GameObject): Button[] {
  const moves = unit.number("umvs") > 0 && !unit.flag("ubdg");
  const attacks = [1, 2].some((weapon) => unit.integer("uaen") & weapon && unit.flag(`uwu${weapon}`));
  const shown = {
    CmdMove: moves,
    CmdHoldPos: moves,
    CmdPatrol: moves,
    CmdStop: moves || attacks,
    CmdAttack: attacks,
    CmdAttackGround: attacks && ["artillery", "aline"].includes(unit.text("ua1w")),
    CmdBuild: unit.list("ubui").length > 0,
    CmdSelectSkill: unit.list("uhab").length > 0,
    CmdRally: unit.list("utra").length > 0,
  };
  return Object.entries(shown).flatMap(([id, isShown]) =>
    isShown ? [{ id, field: "commands", place: COMMANDS[id].place.join(), hotkey: COMMANDS[id].hotkey }] : [],
  );
}

function cardsOf(catalogs: Catalogs, unit: GameObject): Button[][] {
  const listed = (list: ButtonList) => listedButtons(catalogs, unit, list);
  const main = [
    ...commandButtons(unit),
    ...listed(["abilities", "uabi", "ability"]),
    ...listed(["heroAbilities", "uhab", "ability"]),
    ...PRODUCTION.flatMap(listed),
  ];
  return [main, listed(["builds", "ubui", "unit"]), listed(["heroAbilities", "uhab", "skill"])];
}

/** Two buttons of one command card that have the same place or the same hotkey. */
export function cardClashes(catalogs: Catalogs): DataProblem[] {
  const replacing = replacements(catalogs);
  const problems: DataProblem[] = [];
  for (const unit of catalogs.unit.ids().flatMap((id) => catalogs.unit.get(id) ?? [])) {
    for (const card of cardsOf(catalogs, unit)) {
      const buttons = card.filter(({ id }) => !replacing.has(id));
      for (const button of buttons) {
        for (const shared of ["place", "hotkey"] as const) {
          const first = buttons.find((other) => other[shared] === button[shared]);
          if (!button[shared] || !first || first.id === button.id) continue;
          const reason = `${button.id} has the ${shared} of ${first.id}, ${button[shared]}`;
          problems.push({ kind: "unit", id: unit.id, field: button.field, reason });
        }
      }
    }
  }
  return problems;
}
