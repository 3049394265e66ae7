import type { Picture } from "../../io/texture/texture.ts";
import type { Device } from "../gl/device.ts";

/** In texels, from the top left. */
export interface AtlasPlace {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Shelf {
  readonly y: number;
  readonly height: number;
  used: number;
}

const FIRST_SIDE = 2048;
const LARGEST_SIDE = 4096;
/** Shelves come in steps of this height, so that pictures of nearly one height share them. */
const SHELF_STEP = 8;

/** One texture that holds many pictures in rows. The shader clamps to each, so they need no margins. */
export class Atlas<Key> {
  readonly texture: WebGLTexture;
  side = FIRST_SIDE;
  /** Whether a picture has been refused since the last `clear`. */
  overflowed = false;
  private readonly places = new Map<Key, AtlasPlace>();
  private shelves: Shelf[] = [];

  constructor(private readonly device: Device) {
    const { LINEAR } = device.gl;
    this.texture = device.createTexture({ width: this.side, height: this.side, minMag: LINEAR, auto: false });
  }

  /** `make` is called only if the picture is not here yet. Undefined if there is no room for it. */
  place(key: Key, make: () => Picture): AtlasPlace | undefined {
    const known = this.places.get(key);
    if (known || this.overflowed) return known;
    const picture = make();
    const place = this.allocate(picture.width, picture.height);
    this.overflowed = !place;
    if (!place) return undefined;
    this.places.set(key, place);
    this.upload(place, picture);
    return place;
  }

  upload({ x, y, width, height }: AtlasPlace, { pixels }: Picture): void {
    const { gl } = this.device;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }

  /** Forgets every picture; `larger` also takes the largest size. */
  clear(larger: boolean): void {
    const { gl } = this.device;
    this.places.clear();
    this.shelves = [];
    this.overflowed = false;
    if (!larger || this.side === LARGEST_SIDE) return;
    this.side = LARGEST_SIDE;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, this.side, this.side, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  }

  private allocate(width: number, height: number): AtlasPlace | undefined {
    const shelfHeight = Math.ceil(height / SHELF_STEP) * SHELF_STEP;
    let shelf = this.shelves.find((row) => row.height === shelfHeight && row.used + width <= this.side);
    if (!shelf) {
      const y = this.shelves.reduce((sum, row) => sum + row.height, 0);
      if (y + shelfHeight > this.side || width > this.side) return undefined;
      shelf = { y, height: shelfHeight, used: 0 };
      this.shelves.push(shelf);
    }
    shelf.used += width;
    return { x: shelf.used - width, y: shelf.y, width, height };
  }
}
