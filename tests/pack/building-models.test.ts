import { vec3 } from "gl-matrix";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { objects, packModel, packTexture, pixelAt } from "./built-pack.ts";
import { bounds, looksAlike, seenFromAbove, sequenceNamed, shownTriangles } from "./piece-posing.ts";
import { attachmentAt } from "./posing.ts";

const [X, Y, Z] = [0, 1, 2];
const CELL = 32;
const TIER_TAGS = ["", " Upgrade First", " Upgrade Second", " Upgrade Third"];

/** A model's stock folder and name, its footprint in cells, its tiers, and those that attack. */
const BUILDINGS = [
  ["human", "TownHall", 16, 3],
  ["human", "Farm", 4],
  ["human", "HumanBarracks", 12],
  ["human", "Blacksmith", 8],
  ["human", "HumanLumbermill", 10],
  ["human", "AltarofKings", 10],
  ["human", "Workshop", 12],
  ["human", "ArcaneSanctum", 12],
  ["human", "GryphonAviary", 8],
  ["human", "ArcaneVault", 12],
  ["human", "HumanTower", 4, 4, [1, 2, 3]],
  ["orc", "GreatHall", 16, 3],
  ["orc", "OrcBarracks", 12],
  ["orc", "WarMill", 6],
  ["orc", "AltarofStorms", 10],
  ["orc", "TrollBurrow", 6, 1, [0]],
  ["orc", "WatchTower", 4, 1, [0]],
  ["orc", "Beastiary", 12],
  ["orc", "SpiritLodge", 12],
  ["orc", "TaurenTotem", 12],
  ["orc", "VoodooLounge", 12],
  ["undead", "Necropolis", 16, 3, [1, 2]],
  ["undead", "Ziggurat", 6, 3, [1, 2]],
  ["undead", "Crypt", 12],
  ["undead", "Graveyard", 12],
  ["undead", "AltarOfDarkness", 10],
  ["undead", "Slaughterhouse", 12],
  ["undead", "TempleOfTheDamned", 12],
  ["undead", "SacrificialPit", 12],
  ["undead", "BoneYard", 12],
  ["undead", "TombOfRelics", 12],
  ["undead", "HauntedMine", 10],
  ["nightelf", "TreeofLife", 12, 3, [0, 1, 2]],
  ["nightelf", "AncientOfWar", 12, 1, [0]],
  ["nightelf", "AncientOfLore", 12, 1, [0]],
  ["nightelf", "AncientOfWind", 12, 1, [0]],
  ["nightelf", "AncientOfWonder", 12, 1, [0]],
  ["nightelf", "AncientProtector", 6, 1, [0]],
  ["nightelf", "MoonWell", 6],
  ["nightelf", "HuntersHall", 8],
  ["nightelf", "AltarOfElders", 10],
  ["nightelf", "ChimaeraRoost", 8],
  ["nightelf", "EntangledGoldMine", 10],
  ["other", "GoldMine", 10],
];

const palette = await packTexture("Warflow\\Textures\\Palette.blp");

function teamShareFromAbove(triangles) {
  const seen = seenFromAbove(triangles);
  const isTeam = ({ coordinates: [u, v] }) =>
    pixelAt(palette, Math.floor(u * palette.width), Math.floor(v * palette.height))[3] < 160;
  return seen.filter(isTeam).length / seen.length;
}

function checkTier(model, name, cells, tier, attacks) {
  const tag = TIER_TAGS[tier];
  const walks = /^(Ancient|Tree)/.test(name);
  const rooted = walks ? " Alternate" : "";
  const shown = (sequence, phase) => shownTriangles(model, sequence + tag, phase);
  const standing = shown(`Stand${rooted}`, 0);
  const height = bounds(standing, Z).high;

  test(`${name}${tag} fills its footprint, within budget, with its owner's colour seen from above`, () => {
    for (const axis of [X, Y]) {
      const { low, high } = bounds(standing, axis);
      assert.ok(Math.max(-low, high) < (cells * CELL) / 2 + CELL / 2, `from ${low} to ${high}`);
      assert.ok(high - low > cells * CELL * 0.5, `only ${high - low} across`);
    }
    assert.ok(shown(`Stand Work${rooted}`, 0.1).length <= 1500);
    assert.ok(standing.every(({ corners: [a, b, c] }) => new Set([`${a}`, `${b}`, `${c}`]).size === 3));
    const share = teamShareFromAbove(standing);
    assert.ok(name === "GoldMine" ? share === 0 : share > 0.02 && share < 0.5, `team colour on ${share}`);
  });

  test(`${name}${tag} is built, stands and works in loops, and falls to rubble`, () => {
    for (const loop of [`Stand${rooted}`, `Stand Work${rooted}`]) {
      assert.not.ok(sequenceNamed(model, loop + tag).NonLooping);
      assert.ok(looksAlike(shown(loop, 0), shown(loop, 1)), loop);
    }
    const isSite = ({ bone }) => bone === "scaffold" || bone === "rig";
    assert.ok(shown("Birth", 0.5).some(isSite));
    assert.ok(looksAlike(shown("Birth", 1), standing), "Birth ends as Stand begins");
    if (tier === 0) {
      const built = (phase) => shown("Birth", phase).filter(({ bone }) => bone.startsWith("course")).length;
      assert.ok(built(0) === 0 && built(0.25) > 0 && built(0.85) > built(0.25));
      const foundation = shown("Birth", 0).filter(({ bone }) => bone === "foundation");
      if (/Haunted|Entangled/.test(name))
        assert.ok(bounds(foundation, Z).high > 150, "it starts as the bare mine");
    } else {
      const previous = /Tower|Ziggurat/.test(name) ? "" : TIER_TAGS[tier - 1];
      const before = shownTriangles(model, `Stand${rooted}${previous}`, 0);
      assert.ok(
        looksAlike(
          shown("Birth", 0).filter((triangle) => !isSite(triangle)),
          before,
        ),
      );
      assert.not.ok(looksAlike(before, standing));
    }
    for (const form of new Set([rooted, ""])) {
      assert.ok(looksAlike(shown(`Death${form}`, 0), shown(`Stand${form}`, 0)), "Death starts from Stand");
      assert.equal([...new Set(shown(`Death${form}`, 1).map(({ bone }) => bone))], ["rubble"]);
      assert.ok(bounds(shown(`Death${form}`, 1), Z).high < height * 0.45);
    }
    if (attacks) assert.not.ok(looksAlike(shown(`Attack${rooted}`, 0.42), shown(`Stand${rooted}`, 0.42)));
    else assert.not.ok(model.Sequences.some(({ Name }) => Name === `Attack${tag}`));
  });

  test(`${name}${tag} has its fires on its roofs, and its overhead point above them`, () => {
    const placeOf = (point) => attachmentAt(model, point, `Stand${rooted}${tag}`);
    const roofs = standing.filter(({ bone }) => bone.startsWith("course"));
    assert.ok(placeOf("Overhead")[Z] > bounds(roofs, Z).high);
    for (const ordinal of ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"]) {
      const fire = placeOf(`Sprite ${ordinal}`);
      const isUnder = (triangle) =>
        [X, Y, Z].every((axis) => {
          const { low, high } = bounds([triangle], axis);
          return fire[axis] > low - 5 && fire[axis] < high + 5;
        });
      assert.ok(fire[Z] < 5 || roofs.some(isUnder), ordinal);
    }
  });

  if (!walks) return;
  test(`${name}${tag} uproots, walks on the ground, and roots again`, () => {
    const uprooted = shown("Stand", 0);
    assert.ok(bounds(uprooted, Z).high > height + 20);
    assert.ok(looksAlike(shown("Morph Alternate", 0), standing));
    assert.ok(looksAlike(shown("Morph Alternate", 1), uprooted));
    assert.ok(looksAlike(shown("Morph", 0), uprooted));
    assert.ok(looksAlike(shown("Morph", 1), standing));
    assert.ok(looksAlike(shown("Attack", 0), uprooted));
    assert.not.ok(looksAlike(shown("Walk", 0.25), shown("Walk", 0.75)));
    for (const phase of [0, 0.25, 0.5, 0.75]) {
      const { low } = bounds(shown("Walk", phase), Z);
      assert.ok(low < 2 && low > -30, `feet at ${low}`);
    }
  });
}

for (const [folder, name, cells, tiers = 1, attacking = []] of BUILDINGS) {
  const model = await packModel(`buildings\\${folder}\\${name}\\${name}.mdx`);
  for (let tier = 0; tier < tiers; tier++) checkTier(model, name, cells, tier, attacking.includes(tier));

  test(`${name} has a portrait camera in front of it that takes in its height`, () => {
    const [{ Position, TargetPosition, FieldOfView }] = model.Cameras;
    const standing = shownTriangles(model, model.Sequences[0].Name, 0);
    assert.ok(Position[X] > bounds(standing, X).high);
    const framed = 2 * vec3.distance(Position, TargetPosition) * Math.tan(FieldOfView / 2);
    assert.ok(framed > bounds(standing, Z).high);
  });
}

test("a hall's plume rises from the tier that stands, and thickens while it works", async () => {
  const hall = await packModel("buildings\\orc\\GreatHall\\GreatHall.mdx");
  const emitting = (name) => {
    const [start] = sequenceNamed(hall, name).Interval;
    const isOn = ({ Visibility }) => Visibility.Keys.find(({ Frame }) => Frame === start).Vector[0] === 1;
    return hall.ParticleEmitters2.filter(isOn).map(({ ObjectId, EmissionRate }) => ({
      height: hall.PivotPoints[ObjectId][Z],
      rate: EmissionRate,
    }));
  };
  const heights = TIER_TAGS.slice(0, 3).map((tag) => {
    const [resting, working] = [emitting(`Stand${tag}`), emitting(`Stand Work${tag}`)];
    assert.equal([resting.length, working.length], [1, 1], tag);
    assert.ok(working[0].rate > resting[0].rate, tag);
    return working[0].height;
  });
  assert.ok(heights[0] < heights[1] && heights[1] < heights[2]);
});

test("a felled tree topples and leaves only its stump", async () => {
  const model = await packModel(`${objects.scenery("LTlt").model.replace(/\.md[lx]$/, "")}0.mdx`);
  const height = (name, phase) => bounds(shownTriangles(model, name, phase), Z).high;
  assert.not.ok(shownTriangles(model, "Stand", 0).some(({ bone }) => bone === "stump"));
  assert.is(height("Death", 0), height("Stand", 0));
  assert.ok(height("Death", 0.5) < height("Stand", 0) / 2);
  assert.ok(height("Death", 1) > 10 && height("Death", 1) < 40);
});

test("the rally flag has team colour, and the ring slot lies flat", async () => {
  const flag = await packModel("UI\\Feedback\\RallyPoint\\RallyPoint.mdx");
  assert.ok(teamShareFromAbove(shownTriangles(flag, "Stand", 0)) > 0.5);
  const slot = await packModel("Abilities\\Spells\\Undead\\UndeadMine\\UndeadMineCircle.mdx");
  const ring = shownTriangles(slot, "Stand", 0);
  assert.ok(bounds(ring, Z).high < 30 && bounds(ring, X).high > 30);
});

test("missiles fly lengthwise in a loop, and leave nothing behind", async () => {
  for (const name of ["FireBallMissile", "GuardTowerMissile", "huntermissile", "ZigguratFrostMissile"]) {
    const model = await packModel(`Abilities\\Weapons\\${name}\\${name}.mdx`);
    const flying = shownTriangles(model, "Stand", 0);
    const span = (axis) => bounds(flying, axis).high - bounds(flying, axis).low;
    assert.ok(span(X) > 2 * span(Y), name);
    assert.ok(looksAlike(flying, shownTriangles(model, "Stand", 1)), name);
    assert.equal(shownTriangles(model, "Death", 1), [], name);
  }
});

test.run();
