import { test } from "uvu";
import * as assert from "uvu/assert";
import { poseModel } from "../../pack/portraits/pose-model.ts";
import { rasterize, studio } from "../../pack/portraits/rasterize.ts";
import { objects, packModel, RACE_UNITS } from "./built-pack.ts";
import { attachmentAt, extent, posedVertices } from "./posing.ts";

const [X, Z] = [0, 2];

/** Checks every row, and reports all that fail. `check` gives what is wrong, if anything. */
function everyUnit(title, check) {
  test(title, async () => {
    const faults = [];
    for (const { id, values } of RACE_UNITS) {
      const type = objects.unit(id);
      const model = await packModel(type.model);
      const form = /alternate/.test(values.animationTags ?? "") ? " Alternate" : "";
      const sequence = (name) => model.Sequences.find(({ Name }) => Name === name + form);
      const seen = (name, share) => poseModel(model, sequence(name), share);
      const points = (name, share) => seen(name, share).flatMap(({ corners }) => corners);
      const fault = check({ id, values, type, model, form, sequence, seen, points });
      if (fault) faults.push(`${id}: ${fault}`);
    }
    assert.equal(faults, []);
  });
}

const SHARES = Array.from({ length: 13 }, (_, step) => step / 12);
const isArmed = ({ values }) => values.enabledWeapons > 0;
const isOnFoot = ({ values }) => ["foot", "horse"].includes(values.moveType);

test("the four races have their 16 heroes among the rows that are checked", () => {
  assert.ok(RACE_UNITS.filter(({ id }) => /^[A-Z]/.test(id)).length >= 16);
  assert.ok(RACE_UNITS.length > 80);
});

everyUnit("a unit has the sequences that its row calls for", (unit) => {
  const { values, sequence } = unit;
  const loops = ["Stand", ...(values.speed > 0 ? ["Walk"] : [])];
  const once = [
    "Death",
    ...(isArmed(unit) ? ["Attack"] : []),
    ...(values.mana > 0 && values.speed > 0 ? ["Spell"] : []),
  ];
  return [
    ...loops.filter((name) => sequence(name)?.NonLooping !== false),
    ...once.filter((name) => !sequence(name)?.NonLooping),
  ].join();
});

everyUnit("a loop ends as it began", ({ model }) => {
  const jumps = ({ Interval }) => {
    const [first, last] = [...Interval].map((frame) => posedVertices(model, frame).flat());
    return first.some((value, index) => Math.abs(value - last[index]) > 0.5);
  };
  return model.Sequences.find((sequence) => !sequence.NonLooping && jumps(sequence))?.Name;
});

everyUnit("a unit shows at most 700 triangles, and a hero 1,000", ({ id, model }) => {
  const most = Math.max(...model.Sequences.map((sequence) => poseModel(model, sequence, 0.5).length));
  return most > (/^[A-Z]/.test(id) ? 1000 : 700) && `${most} triangles`;
});

everyUnit("the stride matches the tables' walk speed", ({ values, type, sequence }) => {
  const speed = sequence("Walk")?.MoveSpeed;
  return values.speed > 0 && speed !== type.walkAnimationSpeed && `${speed}, not ${type.walkAnimationSpeed}`;
});

everyUnit("what walks keeps its feet on the ground", (unit) => {
  if (!isOnFoot(unit)) return undefined;
  const height = extent(unit.points("Stand", 0), Z).high;
  const lows = ["Stand", ...(isArmed(unit) ? ["Attack"] : [])].flatMap((name) =>
    SHARES.map((share) => extent(unit.points(name, share), Z).low),
  );
  const hovers = extent(unit.points("Death", 1), Z).high < 5;
  const stray = lows.find((low) => low < -0.12 * height || (low > 4 && !hovers));
  return stray && `its lowest point is at ${stray}`;
});

everyUnit("what leaves a corpse ends lying on the ground", ({ values, points }) => {
  if (values.deathType !== 3 || values.speed === 0) return undefined;
  const heights = (name, share) =>
    points(name, share)
      .map((point) => point[Z])
      .sort((a, b) => a - b);
  const [standing, dead] = [heights("Stand", 0), heights("Death", 1)];
  const middle = (sorted) => sorted[sorted.length >> 1];
  const lies = dead.length > 0 && dead[0] < 2 && middle(dead) > 0 && middle(dead) < 0.6 * middle(standing);
  return !lies && `its middle goes from ${middle(standing)} to ${middle(dead)}`;
});

everyUnit("a melee blow is at full stretch at the damage point, and not before", (unit) => {
  const { values, type, sequence, points } = unit;
  if (!isArmed(unit) || values.weaponType1 !== "normal") return undefined;
  const [start, end] = sequence("Attack").Interval;
  const blow = (type.weapons[0].damagePoint * 1000) / (end - start);
  const reachAt = (share) => extent(points("Attack", share), X).high;
  const isFull = reachAt(blow) > 0.9 * Math.max(...SHARES.map(reachAt));
  return (
    !(isFull && reachAt(blow * 0.66) < 0.85 * reachAt(blow)) &&
    `${SHARES.map(reachAt).map(Math.round)} at ${blow}`
  );
});

everyUnit("an attack lasts for the damage point and the backswing", (unit) => {
  if (!isArmed(unit)) return undefined;
  const [start, end] = unit.sequence("Attack").Interval;
  const { damagePoint, backswing } = unit.type.weapons[0];
  // A weapon that takes no time at all still needs a sequence.
  const seconds = damagePoint + backswing;
  return (
    seconds > 0 &&
    Math.abs(end - start - seconds * 1000) > 1 &&
    `${end - start} ms, not ${damagePoint} + ${backswing}`
  );
});

everyUnit("team colour covers a good share of what is seen from above", ({ model, seen }) => {
  const [under, over] = model.Materials[0].Layers;
  if (model.Textures[under.TextureID].ReplaceableId !== 1 || over?.FilterMode !== 2) return "no team layer";
  let [covered, tinted] = [0, 0];
  for (const [x, y] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    const view = { position: [560 * x, 560 * y, 870], target: [0, 0, 40], fieldOfView: 0.3 };
    const [red, blue] = [
      [255, 0, 0],
      [0, 0, 255],
    ].map((team) => rasterize(seen("Stand", 0), view, 96, studio(team)));
    covered += red.nearness.filter(Boolean).length;
    tinted += red.nearness.filter((_, pixel) => red.colors[3 * pixel] !== blue.colors[3 * pixel]).length;
  }
  return (tinted < 0.15 * covered || tinted > 0.7 * covered) && `${tinted / covered}`;
});

everyUnit("the portrait camera is filled by the form that it is for", ({ model, form, seen }) => {
  const camera = model.Cameras.find(({ Name }) => Name === `Portrait${form}`);
  if (!camera) return "no camera";
  const view = { position: camera.Position, target: camera.TargetPosition, fieldOfView: camera.FieldOfView };
  const share =
    rasterize(seen("Stand", 0), view, 16, studio([0, 0, 0])).nearness.filter(Boolean).length / 16 ** 2;
  return (share < 0.2 || share > 0.95) && `${share}`;
});

everyUnit("spells have a place over a unit's head, and on its head and chest", ({ model, form, points }) => {
  const placeOf = (name) => attachmentAt(model, name + form, `Stand${form}`);
  const body = points("Stand", 0);
  const isOnBody = (name) =>
    placeOf(name).every((value, axis) => value > extent(body, axis).low && value < extent(body, axis).high);
  if (placeOf("Overhead")[Z] < placeOf("Head")[Z] + 10) return "Overhead";
  return ["Head", "Chest"].filter((name) => !isOnBody(name)).join();
});

everyUnit("a corpse sinks and leaves bones, and a hero rises and is gone", (unit) => {
  const { id, values, sequence, seen, points } = unit;
  if (/^[A-Z]/.test(id)) return extent(points("Dissipate", 0.9), Z).low < 100 && "it stays on the ground";
  if (values.deathType !== 3 || values.speed === 0 || /mechanical/i.test(values.classes)) return undefined;
  if (!sequence("Decay Flesh")) return "no decay";
  const top = (name, share) => extent(points(name, share), Z).high;
  if (Math.abs(top("Decay Flesh", 0) - top("Death", 1)) > 2) return "it does not start from the corpse";
  const bones = seen("Decay Bone", 0.5).length;
  return (bones === 0 || bones > 100 || top("Decay Bone", 0.5) < 2) && `${bones} triangles of bones`;
});

everyUnit("a hero, and no other, stands in its owner's glow", ({ id, model }) => {
  return model.Textures.some(({ ReplaceableId }) => ReplaceableId === 2) !== /^[A-Z]/.test(id) && "glow";
});

test("what is worn on a weapon follows its swing", async () => {
  const footman = await packModel(objects.unit("hfoo").model);
  const reaches = SHARES.map((share) => attachmentAt(footman, "Weapon", "Attack", share)[X]);
  assert.ok(Math.max(...reaches) - Math.min(...reaches) > 50);
});

function sizeOf(model, bone, frame) {
  const { low, high } = extent(posedVertices(model, frame, bone), X);
  return high - low;
}

test("a worker's load is seen only while it is carried", async () => {
  const loads = { hpea: ["Gold", "Lumber"], opeo: ["Gold", "Lumber"], ugho: ["Lumber"] };
  for (const [id, kinds] of Object.entries(loads)) {
    const model = await packModel(objects.unit(id).model);
    assert.ok(
      model.Sequences.some(({ Name }) => Name === "Attack Lumber"),
      id,
    );
    for (const kind of kinds) {
      const showing = model.Sequences.filter(
        ({ Interval }) => sizeOf(model, kind.toLowerCase(), Interval[0] + 50) > 1,
      );
      assert.equal(
        showing.map(({ Name }) => Name),
        [`Stand ${kind}`, `Walk ${kind}`],
        id,
      );
    }
  }
});

test("every builder has a loop to work in", async () => {
  for (const id of ["hpea", "opeo", "uaco", "ewsp"]) {
    const { Sequences } = await packModel(objects.unit(id).model);
    assert.is(Sequences.find(({ Name }) => Name === "Stand Work").NonLooping, false, id);
  }
});

test("a model of two forms shows one at a time", async () => {
  const druid = await packModel(objects.unit("edoc").model);
  for (const { Name, Interval } of druid.Sequences) {
    const shown = ["chest", "mountBody"].filter((bone) => sizeOf(druid, bone, Interval[1]) > 1);
    const endsAsBear = Name.includes("Alternate") !== Name.includes("Morph");
    assert.equal(shown, Name.includes("Decay Bone") ? [] : [endsAsBear ? "mountBody" : "chest"], Name);
  }
});

test("a missile leaves the hand at the damage point, and the arrow flies point first", async () => {
  for (const id of ["earc", "ohun", "Emoo", "ocat"]) {
    const { model: path, weapons } = objects.unit(id);
    const model = await packModel(path);
    const [start] = model.Sequences.find(({ Name }) => Name === "Attack").Interval;
    const blow = start + Math.round(weapons[0].damagePoint * 1000);
    assert.ok(sizeOf(model, "ammunition", blow - 20) > 15, id);
    assert.ok(sizeOf(model, "ammunition", blow) < 3, id);
  }
  const arrow = posedVertices(await packModel(objects.unit("earc").weapons[0].missile.model), 0);
  const tip = arrow.filter(([x]) => x === extent(arrow, X).high);
  assert.ok(tip.every(([, y, z]) => y === 0 && z === 0));
});

test.run();
