import { test } from "uvu";
import * as assert from "uvu/assert";
import * as published from "../../host-ts/core/published.ts";
import { chooseSequence } from "../../host-ts/render/models/sequences.ts";

const codes = { ...published };

/** Gives a function from an animation's name and some tags to the name of the sequence that plays. */
function modelWith(names) {
  const sequences = names.split(", ").map((Name) => ({ Name, Rarity: Name.endsWith("- 2") ? 4 : 0 }));
  return (animation, tags = "") =>
    sequences[chooseSequence(sequences, codes[`ANIMATION_${animation}`], tags.split(" "))]?.Name;
}

test("a worker's load picks among its sequences, and what it lacks with that load is plain", () => {
  const worker = modelWith(
    "Stand - 2, Stand Work Gold, Stand Lumber, Stand, Walk Lumber, Walk Gold, Walk, Attack Lumber, Attack, Stand Work",
  );
  assert.equal(
    [
      worker("STAND"),
      worker("STAND", "lumber"),
      worker("STAND", "gold"),
      worker("WALK"),
      worker("WALK", "gold"),
    ],
    ["Stand", "Stand Lumber", "Stand", "Walk", "Walk Gold"],
  );
  assert.equal(
    [worker("CHOP"), worker("ATTACK"), worker("ATTACK", "gold"), worker("WORK"), worker("WORK", "gold")],
    ["Attack Lumber", "Attack", "Attack", "Stand Work", "Stand Work Gold"],
  );
});

test("work, chops and spells fall back on the nearest thing, and in the end on the stand", () => {
  const soldier = modelWith("Stand, Attack, Stand Ready");
  assert.equal(
    ["CHOP", "SPELL", "WORK", "CHANNEL", "MORPH", "WALK"].map((animation) => soldier(animation)),
    ["Attack", "Attack", "Stand", "Stand", "Stand", "Stand"],
  );
  const caster = modelWith("Stand, Stand Work Gold, Attack, Spell Throw, Stand Channel");
  assert.equal(
    ["WORK", "SPELL", "CHANNEL"].map((animation) => caster(animation)),
    ["Stand Work Gold", "Spell Throw", "Stand Channel"],
  );
  assert.is(modelWith("Stand, Attack, Spell")("CHANNEL"), "Spell");
});

test("Birth and Death are never stood in for", () => {
  assert.equal([modelWith("Stand")("BIRTH"), modelWith("Stand")("DEATH")], [undefined, undefined]);
});

test("a tier keeps its own body, even where only another tier has the action", () => {
  const hall = modelWith(
    "Stand Upgrade Second, Stand Upgrade First, Stand, Stand Work, Birth Upgrade First, Birth, Attack, Death",
  );
  assert.equal(
    ["STAND", "WORK", "BIRTH", "ATTACK", "DEATH"].map((animation) => hall(animation, "upgrade first")),
    ["Stand Upgrade First", "Stand Upgrade First", "Birth Upgrade First", "Stand Upgrade First", "Death"],
  );
  assert.equal([hall("STAND"), hall("BIRTH_PAUSED")], ["Stand", "Birth"]);
});

test("tiers can share a sequence", () => {
  const tree = modelWith(
    "Stand, Stand Upgrade First Second, Stand Alternate, Stand Alternate Upgrade First Second",
  );
  assert.is(tree("STAND", "upgrade second alternate"), "Stand Alternate Upgrade First Second");
});

test("a rooted tree plays its alternate sequences, but the plain Birth and Death", () => {
  const tree = modelWith(
    "Stand, Stand Alternate, Spell, Attack Alternate, Morph, Morph Alternate, Birth, Death",
  );
  assert.equal(
    ["STAND", "SPELL", "MORPH", "BIRTH", "DEATH"].map((animation) => tree(animation, "alternate")),
    ["Stand Alternate", "Attack Alternate", "Morph Alternate", "Birth", "Death"],
  );
  assert.equal(
    [tree("MORPH"), tree("ATTACK"), tree("STAND", "alternateex")],
    ["Morph", "Stand", "Stand Alternate"],
  );
});

test.run();
