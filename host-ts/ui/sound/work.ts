// Chopping, mining, building and trade.
import type { Handle } from "../../game/commands.ts";
import { siteOf } from "../../game/construction/sites.ts";
import { ENTANGLE_CODE, entanglingTrees } from "../../game/economy/entangled-mine.ts";
import { allCovers, coverCodeOf } from "../../game/economy/gold-mines.ts";
import { WISP_CODE, workedTrees } from "../../game/economy/wisps.ts";
import { keepAtUnit, offerAtUnit, type SoundContext, type SoundSource } from "./context.ts";
import type { Cue } from "./cues.ts";
import { ROLES } from "./roles.ts";
import { materialNamed } from "./unit-cues.ts";

/** The `Effectsoundlooped` of a unit's ability. */
export function abilityLoop(context: SoundContext, unit: Handle, code: string | undefined): Cue | undefined {
  const ability = code === undefined ? undefined : context.game.units.abilityOf(unit, code);
  return ability && context.abilityCues.of(ability).looped;
}

function listenToScenery({ game, cues, offers }: SoundContext): void {
  game.hooks.destructableDied.listen((widget) => {
    const scenery = game.destructables.get(widget);
    if (!scenery) return;
    const { id, targetedAs } = scenery.definition;
    const usual = targetedAs.includes("tree") ? "TreeWallDeath" : "CrateDeath";
    const label = game.objects.catalogs.destructable.get(id)?.text("bdsn");
    // Blockers can be neither seen nor hit, and scripts kill them to open a way.
    const isSolid = targetedAs.some((kind) => kind !== "none" && kind !== "decoration");
    if (label || isSolid) offers.add(cues.named(ROLES.death, label || usual, usual), scenery.x, scenery.y);
  });
}

function listenToTrade(context: SoundContext): void {
  const { game, player, cues } = context;
  const { hooks, units } = game;
  const atOwnUnit = (label: string) => {
    const cue = cues.find(ROLES.spell, label);
    return (unit: Handle): void => {
      if (units.exists(unit) && units.ownerOf(unit) === player) offerAtUnit(context, cue, unit);
    };
  };
  hooks.itemPickedUp.listen(atOwnUnit("ItemGet"));
  hooks.itemLost.listen(atOwnUnit("ItemDrop"));
  const coins = cues.find(ROLES.spell, "ReceiveGold");
  const deliveries = {
    gold: cues.find(ROLES.blow, "GoldDelivered"),
    lumber: cues.find(ROLES.blow, "LumberDelivered"),
  };
  hooks.income.listen((earner, resource, _net, source, isBounty) => {
    if (earner === player) offerAtUnit(context, isBounty ? coins : deliveries[resource], source);
  });
  const trade = atOwnUnit("ReceiveGold");
  hooks.itemPawned.listen((_shop, _item, seller) => trade(seller));
  hooks.itemSold.listen((_shop, _item, buyer) => trade(buyer));
}

export function hearWork(context: SoundContext): SoundSource {
  const { game, cues, unitCues } = context;
  const { hooks, units } = game;
  const wood = materialNamed("Wood");
  const usualChop = cues.find(ROLES.blow, "AxeMediumChopWood");
  // Sound may start in the middle of a match.
  const sites = new Set(
    game.players.flatMap(({ id }) => units.ownedBy(id).filter((unit) => siteOf(game, unit))),
  );

  function chopOf(worker: Handle): Cue | undefined {
    for (const weapon of units.definitionOf(worker).weaponSlots) {
      if (weapon.targets.includes("tree")) return unitCues.ofWeapon(weapon).blows[wood] ?? usualChop;
    }
    return usualChop;
  }

  hooks.harvest.listen((message, worker) => {
    if (message === "chop") offerAtUnit(context, chopOf(worker), worker);
  });
  hooks.construction.listen((stage, building) => {
    if (stage === "started") sites.add(building);
  });
  listenToScenery(context);
  listenToTrade(context);

  return {
    survey() {
      for (const building of sites) {
        const site = units.isAlive(building) ? siteOf(game, building) : undefined;
        if (!site) sites.delete(building);
        else if (site.pace > 0) keepAtUnit(context, unitCues.of(building).construction, building);
      }
      for (const [, wisp] of workedTrees(game))
        keepAtUnit(context, abilityLoop(context, wisp, WISP_CODE), wisp);
      for (const tree of entanglingTrees(game))
        keepAtUnit(context, abilityLoop(context, tree, ENTANGLE_CODE), tree);
      for (const mine of allCovers(game))
        keepAtUnit(context, abilityLoop(context, mine, coverCodeOf(game, mine)), mine);
    },
  };
}
