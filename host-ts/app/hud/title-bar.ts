import { mapTitle } from "../../ui/wording/map-texts.ts";
import { byId, formatCount } from "../browser/dom.ts";
import type { Launcher } from "../launcher.ts";
import { isMelee, type Panel } from "./panel.ts";

const ARMY_SIZES = [1000, 2500, 5000, 10_000, 20_000, 30_000, 50_000, 0];

/** The map's name and, in a battle or on a bare field, the choice of army size. */
export function createTitleBar(launcher: Launcher): Panel {
  const choice = byId<HTMLSelectElement>("army-size");
  const showSizes = (): void => {
    const { armyUnits } = (launcher.session ?? launcher.current).settings;
    const options = [...new Set([...ARMY_SIZES, armyUnits])].map((size) => {
      const label = size === 0 ? "No armies" : `${formatCount(size)} units`;
      return new Option(label, String(size), false, size === armyUnits);
    });
    choice.replaceChildren(...options);
  };
  choice.onchange = async () => {
    await launcher.start({ settings: { ...launcher.current.settings, armyUnits: Number(choice.value) } });
    showSizes();
  };
  return {
    attach({ world, settings, isScenario }) {
      choice.hidden = settings.armyUnits === 0 && (isScenario || isMelee(world));
      const name = mapTitle(world.map);
      byId("map-name").textContent = name;
      document.title = launcher.isBackdrop ? "Warflow" : `${name} · Warflow`;
      showSizes();
    },
  };
}
