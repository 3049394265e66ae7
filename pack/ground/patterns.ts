import { blocks, dabs, eachInEllipse, pebble, stones, tuft, wash } from "./brushes.ts";
import { ACCENT, BASE, DETAIL, type TileCanvas } from "./tile-canvas.ts";

// Contrast is low on purpose: the ground is a backdrop for armies.

function soil(canvas: TileCanvas): void {
  wash(canvas, 0.1, 3);
  dabs(canvas, 70, 5, 0.11);
}

function dirt(canvas: TileCanvas): void {
  soil(canvas);
  canvas.scatter(7, 3, (x, y, random) => pebble(canvas, x, y, random.between(0.8, 1.2), BASE, 0.25));
  canvas.sprinkle(1.2, 5, (x, y, random) => pebble(canvas, x, y, random.between(1.2, 2.2), DETAIL, 0));
}

function roughDirt(canvas: TileCanvas): void {
  soil(canvas);
  canvas.scatter(34, 5, (x, y, random) => {
    pebble(canvas, x, y, random.between(1.4, 3.2), BASE, random.between(0, 0.25));
  });
  canvas.sprinkle(3.5, 6, (x, y, random) => pebble(canvas, x, y, random.between(1.4, 3), DETAIL, 0));
}

function patchy(canvas: TileCanvas): void {
  soil(canvas);
  const cover = canvas.noise(6);
  canvas.scatter(150, 5, (x, y, random) => {
    const vigor = random.spread(0.5);
    // The noise differs between variations, so only marks clear of the border may consult it.
    const bare = vigor + (random === canvas.own ? cover(x, y) : 0) < 0;
    if (!bare) tuft(canvas, x, y, random, ACCENT, 0.25);
  });
}

function grass(canvas: TileCanvas): void {
  wash(canvas, 0.11, 3);
  dabs(canvas, 50, 6, 0.1);
  canvas.scatter(46, 5, (x, y, random) => tuft(canvas, x, y, random, BASE, 0.26));
  canvas.sprinkle(3, 6, (x, y, random) => tuft(canvas, x, y, random, ACCENT, 0.3));
  canvas.sprinkle(0.22, 10, (x, y, random) => {
    for (let petal = 0; petal < 3; petal++)
      pebble(canvas, x + random.spread(6), y + random.spread(6), 0.9, DETAIL, 0);
  });
}

function thickGrass(canvas: TileCanvas): void {
  wash(canvas, 0.1);
  canvas.scatter(130, 5, (x, y, random) => {
    tuft(canvas, x, y, random, random.next() < 0.2 ? ACCENT : BASE, 0.32);
  });
}

function leaves(canvas: TileCanvas): void {
  wash(canvas, 0.1);
  canvas.scatter(170, 5, (x, y, random) => {
    pebble(
      canvas,
      x,
      y,
      random.between(1.6, 2.8),
      random.pick([BASE, BASE, BASE, ACCENT]),
      random.spread(0.2),
    );
  });
}

function dunes(canvas: TileCanvas): void {
  wash(canvas, 0.06);
  const drift = canvas.noise(3);
  canvas.eachPixel((x, y) => {
    const ripple = Math.sin(((4 * y + x) / canvas.size) * 2 * Math.PI + 3 * drift(x, y));
    canvas.lighten(x, y, 0.07 * ripple);
  });
  canvas.sprinkle(0.6, 4, (x, y) => pebble(canvas, x, y, 1.1, DETAIL, 0));
}

function drifts(canvas: TileCanvas): void {
  wash(canvas, 0.06);
  dabs(canvas, 30, 7, 0.06);
}

function slabs(canvas: TileCanvas): void {
  stones(canvas, { columns: 4, rows: 4, jitter: 0.36, joint: 1.2, jointLight: 0.1, relief: 0.27 });
  dabs(canvas, 40, 3, 0.07);
}

function cobbles(canvas: TileCanvas): void {
  stones(canvas, { columns: 6, rows: 6, jitter: 0.22, joint: 1.3, jointLight: -0.15, relief: 0.4 });
}

function cracks(canvas: TileCanvas): void {
  stones(canvas, { columns: 3, rows: 3, jitter: 0.3, joint: 1.1, jointLight: 0, relief: 0.14 });
  wash(canvas, 0.08);
}

function furrows(canvas: TileCanvas): void {
  soil(canvas);
  canvas.eachPixel((x, y) => canvas.lighten(x, y, 0.22 * Math.sin((y / 16) * 2 * Math.PI)));
  for (let y = 3; y < canvas.size; y += 16) {
    for (let x = 4; x < canvas.size; x += 8) tuft(canvas, x, y + 2, canvas.own, ACCENT, 0.4);
  }
}

function ooze(canvas: TileCanvas): void {
  wash(canvas, 0.3, 5);
  canvas.sprinkle(4, 7, (x, y, random) => {
    const radius = random.between(2, 5);
    eachInEllipse(x, y, radius * 1.3, radius, (pixelX, pixelY, _, down) =>
      canvas.set(pixelX, pixelY, ACCENT, -0.3 * down),
    );
  });
}

function paving(columns: number, rows: number, stagger: number): (canvas: TileCanvas) => void {
  return (canvas) => {
    blocks(canvas, columns, rows, stagger);
    dabs(canvas, 26, 4, 0.07);
  };
}

export const GROUND_PATTERNS = {
  dirt,
  roughDirt,
  patchy,
  grass,
  thickGrass,
  leaves,
  dunes,
  drifts,
  slabs,
  cobbles,
  cracks,
  furrows,
  ooze,
  bricks: paving(4, 8, 0.5),
  largeBlocks: paving(2, 4, 0.5),
  squares: paving(2, 2, 0),
};
