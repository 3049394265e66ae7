import type { Refusal } from "../../game/orders/order.ts";
import { RACES } from "../../io/objects/definitions.ts";
import type { FontString } from "../frames/font-string.ts";
import type { Frame } from "../frames/frame.ts";
import { wordsOfLack } from "./card/button-tip.ts";
import type { HudContext, Panel } from "./context.ts";
import { GOLD, SHADOWED } from "./style.ts";

const ERROR_SECONDS = 3;
const MESSAGE_SECONDS = 8;
const FADING_SECONDS = 0.6;
const MOST_LINES = 16;
/** An army's heroes and a big base make news faster than it can be read. The log has the rest. */
const MOST_NEWS_LINES = 4;
/** The oldest go once they reach higher than this together. */
const MESSAGES_HEIGHT = 0.31;
const LONGEST_LOG = 200;
const ERROR_BOTTOM = 0.172;
const MESSAGES_LEFT = 0.05;
const MESSAGES_BOTTOM = 0.225;
const MESSAGES_WIDTH = 0.5;
const LINE_SPACING = 0.002;
const LINE_GAP = 0.004;

interface News {
  readonly text: string;
  readonly count: number;
}

interface Line {
  readonly label: FontString;
  readonly seconds: number;
  /** Its time starts at the next picture, so that a slow one cannot skip it. */
  ends?: number;
  /** Where it is a piece of news, which may come again. */
  readonly news?: News;
}

/** The error above the console, and the lines of news and speech at the left. */
export class Messages implements Panel {
  /** What has been shown, the latest last. Errors are left out. */
  readonly log: string[] = [];
  private readonly errorLabel: FontString;
  /** A script can move or hide it. It is no part of the console, so it stays during a cinematic. */
  private readonly area: Frame;
  private error: Line | undefined;
  private lines: Line[] = [];

  constructor(private readonly context: HudContext) {
    const { game, player, root, controls } = context;
    this.area = context.tree
      .createFrame("Frame", { name: "UnitMessages" })
      .setStrata("LOW")
      .setLevel(root.level + 1)
      .setWidth(MESSAGES_WIDTH);
    this.area.setPoint("BOTTOMLEFT", root, "BOTTOMLEFT", MESSAGES_LEFT, MESSAGES_BOTTOM);
    this.errorLabel = root.createFontString({ name: "ErrorText" });
    this.errorLabel.setFont({ ...SHADOWED, size: 0.015, color: GOLD, outline: true });
    this.errorLabel.setPoint("BOTTOM", root, "BOTTOM", 0, ERROR_BOTTOM);
    controls.orders.refused.listen((refusal, lacks) => {
      if (lacks) this.showError(wordsOfLack(context, lacks));
      else this.refuse(refusal);
    });
    game.hooks.refused.listen((whose, refusal) => {
      if (whose === player) this.refuse(refusal);
    });
  }

  /** The words for a key of `Units\CommandStrings.txt`, where some have a wording for each race. */
  wordsFor(key: string): string | undefined {
    const { game, player } = this.context;
    const { interfaceSettings, commands } = game.objects;
    const wordings = interfaceSettings.texts("Errors", key) ?? commands.texts("Errors", key);
    if (wordings?.length !== RACES.length) return wordings?.join(", ");
    return wordings[RACES.indexOf(game.players[player].race)];
  }

  showError(text: string): void {
    this.error = { label: this.errorLabel.setText(text), seconds: ERROR_SECONDS };
  }

  /** `text` is markup, so escape what a user wrote. */
  show(text: string, seconds = MESSAGE_SECONDS): void {
    this.record(text);
    this.addLine(text, seconds);
  }

  /** As `show`, but the same words again take the place of their last line, with a count. */
  showNews(text: string, seconds: number): void {
    const earlier = this.lines.find(({ news }) => news?.text === text);
    const count = (earlier?.news?.count ?? 0) + 1;
    this.record(text);
    const lasting = this.lines.filter((line) => line.news && line !== earlier).slice(1 - MOST_NEWS_LINES);
    this.keep(this.lines.filter((line) => !line.news || lasting.includes(line)));
    this.addLine(count > 1 ? `${text} × ${count}` : text, seconds, { text, count });
  }

  clear(): void {
    this.keep([]);
  }

  animate(seconds: number): void {
    if (this.error && !fade(this.error, seconds)) {
      this.error = undefined;
      this.errorLabel.setText("");
    }
    const lasting = this.lines.filter((line) => fade(line, seconds));
    if (lasting.length < this.lines.length) this.keep(lasting);
  }

  private refuse(refusal: Refusal): void {
    this.showError(this.wordsFor(refusal) ?? this.context.fdf.string("WARFLOW_REFUSED"));
  }

  private record(text: string): void {
    if (this.log.push(text) > LONGEST_LOG) this.log.shift();
  }

  private addLine(text: string, seconds: number, news?: News): void {
    const label = this.area.createFontString().setWidth(MESSAGES_WIDTH).setText(text);
    label.setFont({
      ...SHADOWED,
      face: "MessageFont",
      size: 0.013,
      spacing: LINE_SPACING,
      justifyH: "LEFT",
      outline: true,
    });
    const lines = [...this.lines, { label, seconds, news }];
    let room = MESSAGES_HEIGHT;
    const tooHigh = lines.findLastIndex((line) => {
      room -= line.label.naturalHeight(MESSAGES_WIDTH) + LINE_GAP;
      return room < 0 && line.label !== label;
    });
    this.keep(lines.slice(tooHigh + 1).slice(-MOST_LINES));
  }

  private keep(lines: Line[]): void {
    for (const line of this.lines) if (!lines.includes(line)) line.label.destroy();
    this.lines = lines;
    for (const [index, { label }] of lines.entries()) {
      const below = lines[index + 1]?.label;
      if (below) label.setPoint("BOTTOMLEFT", below, "TOPLEFT", 0, LINE_GAP);
      else label.setPoint("BOTTOMLEFT");
    }
  }
}

/** False once its time is up. */
function fade(line: Line, seconds: number): boolean {
  line.ends ??= seconds + line.seconds;
  line.label.setAlpha((line.ends - seconds) / FADING_SECONDS);
  return seconds < line.ends;
}
