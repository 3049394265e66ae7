// (module (func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))
const SIMD_MODULE = Uint8Array.from([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98,
  11,
]);

/** Why this browser cannot run the core, if it cannot. */
export function missingCoreSupport(): string | undefined {
  if (typeof WebAssembly === "object" && WebAssembly.validate(SIMD_MODULE)) return undefined;
  return "Warflow needs WebAssembly with SIMD, which this browser lacks or has turned off. A current Chrome, Edge, Firefox or Safari has it.";
}

/** Why this browser cannot draw the game, if it cannot. */
export function missingGraphicsSupport(): string | undefined {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) {
    return "Warflow needs WebGL2, which this browser lacks or has turned off. Check that graphics acceleration is on in its settings.";
  }
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return undefined;
}
