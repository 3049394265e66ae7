import { RACES, type Race } from "../../io/objects/definitions.ts";
import { mapTitle } from "../../ui/map-texts.ts";
import { BASE_BUILDING_MAP } from "../../ui/play-settings.ts";
import { launchOfBuiltIn } from "../choose-map.ts";
import { byId, formatCount } from "../dom.ts";
import type { Launcher } from "../launcher.ts";
import { isMelee, type Panel } from "./panel.ts";

const ARMY_SIZES = [1000, 2500, 5000, 10_000, 20_000, 30_000, 50_000, 0];

const RACE_NAMES: Record<Race, string> = {
  human: "Humans",
  orc: "Orcs",
  undead: "Undead",
  nightelf: "Night elves",
};

/** The map's name, and the choices of army size and race. */
export function createTitleBar(launcher: Launcher): Panel {
  const choice = byId<HTMLSelectElement>("army-size");
  const showSizes = (): void => {
    const { armyUnits } = (launcher.session ?? launcher.current).settings;
    const noArmies = launcher.session && isMelee(launcher.session.world) ? "Bases" : "No armies";
    const withNone =
      launcher.session?.isScenario && !isMelee(launcher.session.world) ? "As written" : noArmies;
    const options = [...new Set([...ARMY_SIZES, armyUnits])].map((size) => {
      const label = size === 0 ? withNone : `${formatCount(size)} units`;
      return new Option(label, String(size), false, size === armyUnits);
    });
    choice.replaceChildren(...options);
  };
  choice.onchange = async () => {
    await launcher.start({ settings: { ...launcher.current.settings, armyUnits: Number(choice.value) } });
    showSizes();
  };
  const race = byId<HTMLSelectElement>("race");
  race.append(...RACES.map((id) => new Option(RACE_NAMES[id], id)));
  race.onchange = () =>
    launcher.start({ settings: { ...launcher.current.settings, races: [RACES[race.selectedIndex]] } });
  byId("duel-button").onclick = () => launcher.start(launchOfBuiltIn(launcher, BASE_BUILDING_MAP));
  return {
    attach({ world, settings, match, player, isScenario }) {
      race.hidden = !isMelee(world) || settings.armyUnits > 0;
      race.value = match.game.players[player].race;
      byId("duel-button").hidden = !race.hidden || isScenario;
      const name = mapTitle(world.map);
      byId("map-name").textContent = name;
      document.title = `${name} · Warflow`;
      showSizes();
    },
  };
}
