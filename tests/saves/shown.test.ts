import { test } from "uvu";
import * as assert from "uvu/assert";
import { Match } from "../../host-ts/match/match.ts";
import { Camera } from "../../host-ts/ui/camera/camera.ts";
import { WorldView } from "../../host-ts/ui/world/world-view.ts";
import { platform } from "../support/scenario.ts";
import { jass, scripted } from "../support/script.ts";

const SCENE = `set hall = CreateUnit(Player(0), 'htow', 0, 0, 270)
  set farm = CreateUnit(Player(0), 'hhou', 600, 0, 270)
  call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 5000)
  call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 5000)
  call IssueImmediateOrderById(hall, 'hkee')
  call UnitDamageTarget(hall, farm, 400, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
  call AddSpecialEffect("Lamp.mdx", 0, 500)
  call AddLightning("CLPB", false, 0, 0, 300, 300)
  call CreateItem('phea', -500, 0)`;

function viewOn({ game, script }) {
  const view = new WorldView(game, 0, new Camera(), script.stage);
  return () => {
    view.update(0, 1, new Uint32Array(0));
    const models = view.models.all.map(({ art }) => (typeof art === "string" ? art : "a unit's model"));
    return { models: models.sort(), beams: view.beams.all.length };
  };
}

test("a view of a loaded match shows the fires, upgrades, items and effects that began before the save", async () => {
  const game = await scripted(jass({ globals: "unit hall\nunit farm", functions: { Scene: SCENE } }), {
    viewer: 0,
  });
  const { match } = game;
  const live = viewOn(match);
  game.call("Scene");
  for (let second = 0; second < 10; second++) {
    await match.advance(32);
    live();
  }
  const before = live();
  for (const art of ["bonfire", "a unit's model", "Lamp", "item-glint"])
    assert.match(before.models.join(), art);
  const loaded = await Match.start(match.world, platform, match.options, match.snapshot());
  assert.equal(viewOn(loaded)(), before);
});

test.run();
