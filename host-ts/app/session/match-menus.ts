import { CONTROLLER_COMPUTER, CONTROLLER_USER } from "../../io/map/map-info.ts";
import { seatsOf } from "../../script/natives/basics/seats.ts";
import type { NamedPlayer, Shell } from "../../ui/dialogs/context.ts";
import { Menus } from "../../ui/dialogs/menus.ts";
import type { Settings } from "../../ui/settings/settings.ts";
import { departures } from "../../ui/stage/departures.ts";
import { playerLooks } from "../../ui/stage/player-looks.ts";
import { mapTitle, ownText } from "../../ui/wording/map-texts.ts";
import { plainText } from "../../ui/wording/plain-text.ts";
import type { Addons } from "../addons/index.ts";
import { byId } from "../browser/dom.ts";
import { isFullScreen, setFullScreen } from "../browser/full-screen.ts";
import { reportFailure } from "../browser/message.ts";
import type { Campaigns } from "../campaign/campaigns.ts";
import type { Home } from "../front/home.ts";
import type { Launcher } from "../launcher.ts";
import type { Saves } from "../saves/saves.ts";
import type { Session } from "./session.ts";

function playersOf({ world, match }: Session): NamedPlayer[] {
  const { script } = match;
  if (script) {
    const { names, colors } = playerLooks(script.stage);
    return seatsOf(script).flatMap(({ state }, id) =>
      state === "playing" ? { id, name: plainText(names[id]), color: colors[id] } : [],
    );
  }
  return world.map.info.players
    .filter(({ controller }) => controller === CONTROLLER_USER || controller === CONTROLLER_COMPUTER)
    .filter(({ id }) => match.game.roster.exists(id) && !match.game.roster.isNeutral(id))
    .map(({ id, name }) => ({ id, name: ownText(name) ?? `Player ${id + 1}` }));
}

function shellOf(session: Session, launcher: Launcher, addons: Addons, home: Home): Shell {
  return {
    get paused() {
      return session.paused;
    },
    set paused(paused) {
      session.paused = paused;
    },
    get speed() {
      return session.driver.speed;
    },
    set speed(speed) {
      session.driver.speed = speed;
    },
    get fullScreen() {
      return document.fullscreenEnabled ? isFullScreen() : undefined;
    },
    set fullScreen(isWanted) {
      void reportFailure(() => setFullScreen(isWanted === true));
    },
    restart: () => void launcher.start(),
    quit: () => void home.showScores(),
    tellAddons: (line) => addons.tell(line),
  };
}

/** What leads to no other map ends at the scores or the main menu. */
async function followDepartures(
  session: Session,
  shell: Shell,
  home: Home,
  campaigns: Campaigns,
): Promise<void> {
  const departure = departures.take(session.controls.stage).at(-1);
  if (departure?.kind === "level" && (await campaigns.changeLevel(session, departure.level))) return;
  if (departure?.kind === "restart") shell.restart();
  else if (departure?.kind === "load") void home.visitMenu("load");
  else if (departure?.showsScore) shell.quit();
  else if (departure) void home.leaveMatch();
}

/** Gives each match the player's settings and its menus. The speed carries over from the last, and a replay's only to replays. */
export function addMenusToMatches(
  launcher: Launcher,
  addons: Addons,
  home: Home,
  settings: Settings,
  saves: Saves,
  campaigns: Campaigns,
): void {
  let last: Session | undefined;
  const speedByIsReplay = new Map<boolean, number>();
  launcher.onStart((session) => {
    const { controls, match, ui } = session;
    if (last) speedByIsReplay.set(last.isReplay, last.driver.speed);
    session.driver.speed = speedByIsReplay.get(session.isReplay) ?? session.driver.speed;
    last = session;
    controls.settings = settings;
    controls.onKey("tools", () => byId("tools-button").click());
    const shell = shellOf(session, launcher, addons, home);
    ui.tree.root.on("update", () => {
      // The page's own bars lie over the frames, and would cover a dialog or spoil a cinematic.
      byId("hud").classList.toggle("covered", controls.isCovered || !controls.mode.showsConsole);
      // After this picture, which leaving would pull the match from under.
      if (!session.isReplay) queueMicrotask(() => followDepartures(session, shell, home, campaigns));
    });
    new Menus(controls, {
      fdf: ui.fdf,
      game: match.game,
      player: session.player,
      get players() {
        return playersOf(session);
      },
      mapName: mapTitle(session.world.map),
      messages: session.hud.messages,
      settings,
      shell,
      saveDialogs: saves.attach(session, shell),
      report: { errors: match.script?.errors.list ?? [], missing: match.missing },
      submit: (command) => match.submit(command),
    });
  });
}
