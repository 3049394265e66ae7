import type { Game } from "../../../game/game.ts";
import { STRING, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";

/** As the game gives for an id that names nothing. */
const NO_NAME = "Default string";

function nameOf({ objects }: Game, id: string): string {
  const named = objects.unit(id) ?? objects.item(id) ?? objects.ability(id) ?? objects.scenery(id);
  const { upgrade, buff } = objects.catalogs;
  return named?.name ?? upgrade.get(id)?.text("gnam") ?? buff.get(id)?.text("ftip") ?? NO_NAME;
}

export const objectNames: Subject = {
  title: "Objects' names",
  natives: {
    GetObjectName: native([TYPE_ID], STRING, ({ game }, id) => nameOf(game, id)),
    // The game has no names for abilities, and gives 0 and null. Here an ability's name is its id.
    AbilityId: native([STRING], TYPE_ID, ({ game }, name) => game.objects.ability(name)?.id),
    AbilityId2String: native([TYPE_ID], STRING, ({ game }, id) => game.objects.ability(id)?.id),
  },
};
