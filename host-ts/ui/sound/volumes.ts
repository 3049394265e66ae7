import type { Options, Settings } from "../settings/settings.ts";
import type { SoundContext, SoundSource } from "./context.ts";
import { BUSES, type Bus, ROLES } from "./roles.ts";

/** How long a bus plays on in a paused match after its slider has moved. */
const AUDITION_SECONDS = 2.5;
const SAMPLE_GAP_SECONDS = 0.25;
/** What shows the volume of a bus that has no sound of its own going. */
const SAMPLES = {
  effects: { label: "MetalMediumSliceMetal", role: ROLES.click },
  voices: { label: "DefaultYes", role: ROLES.speech },
};

/** Squared, so that equal steps of a slider sound about equal. */
function gainOf(options: Options, bus: Bus): number {
  if (options.isMuted || (bus === "music" && options.isMusicMuted)) return 0;
  return (options.masterVolume * options[`${bus}Volume`]) ** 2;
}

/** Keeps the buses at the player's volumes, and lets the player hear the one being set. */
export function followVolumes({ mixer, cues }: SoundContext, settings: () => Settings): SoundSource {
  let { options } = settings();
  let movedAt = -Infinity;
  let sampledAt = -Infinity;
  mixer.setBusGains((bus) => gainOf(options, bus));

  function audition(bus: Bus): void {
    mixer.auditioned = bus === "music" || bus === "ambience" ? bus : undefined;
    movedAt = mixer.now;
    if ((bus !== "effects" && bus !== "voices") || mixer.now - sampledAt < SAMPLE_GAP_SECONDS) return;
    sampledAt = mixer.now;
    mixer.play(cues.find(SAMPLES[bus].role, SAMPLES[bus].label));
  }

  return {
    update() {
      if (mixer.now - movedAt > AUDITION_SECONDS) mixer.auditioned = undefined;
      const old = options;
      options = settings().options;
      if (options === old) return;
      mixer.setBusGains((bus) => gainOf(options, bus));
      const moved = BUSES.find((bus) => options[`${bus}Volume`] !== old[`${bus}Volume`]);
      if (moved || options.masterVolume !== old.masterVolume) audition(moved ?? "effects");
    },
  };
}
