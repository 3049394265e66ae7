import { InputError } from "../../io/bytes/input-error.ts";
import { pathKey } from "../../io/files/paths.ts";
import type { CampaignChapter } from "../../io/map/campaign-info.ts";
import { GOLD, GREEN, GREY, RED } from "../../ui/dialogs/parts.ts";
import type { FontString } from "../../ui/frames/font-string.ts";
import type { Frame } from "../../ui/frames/frame.ts";
import { escapeMarkup } from "../../ui/frames/text/markup.ts";
import type { Button } from "../../ui/frames/widgets/button.ts";
import type { List } from "../../ui/frames/widgets/list.ts";
import type { TextArea } from "../../ui/frames/widgets/text-area.ts";
import { MapPreview } from "../../ui/front/map-preview.ts";
import type { FrontContext, Screen } from "../../ui/front/screen.ts";
import { CONTENT, Sheet } from "../../ui/front/sheet.ts";
import { ownText } from "../../ui/wording/map-texts.ts";
import { NEEDS_AI_SCRIPTS } from "../../ui/wording/missing-notes.ts";
import { plainText } from "../../ui/wording/plain-text.ts";
import { reportFailure, showError, showNote } from "../browser/message.ts";
import type { MapLibrary } from "../front/map-library.ts";
import { pickMapFile } from "../maps/choose-map.ts";
import { forgetMap } from "../maps/map-store.ts";
import type { CampaignLibrary, Mission } from "./campaign-library.ts";
import { type ListedCampaign, openChaptersOf } from "./listed-campaign.ts";
import type { ProgressBook } from "./progress.ts";

const LIST_WIDTH = 0.3;
const PREVIEW_SIDE = 0.17;
const GAP = 0.01;
const BUTTON_HEIGHT = 0.028;
const ERASE = { offer: "Start afresh", confirm: "Erase progress?" };

interface Needs {
  readonly library: CampaignLibrary;
  readonly maps: MapLibrary;
  readonly book: ProgressBook;
  /** The mission that was played last on this visit. */
  latest(): Promise<Mission | undefined>;
  play(mission: Mission): unknown;
}

interface Row extends Mission {
  readonly chapter: CampaignChapter;
  readonly state: "won" | "open" | "closed";
  readonly fault?: string;
}

function lineOf({ chapter, state }: Row): string {
  const words = escapeMarkup([chapter.heading, chapter.title].map(plainText).filter(Boolean).join(": "));
  return { won: `   ${words}  ${GREEN}won`, open: `   ${words}`, closed: `   ${GREY}${words}` }[state];
}

/** Every campaign with its chapters, and the chosen chapter's picture and words. */
export class CampaignScreen implements Screen {
  readonly frame: Frame;
  private readonly list: List;
  private readonly preview: MapPreview;
  private readonly heading: FontString;
  private readonly title: FontString;
  private readonly summary: FontString;
  private readonly about: TextArea;
  private readonly playButton: Button;
  private readonly eraseButton: Button;
  private readonly forgetButton: Button;
  /** By row of the list. A campaign's name has none. */
  private rows: (Row | undefined)[] = [];
  private chosen: Row | undefined;
  private isAskingToErase = false;

  constructor(
    private readonly context: FrontContext,
    private readonly needs: Needs,
  ) {
    const { parts, attempt } = context;
    const { left, top, width, height } = CONTENT;
    const sheet = new Sheet(context, "Campaign");
    const { frame } = sheet;
    this.frame = frame;
    const [foot, half] = [top + height - BUTTON_HEIGHT, LIST_WIDTH / 2];
    this.list = parts.list(frame, [left, top, LIST_WIDTH, height - BUTTON_HEIGHT]);
    this.list.on("itemChosen", (row) => attempt(() => this.choose(this.rows[row] ?? this.rows[row + 1])));
    parts.button(frame, [left, foot, half, BUTTON_HEIGHT], "Add a campaign…", () =>
      reportFailure(() => this.add()),
    );
    this.forgetButton = parts.button(frame, [left + half, foot, half, BUTTON_HEIGHT], "Remove", () =>
      attempt(() => this.forget()),
    );
    const [roomLeft, roomWidth] = [left + LIST_WIDTH + GAP, width - LIST_WIDTH - GAP];
    const [textLeft, textWidth] = [roomLeft + PREVIEW_SIDE + GAP, roomWidth - PREVIEW_SIDE - GAP];
    this.preview = new MapPreview(parts, frame, [roomLeft, top], PREVIEW_SIDE);
    this.heading = parts.text(frame, [textLeft, top + 0.004, textWidth], "quiet").setOptions({ wrap: false });
    this.title = parts.text(frame, [textLeft, top + 0.02, textWidth], "heading").setOptions({ wrap: false });
    this.summary = parts.text(frame, [textLeft, top + 0.05, textWidth, PREVIEW_SIDE - 0.05], "body");
    this.about = parts.textArea(frame, [
      roomLeft,
      top + PREVIEW_SIDE + GAP,
      roomWidth,
      height - PREVIEW_SIDE - GAP,
    ]);
    this.playButton = sheet.addAction("Play", () => this.chosen && needs.play(this.chosen));
    this.eraseButton = sheet.addAction(ERASE.offer, () => this.erase());
  }

  async opened(): Promise<void> {
    await this.showList((await this.needs.latest())?.campaign.key);
  }

  /** Chooses the first chapter that is still to be won, of the campaign with this key. */
  private async showList(wanted: string | undefined): Promise<void> {
    const { campaigns, faults } = await this.needs.library.list();
    if (faults.length > 0) showError(faults.join(" "));
    const groups = await Promise.all(campaigns.map((campaign) => this.rowsOf(campaign)));
    this.rows = groups.flatMap((rows) => [undefined, ...rows]);
    this.list.setItems(
      campaigns.flatMap(({ title, source }, index) => [
        `${GOLD}${escapeMarkup(title)}|r  ${GREY}${source}`,
        ...groups[index].map(lineOf),
      ]),
    );
    const rows = groups[campaigns.findIndex(({ key }) => key === wanted)] ?? groups[0] ?? [];
    await this.choose(rows.find(({ state }) => state === "open") ?? rows[0]);
  }

  private async rowsOf(campaign: ListedCampaign): Promise<Row[]> {
    const { progress, fault } = await this.needs.book.read(campaign);
    const open = openChaptersOf(campaign, progress);
    return campaign.chapters.map((chapter, index) => {
      const unwon = open.includes(index) ? "open" : "closed";
      const state = progress.won.has(pathKey(chapter.mapPath)) ? "won" : unwon;
      return { campaign, path: chapter.mapPath, chapter, state, fault };
    });
  }

  private async choose(row: Row | undefined): Promise<void> {
    this.chosen = row;
    this.list.select(this.rows.indexOf(row));
    this.askToErase(false);
    this.playButton.setEnabled(row !== undefined && row.state !== "closed");
    this.forgetButton.setEnabled(row?.campaign.stored !== undefined);
    this.preview.setPicture(undefined);
    if (!row) return;
    this.heading.setText(escapeMarkup(plainText(row.chapter.heading)));
    this.title.setText(escapeMarkup(plainText(row.chapter.title)));
    this.summary.setText(row.state === "closed" ? "Win the chapter before it to play this one." : "");
    this.showAbout(row, []);
    try {
      await this.showMap(row);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.chosen !== row) return;
      this.playButton.setEnabled(false);
      this.showAbout(row, [RED + escapeMarkup(error.message)]);
    }
  }

  private async showMap(row: Row): Promise<void> {
    const choice = row.campaign.mapAt(row.path);
    const details = await this.needs.maps.details({ choice });
    if (this.chosen !== row) return;
    this.preview.setPicture(details.preview);
    if (row.state !== "closed") this.summary.setText(ownText(details.info.description) ?? "");
    const lacks = choice.isBuiltIn ? [] : await details.needs();
    if (this.chosen !== row || lacks.length === 0) return;
    const needsAi = lacks.includes(NEEDS_AI_SCRIPTS);
    if (needsAi) this.heading.setText(`${GOLD}Its enemies need .ai scripts`);
    this.showAbout(row, [
      `${GOLD}What Warflow lacks for this mission|r|n${lacks.map(escapeMarkup).join("|n")}`,
    ]);
  }

  private showAbout({ campaign, fault }: Row, notes: readonly string[]): void {
    const story = `${GOLD}${escapeMarkup(campaign.title)}|r|n${campaign.description}`;
    this.about.setText([...(fault ? [RED + escapeMarkup(fault)] : []), ...notes, story].join("|r|n|n"));
  }

  private askToErase(isAsking: boolean): void {
    this.isAskingToErase = isAsking;
    this.eraseButton.setText(isAsking ? ERASE.confirm : ERASE.offer);
  }

  private async erase(): Promise<void> {
    const campaign = this.chosen?.campaign;
    if (!campaign || !this.isAskingToErase) return this.askToErase(true);
    await this.needs.book.erase(campaign);
    await this.showList(campaign.key);
  }

  private async add(): Promise<void> {
    const stored = await pickMapFile();
    if (!stored) return;
    if (!stored.isCampaign) showNote(`${stored.name} is a single map. You will find it under Skirmish.`);
    this.context.attempt(async () => {
      const { campaigns } = await this.needs.library.list();
      await this.showList(campaigns.find((campaign) => campaign.stored?.key === stored.key)?.key);
    });
  }

  private async forget(): Promise<void> {
    const stored = this.chosen?.campaign.stored;
    if (stored) await forgetMap(stored);
    await this.showList(undefined);
  }
}
