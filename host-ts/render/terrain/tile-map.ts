import * as twgl from "twgl.js";
import type { Land } from "../../ui/world/land.ts";
import type { Device, Uniforms } from "../gl/device.ts";
import type { Landscape } from "./landscape.ts";
import { cutCells, TileLayout } from "./tile-layers.ts";
import { TilePainter } from "./tile-painter.ts";

/** The textures of the ground's tiles, which follow what the world view has painted. */
export class TileMap {
  readonly uniforms: Uniforms;
  private readonly layout: TileLayout;
  private readonly painter: TilePainter;
  private readonly textures: Record<"layers" | "traits" | "cells", WebGLTexture>;
  private cellsCut = 0;

  constructor(
    private readonly device: Device,
    private readonly landscape: Landscape,
  ) {
    this.layout = new TileLayout(landscape.terrain, landscape.ground, landscape.art);
    this.painter = new TilePainter(this.layout, landscape.loadTile);
    const layers = device.createTexture(this.layerOptions());
    const traits = device.createTexture(this.traitOptions());
    const cells = device.createTexture(this.cutCellOptions());
    this.textures = { layers, traits, cells };
    this.uniforms = { u_tileLayers: layers, u_tileTraits: traits, u_tileCells: cells };
  }

  update(land: Land): void {
    if (!this.painter.catchUp(land)) return;
    const { gl } = this.device;
    const refill = (texture: WebGLTexture, options: twgl.TextureOptions & { src: ArrayBufferView }): void =>
      twgl.setTextureFromArray(gl, texture, options.src, options);
    refill(this.textures.layers, this.layerOptions());
    refill(this.textures.traits, this.traitOptions());
    if (this.cellsCut === this.layout.cells.length) return;
    refill(this.textures.cells, this.cutCellOptions());
    gl.generateMipmap(gl.TEXTURE_2D_ARRAY);
  }

  whenLoaded(land: Land): Promise<void> {
    return this.painter.whenLoaded(land);
  }

  private layerOptions() {
    const { gl } = this.device;
    const { width, height } = this.landscape.terrain;
    const format = { internalFormat: gl.RGBA16UI, minMag: gl.NEAREST, auto: false };
    return { ...format, width: width - 1, height: height - 1, src: this.layout.layers };
  }

  private traitOptions() {
    const { gl } = this.device;
    const { width, height } = this.landscape.terrain;
    return { internalFormat: gl.RG8, minMag: gl.LINEAR, auto: false, width, height, src: this.layout.traits };
  }

  private cutCellOptions() {
    const { gl } = this.device;
    const { tiles, cells } = this.layout;
    const { side, pixels } = cutCells(tiles, cells);
    this.cellsCut = cells.length;
    const format = { target: gl.TEXTURE_2D_ARRAY, min: gl.LINEAR_MIPMAP_LINEAR };
    return { ...format, width: side, height: side, depth: cells.length, src: pixels };
  }
}
