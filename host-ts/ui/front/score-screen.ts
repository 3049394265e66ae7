import { GREEN, RED } from "../dialogs/parts.ts";
import type { Frame } from "../frames/frame.ts";
import type { Color } from "../frames/geometry.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import { formatClock, formatCount } from "../wording/figures.ts";
import { colorOf } from "./map-preview.ts";
import { RACE_NAMES } from "./names.ts";
import { GOLD_COLOR, place } from "./parts.ts";
import { addPlot } from "./plot.ts";
import type { PlayerScore, ScoreCard } from "./score-card.ts";
import type { FrontContext, Screen } from "./screen.ts";
import { CONTENT, Sheet } from "./sheet.ts";

const TITLES = { victory: "Victory", defeat: "Defeat", tie: "Draw" };
const RESULTS = { victory: `${GREEN}Won`, defeat: `${RED}Lost`, tie: "Drew" };
const DEFEAT_COLOR: Color = [0.94, 0.42, 0.34, 1];
const PLOTS = { army: "Army", income: "Income a minute", kills: "Kills" } as const;
const TABLE = {
  top: 0.098,
  mostHeight: 0.22,
  rowHeight: 0.022,
  textShare: 0.56,
  leastText: 0.01,
  swatchShare: 0.5,
  nameLeft: 0.024,
};
const STRIPE_COLOR: Color = [0, 0, 0, 0.28];
const GAP = 0.008;
/** Dark team colours are mixed with this much white, to be seen on a dark ground. */
const LINE_WHITENESS = 0.2;

type TextOf = (player: PlayerScore) => string;

const COLUMNS: readonly (readonly [heading: string, width: number, textOf: TextOf])[] = [
  ["Player", 0.15, ({ name }) => escapeMarkup(name)],
  ["Race", 0.075, ({ race }) => (race ? RACE_NAMES[race] : "")],
  ["Result", 0.045, ({ outcome }) => (outcome ? RESULTS[outcome] : "")],
  ["Largest army", 0.076, ({ series }) => formatCount(Math.max(...series.army))],
  ["Kills", 0.06, ({ series }) => formatCount(series.kills.at(-1) ?? 0)],
  ["Built", 0.066, ({ built }) => formatCount(built)],
  ["Gold", 0.066, ({ gold }) => formatCount(gold)],
  ["Lumber", 0.066, ({ lumber }) => formatCount(lumber)],
  ["Score", 0.072, ({ total }) => formatCount(total)],
];
const FIRST_FIGURE = 3;

function lineColor({ color, id }: PlayerScore): Color {
  const [red, green, blue] = colorOf(color ?? id).map((channel) => channel + (1 - channel) * LINE_WHITENESS);
  return [red, green, blue, 1];
}

/** What the screen shows. */
export interface LastMatch {
  readonly card: ScoreCard;
  playAgain(): unknown;
}

/** The result, each player's totals, and plots of how the match went. */
export class ScoreScreen implements Screen {
  readonly frame: Frame;
  private readonly sheet: Sheet;
  private contents: Frame | undefined;

  constructor(
    private readonly context: FrontContext,
    private readonly last: () => LastMatch | undefined,
  ) {
    this.sheet = new Sheet(context, "");
    this.frame = this.sheet.frame;
    this.sheet.title.setFont({ size: 0.028 });
    this.sheet.backButton.setText("Main menu");
    this.sheet.addAction("Play again", () => last()?.playAgain());
  }

  opened(): void {
    const card = this.last()?.card;
    this.contents?.destroy();
    if (!card) return;
    const { parts } = this.context;
    const contents = parts.group(this.frame);
    this.contents = contents;
    const outcome = card.players.find(({ id }) => id === card.viewer)?.outcome;
    this.sheet.title.setText(outcome ? TITLES[outcome] : "You left the match");
    this.sheet.title.setFont({ color: outcome === "defeat" ? DEFEAT_COLOR : GOLD_COLOR });
    const about = `${escapeMarkup(card.mapName)}  ·  ${formatClock(card.seconds.at(-1) ?? 0)}`;
    parts
      .text(contents, [CONTENT.left, CONTENT.top, CONTENT.width], "body", about)
      .setFont({ justifyH: "CENTER" })
      .setOptions({ wrap: false });
    this.addPlots(contents, card, this.addTable(contents, card) + 2 * GAP);
  }

  /** Gives where it ends. */
  private addTable(parent: Frame, { players }: ScoreCard): number {
    const { parts } = this.context;
    const height = Math.min(TABLE.rowHeight, TABLE.mostHeight / (players.length + 1));
    const size = Math.max(height * TABLE.textShare, Math.min(height, TABLE.leastText));
    const isFilled = (textOf: TextOf) => players.some((player) => textOf(player) !== "");
    for (const [row, player] of [undefined, ...players].entries()) {
      const top = TABLE.top + row * height;
      if (row % 2 === 1)
        place(parent.createTexture({ layer: "BACKGROUND" }), [
          CONTENT.left,
          top,
          CONTENT.width,
          height,
        ]).setSolid(STRIPE_COLOR);
      const side = height * TABLE.swatchShare;
      if (player)
        place(parent.createTexture(), [CONTENT.left + GAP, top + (height - side) / 2, side, side]).setSolid(
          lineColor(player),
        );
      let left = CONTENT.left + TABLE.nameLeft;
      for (const [column, [heading, width, textOf]] of COLUMNS.entries()) {
        const label = isFilled(textOf) ? heading : "";
        parts
          .text(
            parent,
            [left, top, width, height],
            player ? "body" : "label",
            player ? textOf(player) : label,
          )
          .setFont({ size, justifyV: "MIDDLE", justifyH: column < FIRST_FIGURE ? "LEFT" : "RIGHT" })
          .setOptions({ wrap: false });
        left += width;
      }
    }
    return TABLE.top + (players.length + 1) * height;
  }

  /** A battle has no income, and its other two plots get the room. */
  private addPlots(parent: Frame, { players, seconds }: ScoreCard, top: number): void {
    const hasIncome = players.some(({ gold, lumber }) => gold + lumber > 0);
    const names = (["army", "income", "kills"] as const).filter((name) => name !== "income" || hasIncome);
    const pitch = (CONTENT.width + GAP) / names.length;
    for (const [index, name] of names.entries()) {
      const lines = players.map((player) => ({ color: lineColor(player), values: player.series[name] }));
      const where = [
        CONTENT.left + index * pitch,
        top,
        pitch - GAP,
        CONTENT.top + CONTENT.height - top,
      ] as const;
      addPlot(this.context.parts, parent, where, { title: PLOTS[name], seconds, lines });
    }
  }
}
