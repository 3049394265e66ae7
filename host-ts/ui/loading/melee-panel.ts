// A melee map's name, picture and players on its loading screen.
import type { Race } from "../../io/objects/definitions.ts";
import type { FdfLibrary } from "../fdf/library.ts";
import { Frame } from "../frames/frame.ts";
import type { Region } from "../frames/region.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import { TextFrame } from "../frames/widgets/text-frame.ts";
import { colorOf, MapPreview } from "../front/map-preview.ts";
import { RACE_NAMES } from "../front/names.ts";
import { Parts } from "../front/parts.ts";

/** A longer roster is scaled down to this. */
const TALLEST_ROSTER = 0.22;
const TEAM_GAP = 0.008;
const SWATCH = { side: 0.01, gap: 0.006 };

export interface RosterEntry {
  /** Plain text. */
  readonly name: string;
  /** Undefined where it is not known, or not to be told. */
  readonly race: Race | undefined;
  readonly team: number;
  readonly color: number;
}

function gameTypeKey(roster: readonly RosterEntry[]): string {
  const teams = new Set(roster.map(({ team }) => team)).size;
  if (teams < roster.length || teams < 2) return "MELEE";
  return teams === 2 ? "ONE_ON_ONE" : "FREE_FOR_ALL";
}

function createSlot(fdf: FdfLibrary, parent: Frame, entry: RosterEntry, context: number): Frame {
  const slot = fdf.tree.expect(
    fdf.create("LoadingPlayerSlot", { parent, context }),
    "LoadingPlayerSlot",
    Frame,
  );
  const name = slot.get("LoadingPlayerSlotName", TextFrame).setText(escapeMarkup(entry.name));
  slot.get("LoadingPlayerSlotRace", TextFrame).setText(entry.race ? RACE_NAMES[entry.race] : "");
  slot.find("LoadingPlayerSlotReadyHighlight")?.hide();
  name
    .createTexture()
    .setSolid(colorOf(entry.color))
    .setSize(SWATCH.side, SWATCH.side)
    .setPoint("RIGHT", name, "LEFT", -SWATCH.gap);
  return slot;
}

/** Team by team, centred on the container's line, and stacked by the template's own height. */
function addRoster(fdf: FdfLibrary, container: Frame, roster: readonly RosterEntry[]): Frame {
  const list = fdf.tree.createFrame("Frame", { parent: container });
  const entries = [...roster].sort((one, other) => one.team - other.team);
  const hasTeams = gameTypeKey(roster) === "MELEE";
  let height = 0;
  for (const [at, entry] of entries.entries()) {
    if (hasTeams && at > 0 && entry.team !== entries[at - 1].team) height += TEAM_GAP;
    const slot = createSlot(fdf, list, entry, at).setPoint("TOPLEFT", list, "TOPLEFT", 0, -height);
    height += slot.height;
  }
  list.setSize(container.width, height).setPoint("LEFT", container, "LEFT");
  return list.setScale(Math.min(TALLEST_ROSTER / height, 1));
}

export function fillMeleePanel(
  fdf: FdfLibrary,
  page: Frame,
  title: string,
  roster: readonly RosterEntry[],
): { preview: MapPreview; contents: Region[] } {
  const name = page.get("LoadingMeleeMapName", TextFrame).setText(escapeMarkup(title));
  name.label.setOptions({ maxLines: 1 });
  const type = page.get("LoadingMeleeGameTypeValue", TextFrame).setText(fdf.string(gameTypeKey(roster)));
  const minimap = page.get("MinimapImage", Frame);
  const list = addRoster(fdf, page.get("LoadingMeleePlayerContainer", Frame), roster);
  const preview = new MapPreview(new Parts(fdf), minimap, [0, 0], minimap.width);
  return { preview, contents: [name, type, minimap, list] };
}
