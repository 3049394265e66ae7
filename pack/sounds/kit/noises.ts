// Everyday noises that several recipes share.
import type { Random } from "../../kit/random.ts";
import { BAR, BLOCK, burst, noise, PLATE, REEDY, ring, scatter, thud, tone, wander } from "./sources.ts";
import { mix, type Wave } from "./wave.ts";

export function knock(hertz: number, random: Random): Wave {
  const body = ring(0.14, hertz * random.between(0.9, 1.1), BLOCK);
  return mix(body, burst(0.05, 4 * hertz, random).times(0.7)).peaking(1);
}

export function clang(seconds: number, hertz: number, random: Random): Wave {
  const modes = PLATE.map((mode) => mode * (1 + random.spread(0.06)));
  const body = mix(
    ring(seconds, hertz, modes, 0.85),
    ring(0.7 * seconds, 1.31 * hertz, modes, 0.8).times(0.6),
  );
  return mix(body.peaking(0.8), burst(0.06, 4200, random, 0.7)).peaking(1);
}

export function rubble(seconds: number, count: number, random: Random): Wave {
  return scatter(seconds, count, random, (share) =>
    burst(0.07, random.between(350, 2600), random, 3).times(1 - 0.85 * share),
  );
}

export function crackle(seconds: number, count: number, random: Random): Wave {
  return scatter(seconds, count, random, () =>
    burst(0.018, random.between(1200, 5000), random, 1.5).times(random.next() ** 2),
  );
}

export function rumble(seconds: number, hertz: number, random: Random): Wave {
  const levels = wander(1, 0.5, Math.ceil(9 * seconds), random);
  return noise(seconds, random)
    .below(hertz)
    .below(2 * hertz)
    .shaped(...levels)
    .peaking(1);
}

export function explosion(seconds: number, random: Random): Wave {
  const blast = noise(seconds, random).below([3200, 700, 350, 220, 150, 110]).struck(0.002).driven(2.5);
  return mix(
    blast,
    thud(0.5 * seconds, 62).times(0.7),
    rubble(0.6 * seconds, 12, random)
      .times(0.15)
      .at(0.1),
  );
}

export function creak(seconds: number, hertz: number, random: Random): Wave {
  const slipping = tone(seconds, wander(hertz, 0.4, 5, random), REEDY);
  return mix(slipping.around(520, 7), slipping.around(1150, 9)).shaped(0, 0.8, 1, 0.6, 0).peaking(1);
}

export function bubbles(seconds: number, count: number, hertz: number, random: Random): Wave {
  return scatter(seconds, count, random, () => {
    const pitch = hertz * random.between(0.6, 1.8);
    return tone(0.07, [pitch, 1.7 * pitch]).struck(0.004);
  });
}

const PENTATONIC = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4, 5 / 2];

/** Small bells on a scale in which no two notes clash. */
export function twinkle(seconds: number, count: number, hertz: number, random: Random): Wave {
  return scatter(seconds, count, random, () => ring(0.6, hertz * random.pick(PENTATONIC), BAR, 0.25));
}

export function coins(count: number, random: Random): Wave {
  return scatter(0.045 * count, count, random, () => ring(0.25, random.between(2900, 4300), PLATE, 0.6));
}
