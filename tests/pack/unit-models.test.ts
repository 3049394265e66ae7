import { test } from "uvu";
import * as assert from "uvu/assert";
import { objects, packModel, packTexture, pixelAt } from "./built-pack.ts";
import { extent, keyFrames, posedVertices } from "./posing.ts";

const [X, Z] = [0, 2];

function sequenceNamed(model, name) {
  return model.Sequences.find((sequence) => sequence.Name === name);
}

function blowFrame(id, sequence) {
  return sequence.Interval[0] + Math.round(objects.unit(id).weapons[0].damagePoint * 1000);
}

for (const id of ["hfoo", "earc", "hkni"]) {
  const load = () => packModel(objects.unit(id).model);

  test(`${id} stands and walks in seamless loops, and attacks and dies once`, async () => {
    const model = await load();
    assert.is(model.Version, 800);
    for (const name of ["Attack", "Death"]) assert.ok(sequenceNamed(model, name).NonLooping, name);
    for (const name of ["Stand", "Walk"]) {
      const { NonLooping, Interval } = sequenceNamed(model, name);
      assert.not.ok(NonLooping, name);
      assert.equal(posedVertices(model, Interval[0]), posedVertices(model, Interval[1]), name);
    }
    assert.ok(model.Geosets[0].Faces.length / 3 <= 700);
    const slide = sequenceNamed(model, "Walk").MoveSpeed / objects.unit(id).walkAnimationSpeed - 1;
    assert.ok(Math.abs(slide) < 0.02, "the stride matches the tables' walk speed");
  });

  test(`${id} keeps its feet on the ground, and ends its death lying on it`, async () => {
    const model = await load();
    for (const sequence of model.Sequences.filter(({ Name }) => /Stand|Attack/.test(Name))) {
      for (const frame of keyFrames(model, sequence)) {
        const { low } = extent(posedVertices(model, frame), Z);
        assert.ok(Math.abs(low) < 4, `${sequence.Name} at ${frame}: ${low}`);
      }
    }
    const standing = extent(posedVertices(model, 0, "head"), Z);
    const dead = extent(posedVertices(model, sequenceNamed(model, "Death").Interval[1]), Z);
    assert.ok(dead.high < 0.45 * standing.high, `top at ${dead.high}`);
    assert.ok(dead.low < 2 && dead.low > -0.15 * standing.high, `bottom at ${dead.low}`);
  });

  test(`${id} shows team colour through a blended layer on a good share of its mesh`, async () => {
    const model = await load();
    assert.is(model.Materials.length, 1);
    const [under, over] = model.Materials[0].Layers;
    assert.equal(
      [model.Textures[under.TextureID].ReplaceableId, under.FilterMode, over.FilterMode],
      [1, 0, 2],
    );
    const texture = await packTexture(model.Textures[over.TextureID].Image);
    const [coordinates] = model.Geosets[0].TVertices;
    let clear = 0;
    for (let at = 0; at < coordinates.length; at += 2) {
      const [x, y] = [coordinates[at] * texture.width, coordinates[at + 1] * texture.height].map(Math.floor);
      if (pixelAt(texture, x, y)[3] < 160) clear++;
    }
    const share = clear / (coordinates.length / 2);
    assert.ok(share > 0.15 && share < 0.5, `${share}`);
  });
}

for (const id of ["hfoo", "hkni"]) {
  test(`${id} has its weapon at full stretch at the damage point, and not before`, async () => {
    const model = await packModel(objects.unit(id).model);
    const reachAt = (frame) => extent(posedVertices(model, frame, "rightHand"), X).high;
    for (const attack of model.Sequences.filter(({ Name }) => Name.startsWith("Attack"))) {
      const blow = blowFrame(id, attack);
      const frames = keyFrames(model, attack);
      assert.ok(reachAt(blow) > 0.93 * Math.max(...frames.map(reachAt)), attack.Name);
      const windUp = frames.filter((frame) => frame < blow - 120);
      assert.ok(Math.max(...windUp.map(reachAt)) < 0.8 * reachAt(blow), attack.Name);
    }
  });
}

test("the archer's arrow leaves her string at the damage point, and the missile flies point first", async () => {
  const model = await packModel(objects.unit("earc").model);
  const blow = blowFrame("earc", sequenceNamed(model, "Attack"));
  const lengthAt = (frame) => {
    const { low, high } = extent(posedVertices(model, frame, "ammunition"), X);
    return high - low;
  };
  assert.ok(lengthAt(blow - 10) > 40);
  assert.ok(lengthAt(blow) < 2);

  const arrow = posedVertices(await packModel(objects.unit("earc").weapons[0].missile.model), 0);
  const tip = arrow.filter(([x]) => x === extent(arrow, X).high);
  assert.ok(tip.every(([, y, z]) => y === 0 && z === 0));
});

test.run();
