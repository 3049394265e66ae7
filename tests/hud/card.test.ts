import { test } from "uvu";
import * as assert from "uvu/assert";
import { siteOf } from "../../host-ts/game/construction/sites.ts";
import { heroOf } from "../../host-ts/game/heroes/hero-state.ts";
import { inventoryOf, itemOf } from "../../host-ts/game/items/item-state.ts";
import { isAutocastOn } from "../../host-ts/game/orders/autocast.ts";
import { meaningOf } from "../../host-ts/game/orders/resolve.ts";
import { jobsOf } from "../../host-ts/game/production/jobs.ts";
import { rallyWidgetOf } from "../../host-ts/game/production/rally.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { CARD_SLOTS, placeButtons } from "../../host-ts/ui/hud/card/card-button.ts";
import { fillText } from "../../host-ts/ui/hud/card/fill-text.ts";
import { change, changed, custom, iconOf, SECOND, seated } from "./support.ts";

const hotkeyOn = (button) => button.find("CommandButtonHotkey").text;

test("commands keep their whole names, and an ability's id leads to its base code", async () => {
  const table = await seated();
  const hall = table.place("htow", [600, 0]);
  await table.pick("hpea");
  assert.equal(table.cardIds().slice(0, 6), [
    "CmdMove",
    "CmdStop",
    "CmdHoldPos",
    "CmdAttack",
    "CmdPatrol",
    "Ahrp",
  ]);
  table.setLife(hall, 1000);
  table.click(table.slotOf("Ahrp"));
  table.clickWorld(hall);
  await table.play(6 * SECOND);
  assert.ok(table.game.units.lifeOf(hall) > 1010);
  table.click(table.slotOf("CmdBuildHuman"));
  assert.ok(["hhou", "hbar", "CmdCancel"].every((id) => table.cardIds().includes(id)));
  assert.equal(table.warnings, []);
});

test("Gather turns into Return while the worker carries either resource, with no second button", async () => {
  const table = await seated();
  table.place("htow", [600, 0]);
  const worker = await table.pick("hpea");
  const face = () => [table.tipOf(table.slotOf("Ahar"))[0], iconOf(table.slotOf("Ahar")).image];
  const [gather, ids] = [face(), table.cardIds()];
  table.carry(worker, "gold", 10);
  await table.play();
  const giveBack = face();
  assert.ok(giveBack[0] !== gather[0] && giveBack[1] !== gather[1]);
  table.carry(worker, "lumber", 4);
  await table.play();
  assert.equal([face(), table.cardIds()], [giveBack, ids]);
  table.click(table.slotOf("Ahar"));
  assert.is(table.controls.orders.aiming, undefined);
  await table.play(5 * SECOND);
  assert.equal([table.me.lumber, face()], [5004, gather]);
});

test("a right click only leaves a target mode, and the next left click selects", async () => {
  const table = await seated();
  const other = table.place("hfoo", [500, 0]);
  const worker = await table.pick("hpea");
  table.press("g");
  assert.equal(table.cardIds().filter(Boolean), ["CmdCancel"]);
  table.clickWorld([-500, 0], "right");
  await table.play(SECOND);
  assert.ok(table.isIdle(worker) && table.cardIds().includes("Ahar"));
  table.clickWorld(other);
  assert.equal([...table.controls.selection.units], [other]);
});

test("a click that will not do says why, and keeps the mode", async () => {
  const table = await seated();
  const [soldier, mine] = [table.place("hfoo", [500, 0]), table.mine([-700, 0])];
  const worker = await table.pick("hpea");
  table.press("g");
  table.clickWorld(soldier);
  assert.is(table.text("ErrorText"), "Choose a gold mine or a tree.");
  table.clickWorld([0, 500]);
  assert.is(table.controls.orders.aiming.order, "harvest");
  table.clickWorld(mine);
  assert.is(table.controls.orders.aiming, undefined);
  await table.runUntilMessage("enter-mine", worker);
});

test("a building's preview follows the pointer, red where it cannot stand, until a good click places it", async () => {
  const table = await seated();
  table.place("hbar", [600, 0]);
  await table.pick("hpea");
  const preview = () => table.hud.context.worldView.preview;
  table.press("b");
  table.press("f");
  table.hoverWorld([400, 0]);
  const refused = preview().placement.cells.map((cell) => cell.refusal !== undefined);
  assert.ok(refused.includes(true) && refused.includes(false));
  table.clickWorld([400, 0]);
  assert.equal([table.text("ErrorText"), preview().definition.id], ["It cannot be built there.", "hhou"]);
  table.hoverWorld([-400, 0]);
  const { x, y, refusal } = preview().placement;
  table.clickWorld([-400, 0]);
  assert.equal([refusal, preview(), table.controls.card.page], [undefined, undefined, "main"]);
  await table.play(4 * SECOND);
  const [[, site]] = table.constructions;
  assert.equal(table.game.units.positionOf(site), { x, y });
  await table.select(site);
  table.press("Escape");
  await table.play(2);
  assert.ok(!siteOf(table.game, site) && table.me.gold > 4970);
});

test("Esc backs out of the preview, then the menu; another unit starts on its main page", async () => {
  const table = await seated();
  await table.pick("hpea");
  const pages = ["b", "f", "Escape", "Escape", "b"].map((key) => {
    table.press(key);
    return table.controls.orders.aiming?.order ?? table.controls.card.page;
  });
  assert.equal(pages, ["build", "hhou", "build", "main", "build"]);
  await table.pick("hpea");
  assert.is(table.controls.card.page, "main");
});

test("selecting the army closes a hero's open list of skills, so that A attacks", async () => {
  const table = await seated();
  const footman = table.place("hfoo", [300, 0]);
  const hero = await table.pick("Hpal");
  table.press("o");
  assert.is(table.controls.card.page, "skills");
  table.controls.selection.set([hero, footman]);
  table.press("a");
  assert.is(table.controls.orders.aiming?.order, "attack");
});

test("in a mass skirmish a soldier's tooltip says how many its price buys, and a worker's does not", async () => {
  const table = await seated({ massScale: 100 });
  await table.pick("hbar");
  assert.equal(table.tipOf(table.slotOf("hfoo")).slice(0, 2), ["Train Footman × 100 (F)", "13500 200"]);
  await table.pick("htow", [900, 0]);
  assert.is(table.tipOf(table.slotOf("hpea"))[0], "Train Peasant (P)");
});

test("a tooltip has the key, the cost and what is lacking; what lacks something is grey and gives no order", async () => {
  const table = await seated({ gold: 134 });
  const barracks = await table.pick("hbar");
  assert.equal(
    [hotkeyOn(table.slotOf("hfoo")), ...table.tipOf(table.slotOf("hfoo")).slice(0, 2)],
    ["F", "Train Footman (F)", "135 2"],
  );
  assert.ok(table.tipOf(table.slotOf("hrif")).includes("Requires: Blacksmith"));
  table.click(table.slotOf("hrif"));
  assert.is(table.text("ErrorText"), "Requires: Blacksmith");
  assert.equal(
    ["hfoo", "hrif"].map((id) => iconOf(table.slotOf(id)).desaturated),
    [false, true],
  );
  table.press("f");
  assert.is(table.text("ErrorText"), "You need more gold.");
  table.me.gold = 1000;
  table.press("r");
  await table.play();
  assert.equal(jobsOf(table.game, barracks), []);
  table.place("hbla", [900, 0]);
  table.press("r");
  await table.play();
  assert.is(jobsOf(table.game, barracks)[0].typeId, "hrif");
});

test("the rally button and a right click both set the rally point, but not on an enemy's building", async () => {
  const table = await seated();
  const mine = table.mine([-900, 0]);
  const hall = await table.pick("htow");
  table.press("y");
  table.clickWorld(mine);
  await table.play();
  assert.is(rallyWidgetOf(table.game, hall), mine);
  table.clickWorld(hall, "right");
  await table.play();
  assert.is(rallyWidgetOf(table.game, hall), hall);
  const theirs = await table.pick("hbar", [900, 0], 1);
  table.clickWorld(mine, "right");
  await table.play();
  assert.equal([rallyWidgetOf(table.game, theirs), table.cardIds().filter(Boolean)], [theirs, []]);
});

test("a right click on a button switches autocast for the whole subgroup", async () => {
  const table = await seated();
  const priests = table.placeBlock("hmpr", 2, [0, 0]);
  await table.select(...priests);
  const states = () => priests.map((priest) => isAutocastOn(table.game, priest, "Ahea"));
  const lit = iconOf(table.slotOf("Ahea")).image;
  assert.equal(states(), [true, true]);
  table.click(table.slotOf("Ahea"), "right");
  await table.play();
  assert.equal(states(), [false, false]);
  assert.is.not(iconOf(table.slotOf("Ahea")).image, lit);
});

test("a skill is learnt from its menu, and its button then sweeps and refuses until the cooldown ends", async () => {
  const table = await seated();
  const hero = await table.pick("Hpal");
  table.press("o");
  assert.ok(table.tipOf(table.slotOf("AHre")).includes("Requires hero level 6"));
  table.click(table.slotOf("AHds"));
  await table.play();
  assert.equal([heroOf(table.game, hero).skills.get("AHds"), table.controls.card.page], [1, "main"]);
  const king = await table.pick("Hmkg", [400, 0]);
  setAbilityLevel(table.game, king, "AHtc", 1);
  table.setMana(king, 200);
  await table.play();
  table.click(table.slotOf("AHtc"));
  await table.play(3 * SECOND);
  const sweep = table.slotOf("AHtc").find("CommandButtonCooldown");
  assert.ok(sweep.remaining > 0.4 && sweep.remaining < 0.7, `${sweep.remaining}`);
  table.click(table.slotOf("AHtc"));
  assert.is(table.text("ErrorText"), table.hud.messages.wordsFor("Cooldown"));
  await table.play(4 * SECOND);
  assert.is(sweep.remaining, 0);
});

test("a caster with no mana does not keep the rest of its subgroup from casting", async () => {
  const table = await seated();
  const casters = table.placeBlock("hsor", 2, [0, 0]);
  const foe = table.place("hpea", [500, 0], 1);
  for (const caster of casters) await table.tell(caster, "slowoff");
  await table.select(...casters);
  for (const caster of casters) table.setMana(caster, caster === table.controls.selection.lead ? 0 : 200);
  table.click(table.slotOf("Aslo"));
  table.clickWorld(foe);
  await table.play(2 * SECOND);
  assert.ok(table.game.units.statsOf(foe).speedFactor < 1);
});

test("of two buttons with one place the second moves; a negative place hides; an unknown ability is disabled", async () => {
  const place = (x, y) => [change("abpx", x), change("abpy", y)];
  const table = await seated({
    units: [changed("hfoo", change("uabi", "A000,A001,A002"))],
    abilities: [
      custom("A000", "Aslo", ...place(0, 0)),
      custom("A001", "Aslo", ...place(0, -11)),
      custom("A002", "Zzzz", ...place(3, 2), change("aart", "gone.blp")),
    ],
  });
  await table.pick("hfoo");
  assert.equal(
    table.cardIds().flatMap((id, slot) => (id?.startsWith("A0") ? `${id}@${slot}` : [])),
    ["A000@5", "A002@11"],
  );
  assert.ok(iconOf(table.slotOf("A002")).desaturated);
  assert.ok(table.tipOf(table.slotOf("A002")).includes("Warflow does not have this ability."));
});

test("however buttons clash, none is lost while there is room, and none moves from a place that it alone wants", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (let round = 0; round < 300; round++) {
    const buttons = Array.from({ length: random(16) }, () => ({
      place: random(5) ? [random(4), random(3)] : undefined,
    }));
    const slots = placeButtons(buttons);
    assert.is(new Set(slots.filter(Boolean)).size, Math.min(buttons.length, CARD_SLOTS));
    for (const [column, row] of buttons.flatMap(({ place }) => (place ? [place] : []))) {
      assert.is(
        slots[row * 4 + column],
        buttons.find(({ place }) => `${place}` === `${[column, row]}`),
      );
    }
  }
});

test("a spell book opens a card of its own", async () => {
  const table = await seated({
    units: [changed("hfoo", change("uabi", "A000"))],
    abilities: [custom("A000", "Aspb", change("spb1", "Aslo", 1, 1), change("aart", "book.blp"))],
  });
  await table.pick("hfoo");
  assert.not(table.cardIds().includes("Aslo"));
  table.click(table.slotOf("A000"));
  assert.equal(table.cardIds().filter(Boolean), ["Aslo", "CmdCancel"]);
});

test("an altar offers a fallen hero, and its button stays grey meanwhile", async () => {
  const table = await seated();
  const hero = table.place("Hpal", [500, 0]);
  const altar = await table.pick("halt");
  await table.play(10);
  table.kill(hero);
  await table.play(10 * SECOND);
  assert.ok(iconOf(table.find("HeroButton_0")).desaturated);
  const slot = table.controls.card.buttons().findIndex((button) => button?.action?.target === hero);
  table.click(`CommandButton_${slot}`);
  await table.play();
  assert.is(jobsOf(table.game, altar)[0].subject, hero);
});

test("a neutral shop shows its stock, and sells only with a hero at hand", async () => {
  const table = await seated({ units: [changed("ngme", change("usei", "stwp"))] });
  await table.pick("ngme", [0, 0], table.game.roster.neutralPassive);
  await table.play(table.game.objects.item("stwp").stock.delay * SECOND + 1);
  const stock = () => Number(table.slotOf("stwp").find("CommandButtonNumber").text);
  const before = stock();
  table.click(table.slotOf("stwp"));
  assert.is(table.text("ErrorText"), table.hud.messages.wordsFor("Nopatronhero"));
  const hero = table.place("Hpal", [250, 0]);
  await table.play(SECOND);
  table.click(table.slotOf("stwp"));
  await table.play();
  assert.equal([itemOf(table.game, inventoryOf(table.game, hero)[0]).typeId, stock()], ["stwp", before - 1]);
});

test("a laboratory's Reveal is aimed, and paid for", async () => {
  const table = await seated();
  table.place("Hpal", [250, 0]);
  await table.pick("ngad", [0, 0], table.game.roster.neutralPassive);
  await table.play(SECOND);
  table.click(table.slotOf("Andt"));
  assert.ok(table.controls.orders.aiming.area > 0);
  table.clickWorld([0, 600]);
  await table.play();
  assert.equal([table.me.gold, table.controls.orders.aiming], [4950, undefined]);
});

test("every button of every unit in the pack has its icon and its words, and an order that the unit knows", async () => {
  const table = await seated();
  const { card } = table.controls;
  const faults = [];
  for (const id of table.game.objects.catalogs.unit.ids()) {
    const unit = await table.pick(id);
    const menus = card
      .buttons()
      .flatMap((button, slot) => (["build", "skills"].includes(button?.action) ? slot : []));
    for (const slot of [undefined, ...menus]) {
      if (slot !== undefined) card.pressSlot(slot, false);
      for (const { id: name, icon, tip, action } of card.buttons().filter(Boolean)) {
        const isKnown =
          !action?.order || action.to === "shop" || meaningOf(table.game, unit, { name: action.order });
        if (!isKnown || !tip || !table.hud.context.hasImage(icon ?? "")) faults.push(`${id} ${name}`);
      }
      card.back();
    }
    table.remove(unit);
  }
  assert.equal([faults, table.warnings], [[], []]);
});

test("a tooltip's references to the tables are filled in, and one to nothing is left", async () => {
  const { objects } = (await seated()).game;
  const text = "<AHbz,DataB2> <Aslo,DataA1,%>% <AHtb,Dur1> <hfoo,realHP> <hfoo,maxdmg1> <Zzzz,Dur1> <b>";
  assert.is(fillText(objects, text), "40 60% 5 420 13 <Zzzz,Dur1> <b>");
  assert.is(fillText(objects, "<AHbz:AHtb,DataB2> <AHtb, Dur1,.>"), "40 5");
});

test.run();
