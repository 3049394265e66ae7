import { createCreditsScreen } from "../../ui/front/credits-screen.ts";
import { optionsScreen } from "../../ui/front/options-screen.ts";
import { type ScreenMaker, screenEntry } from "../../ui/front/screen.ts";
import type { Settings } from "../../ui/settings/settings.ts";
import type { InstallPanel } from "../install/install-panel.ts";
import type { Launcher } from "../launcher.ts";
import { createBattleScreen } from "./battle-screen.ts";
import type { Front } from "./front.ts";
import { MapLibrary } from "./map-library.ts";
import { SkirmishScreen } from "./skirmish-screen.ts";
import type { Starter } from "./starter.ts";

interface Needs {
  readonly launcher: Launcher;
  readonly starter: Starter;
  readonly settings: Settings;
  readonly installPanel: InstallPanel;
}

export function addUsualEntries(front: Front, { launcher, starter, settings, installPanel }: Needs): void {
  const library = new MapLibrary(launcher);
  const skirmish: ScreenMaker = (context) => new SkirmishScreen(context, library, starter);
  const battle: ScreenMaker = (context) => createBattleScreen(context, library, starter);
  front.add(
    screenEntry("skirmish", { label: "Skirmish", detail: "Build a base and beat the computer" }, skirmish),
  );
  front.add(screenEntry("battle", { label: "Battle", detail: "Up to 50,000 units, on any map" }, battle));
  front.add(screenEntry("options", { label: "Options" }, optionsScreen(settings)));
  front.add({
    name: "install",
    describe: () => ({ label: "Your install" }),
    choose: () => installPanel.open(),
  });
  front.add(screenEntry("credits", { label: "Credits" }, createCreditsScreen));
  front.add({
    name: "benchmarks",
    describe: () => ({ label: "Benchmarks" }),
    choose: () => location.assign("bench.html"),
  });
}
