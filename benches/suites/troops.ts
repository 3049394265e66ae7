// Who fights in the tick's benchmarks. Both sides have the same.
import type { Handle } from "../../host-ts/game/commands.ts";
import type { Game } from "../../host-ts/game/game.ts";
import { setAutocast } from "../../host-ts/game/orders/autocast.ts";
import { setResearchLevel } from "../../host-ts/game/production/research.ts";
import { type Birth, createUnit } from "../../host-ts/game/units/lifecycle.ts";
import { switchFog } from "../../host-ts/game/vision/sight.ts";
import { trainHero } from "../../host-ts/match/army-muster.ts";

export interface Troops {
  prepare?(game: Game): void;
  /** `index` counts within one army, file by file. */
  create(game: Game, index: number, place: Omit<Birth, "typeId">): Handle;
}

/** Half swordsmen, a seventh riders, and archers. */
const RANK_AND_FILE = "hfoo earc hfoo hkni earc hfoo hfoo earc hfoo hkni earc hfoo earc".split(" ");

export const PLAIN_TROOPS: Troops = {
  create: (game, index, place) => createUnit(game, { ...place, typeId: pick(RANK_AND_FILE, index) }),
};

/** Each run of this many has a hero, five casters, a siege engine and two flyers. */
const COMPANY = 50;
const CASTER_PITCH = 10;
const PLACES = { hero: 3, caster: 5, siege: 22, flyers: [11, 38] };
const HERO_LEVEL = 5;
const HEROES = [
  { typeId: "Hpal", aura: "AHad" },
  { typeId: "Hamg", aura: "AHab" },
  { typeId: "Ekee", aura: "AEah" },
  { typeId: "Emoo", aura: "AEar" },
  { typeId: "Otch", aura: "AOae" },
  { typeId: "Udea", aura: "AUau" },
  { typeId: "Udre", aura: "AUav" },
];
const CASTERS = [
  { typeId: "hmpr", spell: "Ahea" },
  { typeId: "hsor", spell: "Aslo" },
  { typeId: "hmpr", spell: "Ainf" },
  { typeId: "edot", spell: "Afae" },
  { typeId: "oshm", spell: "Ablo" },
  { typeId: "uban", spell: "Acrs" },
  { typeId: "hmpr", spell: "Ahea" },
];
const CASTER_TRAINING = ["Rhpt", "Rhst", "Redt", "Rost", "Ruba"];
const MASTER_LEVEL = 2;
const SIEGE = ["hmtm", "ebal"];
const FLYERS = ["hgry", "ehpr"];

function pick<Item>(items: readonly Item[], turn: number): Item {
  return items[Math.floor(turn) % items.length];
}

/** Of 10,000, 200 have an aura and 1,000 cast by themselves. The fog is on, and drawn for player 0. */
export const MIXED_TROOPS: Troops = {
  prepare(game) {
    switchFog(game, { fog: true, mask: true });
    game.fog.viewer = 0;
    for (const player of [0, 1])
      for (const upgrade of CASTER_TRAINING) setResearchLevel(game, player, upgrade, MASTER_LEVEL);
  },
  create(game, index, place) {
    const create = (typeId: string) => createUnit(game, { ...place, typeId });
    const inCompany = index % COMPANY;
    if (inCompany === PLACES.hero) {
      const { typeId, aura } = pick(HEROES, index / COMPANY);
      const hero = create(typeId);
      trainHero(game, hero, HERO_LEVEL, [aura]);
      return hero;
    }
    if (index % CASTER_PITCH === PLACES.caster) {
      const { typeId, spell } = pick(CASTERS, index / CASTER_PITCH);
      const caster = create(typeId);
      setAutocast(game, caster, spell, true);
      return caster;
    }
    if (inCompany === PLACES.siege) return create(pick(SIEGE, index / COMPANY));
    if (PLACES.flyers.includes(inCompany)) return create(pick(FLYERS, index));
    return PLAIN_TROOPS.create(game, index, place);
  },
};
