import type { Frame } from "../../frames/frame.ts";
import type { StatusBar } from "../../frames/widgets/status-bar.ts";
import { createThinBar, setFraction } from "../bars.ts";
import type { HudContext } from "../context.ts";
import { IconButton, type IconLook } from "../icon-button.ts";
import { lifeColor, MANA_BLUE } from "../style.ts";

const BAR_HEIGHT = 0.004;
const BAR_INSET = 0.0007;

export interface TileLook extends IconLook {
  /** From 0 to 1. Left out, there is no such bar. */
  readonly life?: number;
  readonly mana?: number;
}

/** A unit's icon, with bars of life and mana under it. */
export class UnitTile {
  readonly frame: IconButton["frame"];
  private readonly button: IconButton;
  private readonly life: StatusBar;
  private readonly mana: StatusBar;

  constructor(context: HudContext, parent: Frame, name: string, side: number) {
    this.button = IconButton.create(context, parent, name, side);
    this.frame = this.button.frame;
    this.life = this.barUnder(this.frame, "SimpleHpBarConsole");
    this.mana = this.barUnder(this.life, "SimpleManaBarConsole");
  }

  show(look: TileLook | undefined): void {
    this.button.show(look);
    if (!look) return;
    const { life, mana } = look;
    this.life.setShown(life !== undefined);
    this.mana.setShown(mana !== undefined);
    if (life !== undefined) setFraction(this.life, life, lifeColor(Number(life.toFixed(2))));
    if (mana !== undefined) setFraction(this.mana, mana, MANA_BLUE);
  }

  private barUnder(above: Frame, image: string): StatusBar {
    const bar = createThinBar(this.frame, image, BAR_INSET).setHeight(BAR_HEIGHT);
    return bar.setPoint("TOPLEFT", above, "BOTTOMLEFT").setPoint("TOPRIGHT", above, "BOTTOMRIGHT");
  }
}
