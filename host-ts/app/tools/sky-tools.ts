import { readWeatherTable, WEATHER_TABLE } from "../../io/tables/weather-table.ts";
import type { WeatherEffect } from "../../ui/sky/weather.ts";
import { wholeArea } from "../../ui/terrain/map-areas.ts";
import { element } from "../browser/dom.ts";
import { reportFailure } from "../browser/message.ts";
import type { Session } from "../session/session.ts";

/** Tries any weather over the whole map. */
export class SkyTools {
  private readonly choice = element("select", { ariaLabel: "Weather" });
  readonly root = element("section", {}, element("h2", {}, "Weather"), this.choice);

  attach({ world, worldView }: Session): void {
    this.choice.replaceChildren(new Option("The map's own", ""));
    let own: WeatherEffect[] | undefined;
    this.choice.onchange = () => {
      const id = this.choice.value;
      own ??= worldView.sky.weather;
      worldView.sky.weather = id ? [{ id, area: wholeArea(world.map), isEnabled: true }] : own;
      if (!id) own = undefined;
    };
    void reportFailure(async () => {
      const file = await world.files.readAsset(WEATHER_TABLE);
      const kinds = file ? readWeatherTable(file.bytes, file.path) : [];
      for (const [id, { name }] of kinds) this.choice.append(new Option(name, id));
    });
  }
}
