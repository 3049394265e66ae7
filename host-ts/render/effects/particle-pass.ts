import { DataHeap, DataTexture } from "../gl/data-texture.ts";
import type { Device, DrawState, Program } from "../gl/device.ts";
import { WordList } from "../instances/entries.ts";
import { lookTexels, PARTICLE_FRAGMENT, PARTICLE_VERTEX } from "./particle-shaders.ts";
import { ANCHOR_FLOATS, MOST_PARTICLES, type ParticleStore, RECORD_TEXELS } from "./particle-store.ts";
import type { SpriteArray } from "./sprite-array.ts";

export const TRIANGLES_PER_PARTICLE = 2;
export const PARTICLE_CALLS = 2;
const COVERING_AND_ADDING: DrawState = { blending: "premultiplied", depthTest: true, depthWrite: false };
const MULTIPLYING: DrawState = { blending: "multiplyTwice", depthTest: true, depthWrite: false };

/** Draws every particle and ribbon in one call, and those that multiply in another. */
export class ParticlePass {
  private readonly program: Program;
  private readonly records: DataTexture;
  private readonly slots: DataTexture;
  private readonly anchors: DataTexture;
  private readonly looks: DataHeap<Float32Array>;
  private readonly order = new WordList();
  private lookCount = 0;

  constructor(
    private readonly device: Device,
    private readonly store: ParticleStore,
    private readonly sprites: SpriteArray,
  ) {
    this.program = device.createProgram(PARTICLE_VERTEX, PARTICLE_FRAGMENT);
    this.records = new DataTexture(device, "uvec4");
    this.records.reserve(MOST_PARTICLES * RECORD_TEXELS);
    this.slots = new DataTexture(device, "uint");
    this.anchors = new DataTexture(device, "vec4");
    this.looks = new DataHeap<Float32Array>(device, "vec4");
  }

  draw(now: number): void {
    const { store } = this;
    if (store.count === 0) return;
    this.uploadBirths();
    this.uploadOrder();
    this.anchors.upload(store.anchors, (store.anchorCount * ANCHOR_FLOATS) / 4);
    for (; this.lookCount < store.looks.length; this.lookCount++) {
      const look = store.looks[this.lookCount];
      this.looks.append(lookTexels(look, this.sprites.layerOf(look.picture)));
    }
    this.sprites.upload();
    const multiplying = store.living[store.living.length - 1].length;
    this.drawRun(MULTIPLYING, store.count - multiplying, multiplying, now);
    this.drawRun(COVERING_AND_ADDING, 0, store.count - multiplying, now);
  }

  private drawRun(state: DrawState, first: number, count: number, now: number): void {
    if (count === 0) return;
    this.device.use(this.program, state, {
      u_slots: this.slots.texture,
      u_firstSlot: first,
      u_records: this.records.texture,
      u_looks: this.looks.texture,
      u_anchors: this.anchors.texture,
      u_sprites: this.sprites.texture,
      u_now: now,
    });
    this.device.drawTriangles(count * TRIANGLES_PER_PARTICLE);
  }

  private uploadBirths(): void {
    const { words, firstNew, passed } = this.store;
    if (passed === 0) return;
    const end = firstNew + passed;
    this.records.upload(words, Math.min(end, MOST_PARTICLES) * RECORD_TEXELS, firstNew * RECORD_TEXELS);
    if (end > MOST_PARTICLES) this.records.upload(words, (end - MOST_PARTICLES) * RECORD_TEXELS);
  }

  private uploadOrder(): void {
    const { words } = this.order.resize(this.store.count);
    let next = 0;
    for (const list of this.store.living) {
      words.set(list.words.subarray(0, list.length), next);
      next += list.length;
    }
    this.slots.upload(words, next);
  }
}
