import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import type { TestHook } from "../host-ts/app/test-hook.ts";

declare global {
  interface Window {
    warflow: TestHook;
    drawn: { calls: number; triangles: number };
  }
}

const FLAGS = ["--disable-quic", "--disable-background-networking"];
/** The page itself is put together on the CPU directly, at a third of the cost of doing so through software WebGL. */
const SOFTWARE_WEBGL = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-gpu-compositing",
];
const ON_GPU = [
  "--enable-gpu",
  "--ignore-gpu-blocklist",
  "--enable-features=Vulkan",
  "--disable-vulkan-surface",
  "--disable-frame-rate-limit",
  "--disable-gpu-vsync",
];

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The headless shell comes first, since it spends nothing on a browser's own windows. */
export const chromiumPath =
  process.env.CHROMIUM ||
  findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe");

/** On the machine's own graphics card, with frames as fast as they come. `api` is ANGLE's name for its back end. */
export function launchChromiumOnGpu(api: string): Promise<Browser> {
  const args = [...FLAGS, ...ON_GPU, `--use-angle=${api}`];
  return chromium.launch({ executablePath: chromiumPath, args });
}

export function launchChromium(flags: readonly string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath, args: [...FLAGS, ...SOFTWARE_WEBGL, ...flags] });
}

/** Runs in the page. Counts every draw of the world in `window.drawn` and skips it, which saves seconds a frame. */
export function countDrawsOnly(): void {
  window.drawn = { calls: 0, triangles: 0 };
  const gl = WebGL2RenderingContext.prototype;
  function count(
    { canvas }: WebGL2RenderingContext,
    mode: number,
    vertices: number,
    instances: number,
  ): void {
    if (canvas !== window.warflow?.session?.canvas) return;
    const triangles: Record<number, number> = {
      [gl.TRIANGLES]: vertices / 3,
      [gl.TRIANGLE_STRIP]: vertices - 2,
      [gl.TRIANGLE_FAN]: vertices - 2,
    };
    window.drawn.calls++;
    window.drawn.triangles += (triangles[mode] ?? 0) * instances;
  }
  gl.drawArrays = function (mode, _first, vertices) {
    count(this, mode, vertices, 1);
  };
  gl.drawArraysInstanced = function (mode, _first, vertices, instances) {
    count(this, mode, vertices, instances);
  };
  gl.drawElements = function (mode, vertices) {
    count(this, mode, vertices, 1);
  };
  gl.drawElementsInstanced = function (mode, vertices, _type, _offset, instances) {
    count(this, mode, vertices, instances);
  };
  gl.drawRangeElements = function (mode, _start, _end, vertices) {
    count(this, mode, vertices, 1);
  };
  gl.clear = () => {};
}
