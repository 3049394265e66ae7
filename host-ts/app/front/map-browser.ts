import { InputError } from "../../io/bytes/input-error.ts";
import { CONTROLLER_COMPUTER, CONTROLLER_USER, MAP_MELEE, type MapInfo } from "../../io/map/map-info.ts";
import { GOLD, GREEN, GREY, RED } from "../../ui/dialogs/parts.ts";
import type { FontString } from "../../ui/frames/font-string.ts";
import { escapeMarkup } from "../../ui/frames/text/markup.ts";
import type { Button } from "../../ui/frames/widgets/button.ts";
import type { List } from "../../ui/frames/widgets/list.ts";
import type { TextArea } from "../../ui/frames/widgets/text-area.ts";
import { MapPreview } from "../../ui/front/map-preview.ts";
import type { FrontContext } from "../../ui/front/screen.ts";
import { CONTENT, type Sheet } from "../../ui/front/sheet.ts";
import { mapTitle, ownText } from "../../ui/wording/map-texts.ts";
import { reportFailure, showNote } from "../browser/message.ts";
import { pickMapFile } from "../maps/choose-map.ts";
import { forgetMap } from "../maps/map-store.ts";
import type { ListedMap, MapDetails, MapLibrary } from "./map-library.ts";

const LIST_WIDTH = 0.196;
const GAP = 0.008;
const BUTTON_HEIGHT = 0.028;
const TITLE_HEIGHT = 0.04;

/** Where a screen has its own parts: right of the list, and under the map's picture. */
export function roomBeside(previewSide: number) {
  const left = CONTENT.left + LIST_WIDTH + GAP;
  return { left, top: CONTENT.top + previewSide + GAP, width: CONTENT.left + CONTENT.width - left };
}

interface BrowserSetup {
  readonly library: MapLibrary;
  readonly previewSide: number;
  /** The key of the map that is chosen at first. */
  readonly first: string;
  /** Otherwise only its ground is used, so its players and its script do not matter. */
  readonly playsAsWritten: boolean;
  admits(map: ListedMap): boolean;
  /** With none while it is being read, and if it cannot be. */
  onChosen(details: MapDetails | undefined): void;
}

/** A scenario's computers are part of its story. */
function playersOf(info: MapInfo, isMelee = (info.flags & MAP_MELEE) !== 0): number {
  const controllers = isMelee ? [CONTROLLER_USER, CONTROLLER_COMPUTER] : [CONTROLLER_USER];
  return info.players.filter(({ controller }) => controllers.includes(controller)).length;
}

function factsOf({ info, isMelee }: MapDetails, showsPlayers: boolean): string {
  const players = playersOf(info, isMelee);
  const author = ownText(info.author);
  const kind = [isMelee ? "Melee" : "Scenario", `${players} ${players === 1 ? "player" : "players"}`];
  const facts = [...(showsPlayers ? kind : []), `${info.playableWidth} × ${info.playableHeight}`];
  return escapeMarkup([...facts, ...(author ? [`by ${author}`] : [])].join("  ·  "));
}

function wordNeeds(needs: readonly string[]): string {
  if (needs.length === 0) return `${GREEN}Nothing that it needs is known to be missing.`;
  return `${GOLD}What Warflow lacks for this map|r|n${needs.map(escapeMarkup).join("|n")}`;
}

/** A sheet's list of maps, with the chosen one's picture and words. */
export class MapBrowser {
  readonly preview: MapPreview;
  chosen: ListedMap | undefined;
  private readonly list: List;
  private readonly title: FontString;
  private readonly facts: FontString;
  private readonly description: TextArea;
  private readonly forgetButton: Button;
  /** By row of the list. A heading has none. */
  private rows: (ListedMap | undefined)[] = [];

  constructor(
    { parts, attempt }: FrontContext,
    { frame }: Sheet,
    private readonly setup: BrowserSetup,
  ) {
    const { previewSide: side } = setup;
    const { left, top, height } = CONTENT;
    const room = roomBeside(side);
    this.list = parts.list(frame, [left, top, LIST_WIDTH, height - BUTTON_HEIGHT]);
    this.list.on("itemChosen", (row) => attempt(() => this.choose(this.rows[row] ?? this.rows[row + 1])));
    const buttonPlace = (column: number) =>
      [
        left + (column * LIST_WIDTH) / 2,
        top + height - BUTTON_HEIGHT,
        LIST_WIDTH / 2,
        BUTTON_HEIGHT,
      ] as const;
    parts.button(frame, buttonPlace(0), "Add a map…", () => reportFailure(() => this.add(attempt)));
    this.forgetButton = parts.button(frame, buttonPlace(1), "Remove", () => attempt(() => this.forget()));
    this.preview = new MapPreview(parts, frame, [room.left, top], side);
    const [textLeft, textWidth] = [room.left + side + GAP, room.width - side - GAP];
    this.title = parts.text(frame, [textLeft, top + 0.002, textWidth], "heading").setOptions({ wrap: false });
    this.facts = parts.text(frame, [textLeft, top + 0.024, textWidth], "quiet").setOptions({ wrap: false });
    this.description = parts.textArea(frame, [textLeft, top + TITLE_HEIGHT, textWidth, side - TITLE_HEIGHT]);
  }

  /** Lists the maps afresh. */
  async refresh(wanted = this.chosen?.key ?? this.setup.first): Promise<void> {
    const maps = (await this.setup.library.list()).filter(this.setup.admits);
    this.rows = maps.flatMap((map, index) =>
      map.source === maps[index - 1]?.source ? [map] : [undefined, map],
    );
    const lineOf = ({ title, info }: ListedMap) =>
      `   ${escapeMarkup(title)}${info && this.setup.playsAsWritten ? `  ${GREY}(${playersOf(info)})` : ""}`;
    this.list.setItems(this.rows.map((map, row) => (map ? lineOf(map) : GOLD + this.rows[row + 1]?.source)));
    await this.choose(maps.find(({ key }) => key === wanted) ?? maps[0]);
  }

  private async choose(map: ListedMap | undefined): Promise<void> {
    this.list.select(this.rows.indexOf(map));
    if (!map || map.key === this.chosen?.key) return;
    this.chosen = map;
    this.forgetButton.setEnabled(map.stored !== undefined);
    this.title.setText(escapeMarkup(map.title));
    this.facts.setText("Reading the map…");
    this.description.setText("");
    this.preview.setPicture(undefined);
    this.setup.onChosen(undefined);
    try {
      const details = await this.setup.library.details(map);
      if (this.chosen === map) await this.show(map, details);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.chosen !== map) return;
      this.facts.setText("It cannot be played");
      this.description.setText(RED + escapeMarkup(error.message));
    }
  }

  private async show(map: ListedMap, details: MapDetails): Promise<void> {
    const { info } = details;
    const about = ownText(info.description) ? `${info.description.trim()}|r|n|n` : "";
    this.title.setText(escapeMarkup(mapTitle({ file: map.title, info })));
    this.facts.setText(factsOf(details, this.setup.playsAsWritten));
    this.description.setText(about);
    this.preview.setPicture(details.preview);
    this.setup.onChosen(details);
    if (map.choice.isBuiltIn || !this.setup.playsAsWritten) return;
    const needs = await details.needs();
    if (this.chosen !== map) return;
    this.description.setText(about + wordNeeds(needs));
    if (needs.length > 0)
      this.facts.setText(`${GOLD}Some things are missing|r  ·  ${factsOf(details, true)}`);
  }

  private async add(attempt: FrontContext["attempt"]): Promise<void> {
    const stored = await pickMapFile();
    if (stored?.isCampaign) showNote(`${stored.name} is a campaign, so it is not among these maps.`);
    else if (stored) attempt(() => this.refresh(stored.key));
  }

  private async forget(): Promise<void> {
    if (this.chosen?.stored) await forgetMap(this.chosen.stored);
    await this.refresh(this.setup.first);
  }
}
