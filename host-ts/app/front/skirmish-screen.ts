import { MASS_SCALE } from "../../game/economy/mass.ts";
import { MAP_MELEE, type MapInfo } from "../../io/map/map-info.ts";
import { Lobby } from "../../match/lobby.ts";
import { RED } from "../../ui/dialogs/parts.ts";
import type { FontString } from "../../ui/frames/font-string.ts";
import type { Button } from "../../ui/frames/widgets/button.ts";
import type { CheckBox } from "../../ui/frames/widgets/check-box.ts";
import type { FrontContext, Screen } from "../../ui/front/screen.ts";
import { Sheet } from "../../ui/front/sheet.ts";
import { BASE_BUILDING_MAP } from "../../ui/play-settings.ts";
import { MapBrowser, roomBeside } from "./map-browser.ts";
import type { MapDetails, MapLibrary } from "./map-library.ts";
import { SLOT_TABLE_HEIGHT, SlotTable } from "./slot-table.ts";
import type { Starter } from "./starter.ts";

const PREVIEW_SIDE = 0.166;

/** A map as its author meant it, with a choice of who plays each of its slots. */
export class SkirmishScreen implements Screen {
  readonly frame;
  private readonly browser: MapBrowser;
  private readonly table: SlotTable;
  private readonly mass: CheckBox;
  private readonly problem: FontString;
  private readonly startButton: Button;
  private chosen: { readonly lobby: Lobby; readonly info: MapInfo } | undefined;

  constructor(
    context: FrontContext,
    library: MapLibrary,
    private readonly starter: Starter,
  ) {
    const { parts } = context;
    const sheet = new Sheet(context, "Skirmish");
    const { left, top, width } = roomBeside(PREVIEW_SIDE);
    this.frame = sheet.frame;
    this.startButton = sheet.addAction("Start", () => this.start()).setEnabled(false);
    this.table = new SlotTable(parts, sheet.frame, [left, top, width], () => this.showLobby());
    const foot = top + SLOT_TABLE_HEIGHT + 0.008;
    const detail = `Each soldier trained is a company of ${MASS_SCALE}, with the income and the food to match`;
    this.mass = parts.checkBox(sheet.frame, [left, foot], "Mass skirmish", detail).hide();
    this.problem = parts.text(sheet.frame, [left, 0.514], "body");
    this.browser = new MapBrowser(context, sheet, {
      library,
      previewSide: PREVIEW_SIDE,
      first: BASE_BUILDING_MAP,
      playsAsWritten: true,
      // Our other maps are bare fields, for battles.
      admits: ({ choice, info }) => !choice.isBuiltIn || ((info?.flags ?? 0) & MAP_MELEE) !== 0,
      onChosen: (details) => this.setUp(details),
    });
  }

  opened(): Promise<void> {
    return this.browser.refresh();
  }

  private setUp(details: MapDetails | undefined): void {
    this.chosen = details && { lobby: new Lobby(details.info, details.isMelee), info: details.info };
    this.table.show(this.chosen?.lobby);
    this.mass.setShown(details?.isMelee === true);
    this.showLobby();
  }

  private showLobby(): void {
    const { lobby, info } = this.chosen ?? {};
    const marks = lobby?.slots.flatMap(({ id, color, occupant }) => {
      const player = info?.players.find((listed) => listed.id === id);
      return player && occupant !== "empty"
        ? { x: player.startX, y: player.startY, color, label: String(id + 1) }
        : [];
    });
    this.browser.preview.setMarks(marks ?? []);
    this.problem.setText(RED + (lobby?.problem ?? ""));
    this.startButton.setEnabled(lobby !== undefined && lobby.problem === undefined);
  }

  private async start(): Promise<void> {
    const { chosen, browser, mass } = this;
    if (!chosen || !browser.chosen) return;
    const massScale = mass.shown && mass.checked ? MASS_SCALE : undefined;
    await this.starter(browser.chosen.choice, (seed) => ({
      ...chosen.lobby.options(seed),
      armyUnits: 0,
      massScale,
    }));
  }
}
