// Building, mining, moving and falling down. Each name is also its label.
import type { Random } from "../../kit/random.ts";
import {
  bubbles,
  clang,
  coins,
  crackle,
  creak,
  explosion,
  knock,
  rubble,
  rumble,
  twinkle,
} from "../kit/noises.ts";
import { burst, noise, REEDY, scatter, thud, tone, wander, whoosh } from "../kit/sources.ts";
import { mix, type Wave } from "../kit/wave.ts";
import { dull, once, type Recipes, round, steady } from "../recipe.ts";

function hammering(times: readonly number[], hertz: number, random: Random): Wave[] {
  return times.map((time) =>
    mix(knock(hertz, random), clang(0.08, 1900, random).times(0.25))
      .at(time)
      .times(random.between(0.6, 1)),
  );
}

function sawing(strokes: number, random: Random): Wave {
  const stroke = (index: number) =>
    whoosh(0.3, index % 2 ? [1500, 1900] : [2500, 2000], random, 3).throbbing(85, 0.7);
  return mix(Array.from({ length: strokes }, (_, index) => stroke(index).at(0.29 * index)));
}

function drone(seconds: number, notes: readonly number[], random: Random): Wave {
  const voices = notes.map((hertz) => tone(seconds, wander(hertz, 0.008, 8, random), REEDY));
  return mix(voices)
    .below(wander(420, 0.25, 5, random), 4)
    .below(850, 4)
    .peaking(1);
}

export const WORK_LOOPS: Recipes = {
  BuildingConstructionLoop: round(4.4, (random) =>
    mix(hammering([0, 0.36, 0.7, 1.07, 2.9, 3.24, 3.6], 440, random), sawing(5, random).times(0.35).at(1.4)),
  ),
  OrcBuildingConstructionLoop: round(4, (random) =>
    mix(
      hammering([0, 0.55, 1.1, 2.4, 2.9], 250, random),
      creak(0.6, 50, random).times(0.4).at(1.5),
      clang(0.4, 700, random).times(0.4).at(3.4),
    ),
  ),
  UndeadBuildingConstructionLoop: dull(
    steady(4, (random, seconds) =>
      mix(drone(seconds, [73, 77.5, 110], random), bubbles(seconds, 20, 220, random).times(0.5)),
    ),
  ),
  NightElfGrowingLoop: round(4, (random, seconds) =>
    mix(
      scatter(seconds, 4, random, () => creak(0.9, random.between(30, 55), random)),
      scatter(seconds, 4, random, () => whoosh(1.3, 3800, random, 1)).times(0.2),
      twinkle(seconds, 4, 660, random).times(0.25),
    ),
  ),
  RepairLoop: round(2, (random) => mix(hammering([0, 0.45, 0.92, 1.36], 480, random))),
  GoldMineWorkLoop: round(3.6, (random, seconds) =>
    mix(
      scatter(seconds, 5, random, () =>
        mix(clang(0.2, random.between(1500, 1900), random), rubble(0.25, 4, random).times(0.4)),
      ),
      rubble(0.6, 12, random).times(0.25).at(2),
    )
      .below(3500)
      .echoing(0.6, 0.5),
  ),
  // It is heard for minutes on end, so its notes are in the key of its race's music.
  WispHarvestLoop: steady(4, (random, seconds) =>
    mix(
      [659, 988].map((hertz) => tone(seconds, hertz).throbbing(random.between(0.6, 2), 0.9).times(0.12)),
      twinkle(seconds, 7, 784, random).times(0.5),
    ),
  ),
  MineDomeLoop: dull(
    steady(4, (random, seconds) => drone(seconds, [98, 147, 98.6], random).throbbing(1, 0.5)),
  ),
};

export const MOVEMENT_LOOPS: Recipes = {
  HoofLoop: dull(
    round(1.8, (random) =>
      mix(
        [0, 0.45, 0.9, 1.35].flatMap((stride) =>
          [0, 0.09, 0.2].map((hoof) =>
            mix(knock(330, random).times(0.5), thud(0.08, 110))
              .at(stride + hoof)
              .times(random.between(0.5, 1)),
          ),
        ),
      ),
    ),
  ),
  WheelLoop: dull(
    steady(2.5, (random, seconds) =>
      mix(
        rumble(seconds, 220, random).times(0.6),
        scatter(seconds, 14, random, () => knock(210, random)).times(0.5),
        creak(0.5, 70, random).times(0.4).at(1),
      ),
    ),
  ),
  RotorLoop: dull(
    steady(1.5, (random, seconds) =>
      mix(noise(seconds, random).around(520), tone(seconds, 72, REEDY).below(500).times(0.2)).throbbing(
        18,
        0.85,
      ),
    ),
  ),
};

export const STEADY_LOOPS: Recipes = {
  BuildingFireLoop: steady(4, (random, seconds) =>
    mix(rumble(seconds, 420, random).times(0.5), crackle(seconds, 90, random)),
  ),
  FountainLoop: steady(3, (random, seconds) =>
    mix(bubbles(seconds, 190, 950, random), noise(seconds, random).around(2600, 0.7).peaking(0.35)),
  ),
};

export const FALLS: Recipes = {
  TreeWallDeath: once(
    (random) =>
      mix(
        creak(0.7, 42, random).times(0.6),
        crackle(0.5, 16, random).times(0.6).at(0.25),
        whoosh(0.9, [2500, 4000], random, 0.8).times(0.35).at(0.45),
        mix(thud(0.4, 72), knock(150, random).times(0.6)).at(0.9),
      ),
    2,
  ),
  CrateDeath: once((random) =>
    mix(
      burst(0.2, 1400, random),
      scatter(0.35, 8, random, (share) => knock(random.between(250, 620), random).times(1 - 0.7 * share)),
    ),
  ),
  DefaultBuildingDeath: once(
    (random) =>
      mix(
        explosion(1.4, random).times(0.7),
        rumble(2.6, 240, random).shaped(0, 1, 0.7, 0.3, 0),
        rubble(2.1, 70, random).times(0.6).at(0.15),
        scatter(1.4, 9, random, () => knock(random.between(130, 320), random)).times(0.5),
      ),
    2,
  ),
};

export const TRADE: Recipes = {
  ReceiveGold: once((random) => coins(7, random), 2),
  ReceiveLumber: once((random) =>
    mix(knock(260, random), knock(330, random).times(0.7).at(0.09), knock(290, random).times(0.4).at(0.2)),
  ),
  ItemGet: once((random) =>
    mix(whoosh(0.16, [1200, 3000], random).times(0.6), twinkle(0.12, 2, 1175, random).at(0.06)),
  ),
  ItemDrop: once((random) =>
    mix(thud(0.14, 150), knock(380, random).times(0.5), coins(2, random).times(0.2)),
  ),
};
