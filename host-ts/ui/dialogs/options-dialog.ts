import { CheckBox } from "../frames/widgets/check-box.ts";
import { Slider } from "../frames/widgets/slider.ts";
import { QUALITY_NAMES, SCROLL_SPEED_RANGE } from "../settings/settings.ts";
import type { Dialog, DialogContext } from "./context.ts";
import { createFrom, onClick, setLabel } from "./parts.ts";

const SCROLL_SPEED_STEP = 0.25;
const SWITCHES = [
  ["WarflowEdgeScrollBox", "scrollsAtEdges"],
  ["WarflowHealthBarsBox", "showsAllBars"],
  ["WarflowGridBox", "usesGrid"],
  ["WarflowAdaptBox", "adaptsQuality"],
] as const;

/** Each change holds at once, and is stored. */
export function createOptionsDialog({ fdf, parent, settings, close }: DialogContext): Dialog {
  const frame = createFrom(fdf, "WarflowOptionsDialog", parent);
  onClick(frame, "WarflowOptionsOKButton", close);
  for (const [name, option] of SWITCHES) {
    frame.get(name, CheckBox).on("checkedChanged", (checked) => settings.change({ [option]: checked }));
  }
  const speed = frame.get("WarflowScrollSpeedSlider", Slider);
  speed.range.setLimits(SCROLL_SPEED_RANGE.min, SCROLL_SPEED_RANGE.max);
  speed.range.setValue(settings.options.scrollSpeed);
  speed.range.setStep(SCROLL_SPEED_STEP);
  speed.on("valueChanged", (scrollSpeed) => settings.change({ scrollSpeed }));
  const quality = frame.get("WarflowQualitySlider", Slider);
  quality.range.setLimits(0, QUALITY_NAMES.length - 1);
  quality.range.setValue(settings.options.quality);
  quality.range.setStep(1);
  quality.on("valueChanged", (level) => settings.change({ quality: level }));
  return {
    frame,
    refresh() {
      for (const [name, option] of SWITCHES) frame.get(name, CheckBox).setChecked(settings.options[option]);
      setLabel(frame, "WarflowScrollSpeedValue", `${settings.options.scrollSpeed}×`);
      setLabel(frame, "WarflowQualityValue", QUALITY_NAMES[settings.options.quality]);
    },
  };
}
