import wabt from "wabt";

/** A compiled module as WebAssembly text, with its functions' names. */
export async function disassemble(bytes: Uint8Array): Promise<string> {
  const features = {
    simd: true,
    threads: true,
    bulk_memory: true,
    sat_float_to_int: true,
    sign_extension: true,
  };
  const module = (await wabt()).readWasm(bytes, { readDebugNames: true, ...features });
  try {
    module.applyNames();
    return module.toText({ foldExprs: false, inlineExport: false });
  } finally {
    module.destroy();
  }
}
