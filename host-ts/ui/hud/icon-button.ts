import { iconStem } from "../../io/files/asset-names.ts";
import { FontString } from "../frames/font-string.ts";
import type { Frame } from "../frames/frame.ts";
import { type Color, WHITE } from "../frames/geometry.ts";
import { Texture } from "../frames/texture.ts";
import { Button } from "../frames/widgets/button.ts";
import { Cooldown } from "../frames/widgets/cooldown.ts";
import type { HudContext } from "./context.ts";

const TEMPLATE = "WarflowCommandButtonTemplate";
/** Stands in for an icon that no file has, and whose name leads to no other. */
export const PLAIN_ICON = "CommandButtonNumberOverlay";
const GREYED: Color = [0.5, 0.5, 0.52, 1];
const SHORT_OF_MANA: Color = [0.35, 0.45, 1, 1];
const PRESSED: Color = [0.7, 0.7, 0.7, 1];
/** Behind a hotkey, which a bright icon would swallow. */
const KEY_PLATE: Color = [0.02, 0.02, 0.04, 0.8];
const KEY_PLATE_MARGIN = 0.0015;
const POINTING_GLOW: Color = [0.3, 0.95, 1, 1];
/** A button that is pointed out also brightens and dims, since a rim alone is lost among the icons. */
const PULSE_SECONDS = 1.2;
const BRIGHTEST_PULSE = 0.35;
const AUTOCAST_GLOW: Color = [1, 0.9, 0.4, 1];
const LIT_GLOW: Color = [0.3, 1, 0.35, 1];

export interface IconLook {
  readonly icon: string | undefined;
  /** It draws nothing, but still takes the mouse. */
  readonly isEmpty?: boolean;
  readonly hotkey?: string;
  readonly number?: string;
  /** What is left of it, from 1 to 0. */
  readonly cooldown?: number;
  readonly isGreyed?: boolean;
  readonly isShortOfMana?: boolean;
  /** Autocast is on, or a point waits to be spent. */
  readonly isGlowing?: boolean;
  /** It is what the unit is doing, or the one that is chosen. */
  readonly isLit?: boolean;
  /** A lesson or a script wants it pressed. */
  readonly isPointedOut?: boolean;
}

function glowOf({ isPointedOut, isGlowing, isLit }: IconLook): Color | undefined {
  if (isPointedOut) return POINTING_GLOW;
  if (isGlowing) return AUTOCAST_GLOW;
  return isLit ? LIT_GLOW : undefined;
}

function pulseAt(seconds: number): Color {
  const strength = Math.sin((Math.PI * seconds) / PULSE_SECONDS) ** 2;
  return [1, 1, 1, BRIGHTEST_PULSE * strength];
}

/** A square button with an icon, as on the command card. */
export class IconButton {
  private readonly icon: Texture;
  private readonly glow: Texture;
  private readonly pulse: Texture;
  private readonly hotkey: FontString;
  private readonly keyPlate: Texture;
  private readonly number: FontString;
  private readonly cooldown: Cooldown;

  constructor(
    private readonly context: Pick<HudContext, "hasImage">,
    readonly frame: Button,
  ) {
    this.icon = frame.get("CommandButtonIcon", Texture);
    this.hotkey = frame.get("CommandButtonHotkey", FontString).setOptions({ markup: false });
    this.number = frame.get("CommandButtonNumber", FontString);
    this.cooldown = frame.get("CommandButtonCooldown", Cooldown);
    this.glow = frame.createTexture({ layer: "OVERLAY" }).set({ image: "WarflowButtonRim", blend: "add" });
    this.pulse = frame.createTexture({ layer: "OVERLAY" }).setSolid().set({ blend: "add" });
    this.keyPlate = frame.createTexture({ layer: "OVERLAY" }).setSolid(KEY_PLATE);
    this.keyPlate.setPoint("TOPLEFT", this.hotkey, "TOPLEFT", -KEY_PLATE_MARGIN, 0);
    this.keyPlate.setPoint("BOTTOMRIGHT", this.hotkey, "BOTTOMRIGHT", KEY_PLATE_MARGIN, 0);
    frame.hide();
  }

  static create(context: HudContext, parent: Frame, name: string, side: number): IconButton {
    const frame = context.tree.expect(context.fdf.create(TEMPLATE, { parent, name }), TEMPLATE, Button);
    return new IconButton(context, frame.setSize(side, side));
  }

  /** Undefined hides it. */
  show(look: IconLook | undefined): void {
    this.frame.setShown(look !== undefined);
    if (!look) return;
    const { icon = "" } = look;
    const image = icon && (iconStem(icon) || this.context.hasImage(icon)) ? icon : PLAIN_ICON;
    this.icon
      .setShown(!look.isEmpty)
      .set({ image, desaturated: look.isGreyed === true, color: this.shadeOf(look) });
    const glow = glowOf(look);
    this.glow.setShown(glow !== undefined).set({ color: glow ?? WHITE });
    this.pulse.setShown(look.isPointedOut === true);
    if (look.isPointedOut) this.pulse.setSolid(pulseAt(this.frame.tree.clock.seconds));
    this.keyPlate.setShown(Boolean(look.hotkey));
    this.hotkey.setText(look.hotkey ?? "");
    this.number.setText(look.number ?? "");
    this.cooldown.setRemaining(look.cooldown ?? 0);
  }

  private shadeOf({ isGreyed, isShortOfMana }: IconLook): Color {
    if (isGreyed) return GREYED;
    if (isShortOfMana) return SHORT_OF_MANA;
    return this.frame.pushed ? PRESSED : WHITE;
  }
}
