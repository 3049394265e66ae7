import { SLOT_MASK, TICKS_PER_SECOND } from "../../core/published.ts";
import type { Handle, Widget } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { HarvestMessage } from "../../game/hooks.ts";
import { plainText } from "../../ui/wording/plain-text.ts";
import { element, setText } from "../browser/dom.ts";
import type { Session } from "../session/session.ts";

const LOG_LINES = 100;

function nameOf(game: Game, widget: Widget): string {
  if (game.units.exists(widget))
    return `${plainText(game.units.definitionOf(widget).name)} ${widget & SLOT_MASK}`;
  return game.destructables.get(widget) ? `tree ${-widget}` : "";
}

/** The build-all switch, and a log of what harvesters do. */
export class EconomyTools {
  private readonly buildAll = element(
    "button",
    { title: "Waives your requirements, and makes your buildings free", ariaPressed: "false" },
    "Build all",
  );
  private readonly trace = element(
    "button",
    { title: "Logs each turn of the selected harvesters' rounds, or of all of yours", ariaPressed: "false" },
    "Trace harvest",
  );
  private readonly log = element("pre", { className: "log", hidden: true, ariaLabel: "Harvest log" });
  private lines: string[] = [];
  readonly root = element(
    "section",
    {},
    element("h2", {}, "Economy"),
    element("div", { className: "row" }, this.buildAll, this.trace),
    this.log,
  );

  attach(session: Session): void {
    const { match } = session;
    this.lines = [];
    this.buildAll.ariaPressed = "false";
    this.buildAll.onclick = () => {
      // The command waits for a tick, so while the match is paused only the button knows.
      const enabled = this.buildAll.ariaPressed !== "true";
      this.buildAll.ariaPressed = String(enabled);
      match.submit({ kind: "build-all", player: session.player, enabled });
    };
    this.trace.onclick = () => {
      this.log.hidden = !this.log.hidden;
      this.trace.ariaPressed = String(!this.log.hidden);
      this.lines = [];
      this.refresh();
    };
    match.game.hooks.harvest.listen((message, worker, target) => {
      if (!this.log.hidden) this.note(session, message, worker, target);
    });
  }

  /** The newest first. */
  refresh(): void {
    setText(this.log, this.lines.toReversed().join("\n") || "Nothing yet.");
  }

  private note(
    { match: { game }, controls, player }: Session,
    message: HarvestMessage,
    worker: Handle,
    target: Widget,
  ): void {
    const { selection } = controls;
    const isTraced =
      selection.count > 0
        ? selection.has(worker) || selection.has(target)
        : game.units.ownerOf(worker) === player;
    if (!isTraced) return;
    const seconds = (game.tick / TICKS_PER_SECOND).toFixed(2);
    this.lines.push(`${seconds} ${nameOf(game, worker)} ${message} ${nameOf(game, target)}`);
    if (this.lines.length > LOG_LINES) this.lines.shift();
  }
}
