import type { MatchAudio } from "../../audio/match-audio.ts";
import { describeError } from "../browser/dom.ts";
import type { Launcher } from "../launcher.ts";
import type { Session } from "./session.ts";

/** Sound has a timer of its own, so that slow frames do not make it stutter. */
const UPDATE_MS = 30;
/** A touch counts as a gesture only as it ends. */
const GESTURES = ["pointerdown", "pointerup", "keydown"];

/** The page's sound. Browsers allow none before a gesture, so its code and its tables are fetched only then. */
export class PageSound {
  /** Of the match that is shown, once its tables are read. */
  audio: MatchAudio | undefined;
  private context: AudioContext | undefined;
  private session: Session | undefined;
  private isUnavailable = false;
  private lastSeconds = 0;

  constructor(launcher: Launcher) {
    for (const gesture of GESTURES) window.addEventListener(gesture, () => this.wake(), { capture: true });
    document.addEventListener("visibilitychange", () => this.followVisibility());
    launcher.quitted.listen(() => {
      this.session = undefined;
      this.detach();
    });
    launcher.onStart((session) => {
      this.session = session;
      void this.attach();
    });
  }

  /** Starts a match's sound in a context of the caller's, who then updates it: for an offline recording. */
  async startIn(context: BaseAudioContext, { world, hud }: Session, seed = Date.now()): Promise<MatchAudio> {
    const { startMatchAudio } = await import("../../audio/match-audio.ts");
    return startMatchAudio(context, world, hud, seed);
  }

  private wake(): void {
    if (this.context) this.followVisibility();
    if (this.context || this.isUnavailable) return;
    try {
      this.context = new AudioContext();
    } catch (error) {
      this.giveUp(error);
      return;
    }
    setInterval(() => this.update(), UPDATE_MS);
    void this.attach();
  }

  private followVisibility(): void {
    if (document.hidden) this.audio?.soundscape.lookAway();
    // It is refused while there is no device; the next gesture tries again.
    (document.hidden ? this.context?.suspend() : this.context?.resume())?.catch(() => undefined);
  }

  private async attach(): Promise<void> {
    const { context, session } = this;
    this.detach();
    if (!context || !session) return;
    try {
      const audio = await this.startIn(context, session);
      if (session === this.session) this.audio = audio;
      else audio.speakers.dispose();
    } catch (error) {
      if (session === this.session) this.giveUp(error);
    }
  }

  private detach(): void {
    this.audio?.soundscape.lookAway();
    this.audio?.speakers.dispose();
    this.audio = undefined;
  }

  private update(): void {
    const { context, session, audio } = this;
    if (!context || !session || !audio) return;
    // The context's clock stands still while it is suspended, and so do the voices.
    const elapsedSeconds = context.currentTime - this.lastSeconds;
    this.lastSeconds = context.currentTime;
    try {
      if (context.state === "running" && !document.hidden)
        audio.soundscape.update(elapsedSeconds, session.paused);
      else audio.soundscape.lookAway();
    } catch (error) {
      this.giveUp(error);
    }
  }

  private giveUp(error: unknown): void {
    this.isUnavailable = true;
    this.detach();
    this.session?.world.files.warn(`There is no sound: ${describeError(error)}`);
  }
}
