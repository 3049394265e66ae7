import { type Quest, type QuestItem, questsOf } from "../../game/quests.ts";
import { Frame } from "../frames/frame.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import { TextArea } from "../frames/widgets/text-area.ts";
import { questLog } from "../stage/quest-log.ts";
import type { Dialog, DialogContext } from "./context.ts";
import { createFrom, GOLD, GREEN, GREY, onClick, RED, setLabel } from "./parts.ts";
import { RowList } from "./row-list.ts";

const ITEMS_GAP = 0.004;

type Entry = readonly [id: number, quest: Quest];

/** The main and side quests, and the details of the chosen one. It follows the match while it is open. */
export class QuestDialog implements Dialog {
  readonly frame: Frame;
  private readonly main: RowList<Entry>;
  private readonly optional: RowList<Entry>;
  private readonly conditions: RowList<QuestItem>;
  private chosen = 0;

  constructor(private readonly context: DialogContext) {
    const { fdf, parent, mapName, close } = context;
    this.frame = createFrom(fdf, "QuestDialog", parent);
    setLabel(this.frame, "QuestTitleValue", escapeMarkup(mapName));
    setLabel(this.frame, "QuestSubtitleValue", fdf.string("QUESTS"));
    onClick(this.frame, "QuestAcceptButton", close);
    this.main = this.createList("Main");
    this.optional = this.createList("Optional");
    this.conditions = new RowList(fdf, {
      container: this.frame.get("QuestItemListContainer", Frame),
      template: "QuestItemListItem",
      scrollBar: "QuestItemListScrollBar",
      show(row, { description, isCompleted }) {
        const done = `${GREY}•  ${description}|r  ${GREEN}${fdf.string("QUESTCOMPLETED")}`;
        setLabel(row, "QuestItemListItemTitle", isCompleted ? done : `${GOLD}•|r  ${description}`);
      },
    });
  }

  refresh(): void {
    const log = questLog(this.context.stage);
    log.hasNews = false;
    const listed = [...questsOf(this.context.game), ...log.quests].filter(([, quest]) => quest.isEnabled);
    const main = listed.filter(([, quest]) => quest.isRequired);
    const optional = listed.filter(([, quest]) => !quest.isRequired);
    const known = [...main, ...optional].filter(([, quest]) => quest.isDiscovered);
    const [id = 0, quest] =
      known.find(([id]) => id === this.chosen) ??
      known.find(([, { isCompleted, isFailed }]) => !isCompleted && !isFailed) ??
      known[0] ??
      [];
    this.chosen = id;
    this.main.setItems(main);
    this.optional.setItems(optional);
    this.frame.find("QuestOptionalTitle")?.setShown(optional.length > 0);
    this.showItems(quest?.items ?? []);
    setLabel(this.frame, "QuestDetailsTitle", quest?.title ?? "");
    const defeats = [...log.defeatConditions.values()].map(
      ({ description }) => `|n${RED}•|r  ${description}|r`,
    );
    const warning =
      defeats.length > 0
        ? `|r|n|n${GOLD}${this.context.fdf.string("QUESTCONDITIONS")}|r${defeats.join("")}`
        : "";
    this.frame
      .get("QuestDisplay", TextArea)
      .setText((quest?.description ?? `${GREY}There are no quests yet.`) + warning);
  }

  /** With none, the description has their room. */
  private showItems(items: readonly QuestItem[]): void {
    this.conditions.setItems(items);
    const list = this.frame.get("QuestItemListContainer", Frame);
    const below = Math.min(
      items.length * this.conditions.rowHeight + (items.length > 0 ? ITEMS_GAP : 0),
      list.height,
    );
    this.frame.get("QuestDisplay", TextArea).setPoint("TOPLEFT", list, "TOPLEFT", 0, -below);
  }

  private createList(kind: "Main" | "Optional"): RowList<Entry> {
    return new RowList(this.context.fdf, {
      container: this.frame.get(`Quest${kind}Container`, Frame),
      template: "QuestListItem",
      scrollBar: `Quest${kind}ListScrollBar`,
      prepare: (row, entry) => onClick(row, "QuestListItemButton", () => this.choose(entry())),
      show: (row, entry) => this.showRow(row, entry),
    });
  }

  private choose([id, quest]: Entry): void {
    if (quest.isDiscovered) this.chosen = id;
    this.refresh();
  }

  private showRow(row: Frame, [id, quest]: Entry): void {
    const { fdf } = this.context;
    const { isDiscovered } = quest;
    const isFailed = isDiscovered && quest.isFailed;
    const isCompleted = isDiscovered && quest.isCompleted && !isFailed;
    setLabel(row, "QuestListItemTitle", isDiscovered ? quest.title : GREY + fdf.string("QUESTNOTDISCOVERED"));
    const outcome = isFailed ? RED + fdf.string("QUESTFAILED") : GREEN + fdf.string("QUESTCOMPLETED");
    const mark = setLabel(row, "QuestListItemComplete", outcome).setShown(isFailed || isCompleted);
    // Some races' buttons are red or green themselves.
    mark.label.setFont({ outline: true });
    row.get("QuestListItemFailedHighlight", Frame).setShown(isFailed);
    row.get("QuestListItemCompletedHighlight", Frame).setShown(isCompleted);
    row.get("QuestListItemSelectedHighlight", Frame).setShown(id === this.chosen);
    const background = (isDiscovered && quest.icon) || "EscMenuEditBoxBackground";
    row.get("QuestListItemIconContainer", Frame).setBackdrop({ background });
  }
}
