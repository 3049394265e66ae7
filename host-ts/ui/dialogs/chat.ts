import { hears, LONGEST_CHAT } from "../../game/chat.ts";
import { CHEATS, isCheatOn, readCheat } from "../../game/cheats.ts";
import type { AllianceSetting, ChatCommand } from "../../game/commands.ts";
import type { Frame } from "../frames/frame.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import { EditBox } from "../frames/widgets/edit-box.ts";
import type { MenuContext } from "./context.ts";
import { coloredName, createFrom, GREY, setLabel } from "./parts.ts";

const SHOWN_SECONDS = 12;
const REMEMBERED_LINES = 20;
const PROMPTS = { all: "COLON_MESSAGE_ALL", allies: "COLON_MESSAGE_ALLIES" };
const ALLIANCE_NEWS: Record<AllianceSetting, [ended: string, begun: string]> = {
  peace: ["is now hostile to", "is now at peace with"],
  vision: ["no longer shares vision with", "now shares vision with"],
  control: ["no longer shares control with", "now shares control with"],
};

type Audience = ChatCommand["audience"];

/** The line that Enter opens, and the messages for what the players say and agree. */
export class Chat {
  private readonly bar: Frame;
  private readonly box: EditBox;
  private audience: Audience = "all";
  /** The latest first, and which of them the box shows. */
  private sent: readonly string[] = [];
  private recalled = -1;

  constructor(private readonly context: MenuContext) {
    const { fdf } = context;
    this.bar = createFrom(fdf, "WarflowChatBar", fdf.tree.safeArea).setStrata("HIGH").hide();
    this.box = this.bar.get("WarflowChatBox", EditBox).setStyle({ maxLetters: LONGEST_CHAT });
    this.box.on("focusLost", () => this.bar.hide());
    this.box.on("enterPressed", () => this.send());
    this.box.on("tabPressed", () => this.address(this.audience === "all" ? "allies" : "all"));
    this.box.on("keyDown", ({ key }) => {
      if (key === "ArrowUp" || key === "ArrowDown") this.recall(key === "ArrowUp" ? 1 : -1);
    });
    this.listenToMatch();
  }

  /** With no audience, to the same as last time. */
  open(audience = this.audience): void {
    this.address(audience);
    this.recalled = -1;
    this.bar.show();
    this.box.setText("").focus();
  }

  private address(audience: Audience): void {
    this.audience = audience;
    setLabel(this.bar, "WarflowChatPrompt", this.context.fdf.string(PROMPTS[audience]));
  }

  private recall(step: number): void {
    this.recalled = Math.min(Math.max(this.recalled + step, -1), this.sent.length - 1);
    this.box.setText(this.sent[this.recalled] ?? "");
  }

  private send(): void {
    const { player, shell, submit } = this.context;
    const { text } = this.box;
    this.bar.hide();
    if (text.trim() === "") return;
    this.sent = [text, ...this.sent.filter((old) => old !== text)].slice(0, REMEMBERED_LINES);
    const [, cheatWords] = /^\/cheat\b(.*)/i.exec(text) ?? [];
    if (cheatWords !== undefined) {
      this.cheat(cheatWords);
      return;
    }
    const isHeard = shell.tellAddons(text);
    // A slash command is the addons' alone, and no part of the match.
    if (!text.startsWith("/")) submit({ kind: "chat", player, text, audience: this.audience });
    else if (!isHeard) this.tell(`${GREY}Slash commands are for addons, and none is on.`);
  }

  private cheat(words: string): void {
    const { game, player, submit } = this.context;
    const command = readCheat(player, words);
    if (command) submit(command);
    const outcome = command && `${command.cheat}${isCheatOn(game, command.cheat) ? " is off" : ""}`;
    this.tell(outcome ? `${GREY}Cheat: ${outcome}.` : `${GREY}The cheats are: ${CHEATS.join(", ")}.`);
  }

  private listenToMatch(): void {
    const { game, player } = this.context;
    game.hooks.chat.listen((speaker, text, audience) => {
      if (!hears(game, player, speaker, audience)) return;
      const channel = audience === "allies" ? `${GREY}[Allies]|r ` : "";
      this.tell(`${channel}${this.nameOf(speaker)}: ${escapeMarkup(text)}`);
    });
    game.hooks.allianceOffered.listen((giver, other, setting, enabled) => {
      if (giver !== player && other !== player) return;
      this.tell(`${this.nameOf(giver)} ${ALLIANCE_NEWS[setting][Number(enabled)]} ${this.nameOf(other)}.`);
    });
    game.hooks.gift.listen((giver, other, resource, amount) => {
      if (giver !== player && other !== player) return;
      this.tell(`${this.nameOf(giver)} gave ${amount} ${resource} to ${this.nameOf(other)}.`);
    });
  }

  private nameOf(id: number): string {
    return coloredName(
      this.context.players.find((other) => other.id === id) ?? { id, name: `Player ${id + 1}` },
    );
  }

  private tell(text: string): void {
    this.context.messages.show(text, SHOWN_SECONDS);
  }
}
