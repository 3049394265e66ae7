import { PERCENT } from "../../io/numbers.ts";
import { CheckBox } from "../frames/widgets/check-box.ts";
import { Slider } from "../frames/widgets/slider.ts";
import { QUALITY_NAMES, SCROLL_SPEED_RANGE, VOLUMES } from "../settings/settings.ts";
import type { Dialog, SettingsContext } from "./context.ts";
import { createFrom, onClick, setLabel } from "./parts.ts";

const SCROLL_SPEED_STEP = 0.25;
const VOLUME_STEP = 0.05;
const SWITCHES = [
  ["WarflowEdgeScrollBox", "scrollsAtEdges"],
  ["WarflowHealthBarsBox", "showsAllBars"],
  ["WarflowHintsBox", "showsHints"],
  ["WarflowGridBox", "usesGrid"],
  ["WarflowAdaptBox", "adaptsQuality"],
  ["WarflowMuteBox", "isMuted"],
  ["WarflowMuteMusicBox", "isMusicMuted"],
] as const;

/** `masterVolume` has the frames `WarflowMasterVolumeSlider` and `WarflowMasterVolumeValue`. */
function stemOf(volume: string): string {
  return `Warflow${volume[0].toUpperCase()}${volume.slice(1)}`;
}

/** Each change holds at once, and is stored. */
export function createOptionsDialog({ fdf, parent, settings, close }: SettingsContext): Dialog {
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
  for (const volume of VOLUMES) {
    const slider = frame.get(`${stemOf(volume)}Slider`, Slider);
    slider.range.setLimits(0, 1);
    slider.range.setValue(settings.options[volume]);
    slider.range.setStep(VOLUME_STEP);
    slider.on("valueChanged", (value) => settings.change({ [volume]: value }));
  }
  return {
    frame,
    refresh() {
      for (const [name, option] of SWITCHES) frame.get(name, CheckBox).setChecked(settings.options[option]);
      setLabel(frame, "WarflowScrollSpeedValue", `${settings.options.scrollSpeed}×`);
      setLabel(frame, "WarflowQualityValue", QUALITY_NAMES[settings.options.quality]);
      for (const volume of VOLUMES)
        setLabel(frame, `${stemOf(volume)}Value`, `${Math.round(PERCENT * settings.options[volume])}%`);
    },
  };
}
