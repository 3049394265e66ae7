import { DIFFICULTIES } from "../../ai/difficulty.ts";
import { RACES } from "../../io/objects/definitions.ts";
import type { Lobby, RaceChoice, Slot } from "../../match/lobby.ts";
import { GOLD, GREY } from "../../ui/dialogs/parts.ts";
import type { FontString } from "../../ui/frames/font-string.ts";
import type { Frame } from "../../ui/frames/frame.ts";
import { escapeMarkup } from "../../ui/frames/text/markup.ts";
import type { Texture } from "../../ui/frames/texture.ts";
import type { PopupMenu } from "../../ui/frames/widgets/popup-menu.ts";
import { Slider } from "../../ui/frames/widgets/slider.ts";
import { colorOf } from "../../ui/front/map-preview.ts";
import { COLOR_NAMES, RACE_NAMES } from "../../ui/front/names.ts";
import { type Parts, type Place, place } from "../../ui/front/parts.ts";
import { ownText } from "../../ui/wording/map-texts.ts";

const ROWS = 8;
const ROW_HEIGHT = 0.0255;
const HEADING_HEIGHT = 0.016;
const SWATCH_SIDE = 0.017;
const BAR_WIDTH = 0.012;
const COLUMNS = {
  who: { heading: "Player", left: 0.022, width: 0.156 },
  race: { heading: "Race", left: 0.18, width: 0.108 },
  team: { heading: "Team", left: 0.29, width: 0.09 },
  color: { heading: "Colour", left: 0.382, width: 0.106 },
};
const OCCUPANTS = [
  { label: `|cffffffffYou`, occupant: "user", difficulty: undefined },
  ...DIFFICULTIES.map(
    (difficulty) => ({ label: `Computer (${difficulty})`, occupant: "computer", difficulty }) as const,
  ),
  { label: `${GREY}Closed`, occupant: "empty", difficulty: undefined },
] as const;
const RACE_CHOICES: readonly RaceChoice[] = ["random", ...RACES];

export const SLOT_TABLE_HEIGHT = HEADING_HEIGHT + ROWS * ROW_HEIGHT;

interface Row extends Record<keyof typeof COLUMNS, PopupMenu> {
  readonly frame: Frame;
  readonly swatch: Texture;
  readonly number: FontString;
}

function offer(popup: PopupMenu, items: readonly string[], index: number, isEnabled: boolean): void {
  popup.menu?.setItems(items);
  popup.select(index).setEnabled(isEnabled);
}

/** A row for each of a lobby's slots: who plays it, with what race, team and colour. */
export class SlotTable {
  private readonly frame: Frame;
  private readonly bar: Slider;
  private readonly rows: Row[];
  private lobby: Lobby | undefined;

  constructor(
    private readonly parts: Parts,
    parent: Frame,
    [left, top, width = 0]: Place,
    private readonly onChange: () => void,
  ) {
    this.frame = parts.group(parent, [left, top, width, SLOT_TABLE_HEIGHT]).hide();
    for (const column of Object.values(COLUMNS))
      parts.text(this.frame, [column.left + 0.01, 0.002], "quiet", GOLD + column.heading);
    const barPlace = [width - BAR_WIDTH, HEADING_HEIGHT, BAR_WIDTH, ROWS * ROW_HEIGHT] as const;
    this.bar = parts
      .copy("EscMenuScrollBarTemplate", Slider, this.frame, barPlace)
      .setStyle({ reversed: true });
    this.bar.range.setStep(1);
    this.bar.on("valueChanged", () => this.refresh());
    this.frame.setFlags({ mouse: true, wheel: true }).on("wheel", (notches) => this.bar.nudge(-notches));
    this.rows = Array.from({ length: ROWS }, (_, index) => this.addRow(index, width));
  }

  show(lobby: Lobby | undefined): void {
    const hidden = Math.max((lobby?.slots.length ?? 0) - ROWS, 0);
    this.lobby = lobby;
    this.frame.setShown(lobby !== undefined);
    this.bar.setShown(hidden > 0).range.setLimits(0, hidden);
    this.bar.range.setValue(0);
    this.refresh();
  }

  private addRow(index: number, tableWidth: number): Row {
    const { parts } = this;
    const frame = parts.group(this.frame, [0, HEADING_HEIGHT + index * ROW_HEIGHT, tableWidth, ROW_HEIGHT]);
    const dropDown = (name: keyof typeof COLUMNS, change: (lobby: Lobby, slot: Slot, item: number) => void) =>
      parts.dropDown(frame, [COLUMNS[name].left, 0, COLUMNS[name].width, ROW_HEIGHT], [], (item) => {
        if (this.lobby) change(this.lobby, this.lobby.slots[this.bar.range.value + index], item);
        this.refresh();
        this.onChange();
      });
    const swatchPlace = [0.002, (ROW_HEIGHT - SWATCH_SIDE) / 2, SWATCH_SIDE, SWATCH_SIDE] as const;
    return {
      frame,
      swatch: place(frame.createTexture(), swatchPlace),
      number: parts
        .text(frame, swatchPlace, "body")
        .setFont({ justifyH: "CENTER", justifyV: "MIDDLE", outline: true }),
      who: dropDown("who", (lobby, slot, item) =>
        lobby.seat(slot, OCCUPANTS[item].occupant, OCCUPANTS[item].difficulty),
      ),
      race: dropDown("race", (_, slot, item) => Object.assign(slot, { race: RACE_CHOICES[item] })),
      team: dropDown("team", (_, slot, team) => Object.assign(slot, { team })),
      color: dropDown("color", (lobby, slot, color) => lobby.paint(slot, color)),
    };
  }

  private refresh(): void {
    for (const [index, row] of this.rows.entries()) {
      const slot = this.lobby?.slots[this.bar.range.value + index];
      row.frame.setShown(slot !== undefined);
      if (slot && this.lobby) this.fill(row, slot, this.lobby);
    }
  }

  private fill(row: Row, slot: Slot, lobby: Lobby): void {
    const { occupant, isReserved } = slot;
    row.swatch.setSolid(colorOf(slot.color));
    row.number.setText(String(slot.id + 1));
    const seated = OCCUPANTS.findIndex(
      (one) => one.occupant === occupant && (one.difficulty ?? slot.difficulty) === slot.difficulty,
    );
    if (isReserved) offer(row.who, [escapeMarkup(ownText(slot.name) ?? "Computer")], 0, false);
    else if (occupant === "user") offer(row.who, [OCCUPANTS[seated].label], 0, true);
    else
      offer(
        row.who,
        OCCUPANTS.map(({ label }) => label),
        seated,
        true,
      );
    const teamCount = Math.max(lobby.slots.length, slot.team + 1);
    const teams = Array.from({ length: teamCount }, (_, team) => `Team ${team + 1}`);
    offer(
      row.race,
      RACE_CHOICES.map((race) => (race === "random" ? "Random" : RACE_NAMES[race])),
      RACE_CHOICES.indexOf(slot.race),
      lobby.choosesRaces && !isReserved,
    );
    offer(row.team, teams, slot.team, lobby.choosesTeams);
    offer(row.color, COLOR_NAMES.slice(0, lobby.colorCount), slot.color, lobby.choosesColors && !isReserved);
    for (const popup of [row.race, row.team, row.color]) popup.setShown(occupant !== "empty");
  }
}
