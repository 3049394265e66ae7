import { Addons } from "./addons/index.ts";
import { byId } from "./browser/dom.ts";
import { reportFailure } from "./browser/message.ts";
import { Campaigns } from "./campaign/campaigns.ts";
import { addUsualEntries } from "./front/entries.ts";
import { Front } from "./front/front.ts";
import { Home } from "./front/home.ts";
import { createStarter } from "./front/starter.ts";
import { PageBars } from "./hud/page-bars.ts";
import { findInstall } from "./install/index.ts";
import { InstallPanel } from "./install/install-panel.ts";
import { Launcher } from "./launcher.ts";
import { listenToDrops } from "./maps/choose-map.ts";
import { namedMap } from "./maps/map-choice.ts";
import { readPageOptions } from "./options.ts";
import { Saves } from "./saves/saves.ts";
import { Frames } from "./session/frames.ts";
import { listenToKeys, listenToMouse } from "./session/input.ts";
import { addMenusToMatches } from "./session/match-menus.ts";
import { PageSound } from "./session/sound.ts";
import { WarningLog } from "./session/warning-log.ts";
import { openSettings } from "./stored-settings.ts";
import { installTestHook } from "./test-hook.ts";
import type { Tools } from "./tools/tools.ts";

/** The tools are fetched when first opened, so that they cost the game's download nothing. */
function listenToToolsButton(launcher: Launcher, frames: Frames): void {
  let tools: Promise<Tools> | undefined;
  byId("tools-button").onclick = () =>
    reportFailure(async () => {
      tools ??= import("./tools/tools.ts").then(({ Tools }) => new Tools(launcher, frames));
      (await tools).toggle();
    });
}

/** Puts the page together and opens its main menu or its first match. */
export async function startPage(): Promise<void> {
  const options = readPageOptions();
  const installWarnings = new WarningLog();
  const found = await findInstall(installWarnings.warn);
  const map = namedMap(options.map);
  const install = "install" in found ? found.install : undefined;

  const launcher = new Launcher({ map, install, settings: options.settings }, options.stepped);
  const front = new Front(launcher);
  const home = new Home(launcher, front, options);
  const current = () => launcher.activeSession;
  const bars = new PageBars(launcher, () => [...installWarnings.lines, ...launcher.warnings]);
  const frames = new Frames(bars, [front, launcher.screen]);
  const installPanel = new InstallPanel(launcher, found, installWarnings.warn);
  launcher.onStart((session) => bars.attach(session));
  const played = () => (front.isOpen ? undefined : current());
  listenToMouse(played);
  listenToKeys(played);
  const addons = new Addons(launcher);
  const settings = openSettings();
  const starter = createStarter(launcher, options);
  const campaigns = new Campaigns(launcher, front, starter);
  const saves = new Saves(launcher, front, options.settings.threads);
  addMenusToMatches(launcher, addons, home, settings, saves, campaigns);
  addUsualEntries(front, { launcher, starter, settings, installPanel });
  const sound = new PageSound(launcher);
  listenToDrops(starter, installPanel, addons, saves, installWarnings.warn);
  listenToToolsButton(launcher, frames);
  if (!options.stepped) frames.run(current);
  if (options.served?.saves) {
    new EventSource(options.served.saves).onmessage = () =>
      launcher.start(launcher.isBackdrop ? { map, settings: options.settings } : { map });
  }

  const { served } = options;
  const started =
    served?.stored && !options.opensMenu
      ? saves
          .playServed(served.stored, served.map)
          .then((isPlaying) => (isPlaying ? undefined : home.leaveMatch()))
      : home.begin();
  installTestHook(launcher, frames, bars, sound, front, saves);
  await started;
}
