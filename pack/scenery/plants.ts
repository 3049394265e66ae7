import { plinth } from "../buildings/parts.ts";
import { barrel, horn, lathe, spike, tube } from "../kit/curves.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, frond, gem, lump, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around, type Vector } from "../kit/space.ts";
import { patch, tossed } from "./parts.ts";
import { nth, type Recipes } from "./recipe.ts";

const PETALS: readonly Swatch[] = ["gold", "white", "pink", "elfSkin", "red"];

function blades(random: Random, swatch: Swatch, count: number, [radius, width, height]: Vector): Shape {
  return patch(count, radius, () => {
    const lean = height * 0.28;
    const tip: Vector = [random.spread(lean), random.spread(lean), height * random.between(0.6, 1)];
    return spike(swatch, width, [0, 0, -6], tip).toned(random.between(0.1, 0.35));
  });
}

function rosette(random: Random, swatch: Swatch, count: number, length: number, lift: number): Shape {
  return repeat(count, (_, share) =>
    frond(swatch, length * random.between(0.8, 1.1), length * 0.42, length * 0.2, 0)
      .turn(0, -lift + random.spread(10), share * 360 + lift + random.spread(12))
      .toned(random.between(0.05, 0.28)),
  );
}

function bush(random: Random, radius: number): Shape {
  const lumps = patch(3, radius * 1.1, (index) =>
    lump("broadleaf", radius * (1 - index * 0.17), random).at(0, 0, radius * 0.45),
  );
  return lumps.topped("broadleafTop", 0.66).mottle(random, 0.06);
}

function bloom(random: Random, swatch: Swatch): Shape {
  return tossed(gem(swatch, 4, random.between(4, 5.6), 3).toned(0.3), random, 20);
}

function toadstool(cap: Swatch): Shape {
  return lathe("linen", 5, [-3, 3.5], [17, 2.5, 0, cap], [16, 10], [22, 6.5], [24, 0]);
}

function toadstools(random: Random, cap: Swatch, size: number): Shape {
  return patch(3, 34 * size, (index) => tossed(toadstool(cap).scale(size * (1 - index * 0.24)), random, 12));
}

function cattails(random: Random, count: number): Shape {
  return patch(count, 28, () => {
    const height = random.between(70, 96);
    const head = gem("leather", 3, 3.2, 12).at(0, 0, height - 10);
    return tossed(group(post("reed", 3, height + 14, 1.6, 0), head), random, 8);
  });
}

function lilyPads(random: Random, count: number, reach: number): Shape {
  return patch(count, reach, (index) =>
    gem("broadleafTop", 6, random.between(12, 20), 1.5)
      .toned(random.between(0.15, 0.45))
      .at(0, 0, 3 + index * 0.4),
  );
}

function coralHead(random: Random, swatch: Swatch): Shape {
  return repeat(5, (_, share) =>
    beam(swatch, [0, 0, -6], around(share, random.between(12, 36), random.between(34, 70)), 4, 7, 3),
  ).toned(0.2);
}

function fallenLog(random: Random): Shape {
  const trunk = barrel(
    "bark",
    7,
    [-180, 26, 0, "wood"],
    [-178, 40, 0, "bark"],
    [0, 36],
    [170, 32, 0, "wood"],
    [184, 14],
  );
  return group(
    trunk
      .roughen(random, 4)
      .paint("moss", (center, normal) => normal[2] > 0.7 && center[0] < 0)
      .at(0, 0, 24),
    beam("bark", [50, 0, 40], [84, 40, 96], 11, 6, 4),
    toadstools(random, "tawny", 1.1).at(-70, -50, 0),
  )
    .mottle(random, 0.08)
    .turn(0, 0, 90);
}

/** These sway in the wind. */
export const FOLIAGE = {
  bush: (random) => bush(random, 36),
  shrub: (random, variation) =>
    nth(
      variation,
      () => group(rosette(random, "leafTop", 6, 60, 14), rosette(random, "broadleafTop", 4, 48, 48)),
      () => group(rosette(random, "leaf", 6, 58, 10), bush(random, 24)),
      () => group(rosette(random, "broadleaf", 5, 62, 20), blades(random, "reed", 6, [14, 4, 60])),
    )(),
  fern: (random) => group(rosette(random, "leaf", 7, 78, 12), rosette(random, "leafTop", 5, 70, 46)),
  grass: (random) => blades(random, "reed", 14, [34, 4, 40]),
  flowers: (random, variation) =>
    group(
      rosette(random, "broadleaf", 6, 34, 16),
      patch(7, 28, () => bloom(random, nth(variation, ...PETALS)).at(0, 0, random.between(14, 26))),
    ),
  reeds: (random) => blades(random, "reed", 15, [38, 3.2, 86]),
  cattails: (random) => group(blades(random, "reed", 9, [32, 3, 76]), cattails(random, 4)),
  seaweed: (random) =>
    patch(5, 30, () => {
      const height = random.between(34, 60);
      const bend = random.spread(10);
      return horn("kelp", 4.5, [0, 0, -30], [bend, 4, height * 0.3], [-bend, -4, height]).toned(0.3);
    }),
  wheat: (random) => blades(random, "straw", 26, [60, 6, 64]).toned(0.2),
  corn: (random) =>
    patch(4, 50, () =>
      group(
        post("reed", 3, 110, 2.5, 0),
        rosette(random, "reed", 3, 40, 30).at(0, 0, 42),
        gem("gold", 3, 4, 11).toned(0.3).at(4, 0, 70),
      ),
    ),
  vines: (random) =>
    repeat(7, (index) => {
      const length = random.between(70, 130);
      const leaves = repeat(3, (step) =>
        gem(step === 1 ? "leafTop" : "leaf", 3, 11, 15).at(
          10 + (length - step * 34) * -0.2,
          random.spread(6),
          length - step * 34,
        ),
      );
      return group(spike("leaf", 4, [22, 0, -6], [-16, 0, length]), leaves).at(0, index * 19 - 57, 0);
    }),
  thorns: (random) =>
    repeat(4, (_, share) => {
      const top: Vector = [random.between(26, 40), 0, random.between(60, 100)];
      return group(
        horn("bark", 9, [0, 0, -10], [10, 6, top[2] * 0.6], top, [top[0] + 30, -12, top[2] * 0.7]),
        spike("bone", 3, [10, 6, top[2] * 0.6], [0, 26, top[2] * 0.75]),
        spike("bone", 3, top, [top[0], 4, top[2] + 22]),
      ).turn(0, 0, share * 360 + random.spread(30));
    }),
  podPlant: (random) =>
    group(
      rosette(random, "leaf", 6, 62, 12),
      repeat(3, (index, share) => {
        const tip = around(share, 26, 96 - index * 22);
        return group(spike("leafTop", 7, [0, 0, 0], tip), gem("glow", 5, 10, 14).at(...tip));
      }),
    ),
} satisfies Recipes;

export const PLANTS = {
  ...FOLIAGE,
  clippedBush: (random) =>
    lathe("broadleaf", 6, [-6, 20], [22, 33], [58, 27, 0, "broadleafTop"], [80, 11])
      .roughen(random, 2.5)
      .mottle(random, 0.08),
  flowerBed: (random) =>
    group(
      plinth("paleStone", [56, 124, 16]),
      box("leaf", [42, 110, 20], 0.9),
      repeat(10, (index) =>
        bloom(random, random.pick(PETALS))
          .scale(1.5)
          .at(random.spread(14), index * 10 - 45, 24),
      ),
    ),
  pottedPlant: (random) =>
    group(post("roof", 6, 30, 14, 21), lump("broadleaf", 26, random).topped("broadleafTop").at(0, 0, 46)),
  coral: (random, variation) =>
    group(
      patch(4, 96, (index) =>
        coralHead(random, nth(variation + (index % 2), "pink", "tawny", "elfSkin", "red")),
      ),
      lump("flesh", 30, random).at(-40, -56, 6),
    ),
  coralArch: (random) =>
    group(
      tube(
        "pink",
        5,
        [0, -220, -30, 56],
        [0, -150, 130, 36],
        [0, 0, 190, 28],
        [0, 160, 120, 40],
        [0, 220, -30, 56],
      )
        .roughen(random, 10)
        .mottle(random, 0.12),
      coralHead(random, "tawny").at(0, -130, 160),
      coralHead(random, "elfSkin").scale(1.4).at(60, 220, 0),
    ),
  lilyPads: (random, variation) =>
    group(
      lilyPads(random, 4, 52),
      bloom(random, nth(variation, "pink", "white", "gold"))
        .scale(1.4)
        .at(2, 2, 8),
    ),
  lilyPad: (random) => lilyPads(random, 2, 40).scale(1.3, 1.3, 1),
  stubble: (random) => blades(random, "darkLeather", 16, [56, 4, 38]),
  toadstools: (random, variation) =>
    toadstools(random, nth(variation, "red", "elfSkin", "tawny", "teal"), 1.25),
  glowingToadstools: (random) => toadstools(random, "glow", 2.2),
  cactus: (random, variation) => {
    const height = nth(variation, 150, 110, 170, 70);
    const arm = (z: number): Shape =>
      tube("leafTop", 5, [0, 0, z, 9], [0, 36, z + 8, 10], [0, 40, z + 50, 9], [0, 40, z + 60, 0]);
    return tossed(
      group(
        lathe("leafTop", 6, [-12, 15], [height * 0.85, 17], [height, 7]),
        arm(height * 0.3),
        arm(height * 0.48).mirror(),
        bloom(random, "pink")
          .scale(1.4)
          .at(0, 0, height + 2),
      ).mottle(random, 0.12),
      random,
      4,
    );
  },
  hollowStump: (random) =>
    group(
      lathe("bark", 7, [-20, 58], [16, 42], [78, 38, 0, "wood"], [74, 28, 0, "black"], [30, 24]).roughen(
        random,
        6,
      ),
      repeat(4, (_, share) => spike("bark", 16, around(share, 26, 18), around(share + 0.03, 84, -6))),
      toadstools(random, "tawny", 1).at(50, 34, 0),
    ).mottle(random, 0.08),
  fallenLog,
  haystack: (random) =>
    lathe("straw", 7, [-8, 52], [36, 48], [70, 27], [88, 0]).roughen(random, 4).mottle(random, 0.1),
  hayBales: (random) =>
    group(
      ...[
        [-20, 0],
        [22, 0],
        [0, 32],
      ].map(([x, z]) =>
        group(box("straw", [38, 76, 34]), box("darkWood", [40, 4, 35]).at(0, 18, 0).paired())
          .toned(random.spread(0.12) + 0.1)
          .turn(0, 0, random.spread(10))
          .at(x, 0, z - 2),
      ),
    ),
  hayClump: (random) => lump("straw", 40, random).scale(1, 1, 0.45).mottle(random, 0.12).toned(0.2),
  sheaf: (random) =>
    lathe("straw", 6, [-4, 24], [36, 11, 0, "darkWood"], [42, 11, 0, "straw"], [72, 24], [78, 0])
      .roughen(random, 2)
      .mottle(random, 0.12),
} satisfies Recipes;
