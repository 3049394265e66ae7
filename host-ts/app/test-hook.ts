import type { Front } from "./front/front.ts";
import type { PageBars } from "./hud/page-bars.ts";
import type { Launcher } from "./launcher.ts";
import type { Saves } from "./saves/saves.ts";
import type { FrameRecord, Frames } from "./session/frames.ts";
import type { LoadingScreen } from "./session/loading-screen.ts";
import type { Session } from "./session/session.ts";
import type { PageSound } from "./session/sound.ts";

/** Long enough for the camera to come to rest. */
const SETTLING_SECONDS = 2;

/** `window.warflow`, for tests and screenshots: software WebGL is too slow to wait on real frames. */
export interface TestHook {
  readonly session: Session | undefined;
  readonly sound: PageSound;
  readonly front: Front;
  readonly saves: Saves;
  readonly loading: LoadingScreen;
  /** Resolves once no match is loading. */
  whenSettled(): Promise<void>;
  /** Waits for any load, runs that many ticks, lets the camera move for a while and draws one frame. */
  step(ticks: number, cameraSeconds?: number): Promise<FrameRecord>;
  /** Lets the match run by the clock for that many of the display's frames, and draws them. */
  play(frameCount: number): Promise<FrameRecord[]>;
}

export function installTestHook(
  launcher: Launcher,
  frames: Frames,
  bars: PageBars,
  sound: PageSound,
  front: Front,
  saves: Saves,
): void {
  async function runningSession(): Promise<Session> {
    await launcher.settled;
    if (!launcher.session) throw new Error("No match is running");
    return launcher.session;
  }
  const hook: TestHook = {
    sound,
    front,
    saves,
    loading: launcher.screen,
    get session() {
      return launcher.session;
    },
    async whenSettled() {
      await front.whenLoaded();
      await saves.whenSettled();
      // A start that fails leads to another, for the battle behind the menu.
      while (launcher.isBusy) await launcher.settled;
    },
    async step(ticks, cameraSeconds = SETTLING_SECONDS) {
      const session = await runningSession();
      session.paused = true;
      await session.match.advance(ticks);
      session.hud.invalidate();
      session.update(performance.now(), 0);
      // Its script may just have ended the match.
      if (launcher.isBusy) return hook.step(0, cameraSeconds);
      session.worldView.update(performance.now() / 1000, 1, session.controls.selection.units);
      await session.renderer.whenLoaded(session.worldView);
      await session.ui.whenLoaded();
      await front.whenLoaded();
      front.draw(0);
      bars.invalidate();
      return frames.draw(session, cameraSeconds);
    },
    async play(frameCount) {
      const session = await runningSession();
      const records: FrameRecord[] = [];
      session.paused = false;
      while (records.length < frameCount) {
        await new Promise(requestAnimationFrame);
        records.push(frames.draw(session));
      }
      session.paused = true;
      return records;
    },
  };
  Object.assign(window, { warflow: hook });
}
