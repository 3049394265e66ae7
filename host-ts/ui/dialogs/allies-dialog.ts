import { ALLIANCE_SETTINGS, hasAlliance } from "../../game/alliances.ts";
import type { AllianceSetting } from "../../game/commands.ts";
import { RESOURCES, type Resource } from "../../game/players.ts";
import { Frame } from "../frames/frame.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import { CheckBox } from "../frames/widgets/check-box.ts";
import { playerColor } from "../player-colors.ts";
import type { Dialog, DialogContext, NamedPlayer } from "./context.ts";
import { createFrom, GREY, onClick, setLabel } from "./parts.ts";
import { RowList } from "./row-list.ts";

const LEAST_NAME_SCALE = 0.6;
const GIFT_STEP = 100;
const BOXES: Record<AllianceSetting, string> = {
  peace: "AllyCheckBox",
  vision: "VisionCheckBox",
  control: "UnitsCheckBox",
};
const COLUMNS: Record<Resource, string> = { gold: "Gold", lumber: "Lumber" };
const LAYOUT = { above: 0.08, below: 0.1, width: 0.528, mostRows: 12, leastRows: 2, hintBottom: 0.07 };
const DULL_ALPHA = 0.4;
const HINT = "Click an ally's gold or lumber to give 100, and right-click to take it back.";

/** What the player has set for another, and has not yet accepted. */
interface Offer extends Record<AllianceSetting, boolean>, Record<Resource, number> {
  readonly other: NamedPlayer;
}

/** Peace, vision, control and gifts for each other player. Nothing changes until Accept. */
export class AlliesDialog implements Dialog {
  readonly frame: Frame;
  private readonly list: RowList<Offer>;
  private offers: Offer[] = [];

  constructor(private readonly context: DialogContext) {
    const { fdf, parent, players, close } = context;
    const frame = createFrom(fdf, "AllianceDialog", parent);
    this.frame = frame;
    onClick(frame, "AllianceAcceptButton", () => this.accept());
    onClick(frame, "AllianceCancelButton", close);
    // No rule of victory reads it.
    for (const name of ["AlliedVictoryCheckBox", "AlliedVictoryLabel"]) frame.find(name)?.hide();
    const hint = createFrom(fdf, "WarflowHint", frame).setPoint(
      "BOTTOM",
      frame,
      "BOTTOM",
      0,
      LAYOUT.hintBottom,
    );
    setLabel(hint, "WarflowHint", players.length > 1 ? HINT : "Nobody else plays on this map.");

    const container = fdf.tree
      .createFrame("Frame", { parent: frame })
      .setPoint("TOP", frame, "TOP", 0, -LAYOUT.above);
    // Over the dialog's backdrop, which is a child of the dialog too.
    for (const added of [hint, container]) added.setLevel(frame.get("AllianceAcceptButton", Frame).level);
    this.list = new RowList(fdf, {
      container,
      template: "AllianceSlot",
      scrollBar: "EscMenuScrollBarTemplate",
      prepare: (row, offer) => this.prepareRow(row, offer),
      show: (row, offer) => this.showRow(row, offer),
    });
    const rows = Math.min(Math.max(players.length - 1, LAYOUT.leastRows), LAYOUT.mostRows);
    container.setSize(LAYOUT.width, rows * this.list.rowHeight);
    frame.setHeight(LAYOUT.above + rows * this.list.rowHeight + LAYOUT.below);
  }

  opened(): void {
    const { game, player, players } = this.context;
    this.offers = players
      .filter(({ id }) => id !== player)
      .map((other) => {
        const has = (setting: AllianceSetting) => hasAlliance(game, player, other.id, setting);
        return {
          other,
          peace: has("peace"),
          vision: has("vision"),
          control: has("control"),
          gold: 0,
          lumber: 0,
        };
      });
  }

  refresh(): void {
    this.list.setItems(this.offers);
  }

  private prepareRow(row: Frame, offer: () => Offer): void {
    for (const setting of ALLIANCE_SETTINGS) {
      row.get(BOXES[setting], CheckBox).on("checkedChanged", (checked) => {
        offer()[setting] = checked;
        if (setting === "peace" && !checked)
          Object.assign(offer(), { vision: false, control: false, gold: 0, lumber: 0 });
      });
    }
    for (const resource of RESOURCES) {
      const box = row.get(`${COLUMNS[resource]}Backdrop`, Frame).setFlags({ mouse: true });
      box.on("click", (button) =>
        this.changeGift(offer(), resource, button === "right" ? -GIFT_STEP : GIFT_STEP),
      );
    }
  }

  private changeGift(offer: Offer, resource: Resource, change: number): void {
    const { game, player } = this.context;
    if (!offer.peace) return;
    const promised = this.offers.reduce((sum, other) => sum + other[resource], 0);
    const left = game.players[player][resource] - promised;
    offer[resource] = Math.max(offer[resource] + Math.min(change, left), 0);
  }

  private showRow(row: Frame, offer: Offer): void {
    const { game, player } = this.context;
    const { id, name, color = id } = offer.other;
    const [red, green, blue] = playerColor(color).map((channel) => channel / 255);
    row.get("ColorBackdrop", Frame).setBackdrop({ background: undefined, solid: [red, green, blue, 1] });
    const stance = hasAlliance(game, id, player, "peace") ? "at peace with you" : "hostile";
    setLabel(row, "PlayerNameLabel", `${escapeMarkup(name)}  ${GREY}${stance}`).label.setOptions({
      leastScale: LEAST_NAME_SCALE,
    });
    for (const setting of ALLIANCE_SETTINGS) row.get(BOXES[setting], CheckBox).setChecked(offer[setting]);
    for (const resource of RESOURCES) {
      setLabel(row, `${COLUMNS[resource]}Text`, String(offer[resource]));
      row.get(`${COLUMNS[resource]}Backdrop`, Frame).setAlpha(offer.peace ? 1 : DULL_ALPHA);
    }
  }

  private accept(): void {
    const { game, player, submit, close } = this.context;
    for (const offer of this.offers) {
      const other = offer.other.id;
      for (const setting of ALLIANCE_SETTINGS) {
        const enabled = offer[setting];
        if (enabled !== hasAlliance(game, player, other, setting))
          submit({ kind: "alliance", player, other, setting, enabled });
      }
      const { gold, lumber } = offer;
      if (gold + lumber > 0) submit({ kind: "gift", player, other, gold, lumber });
    }
    close();
  }
}
