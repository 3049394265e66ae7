// Compiles the core. This folder is TypeScript for Node; the rest of core-as is AssemblyScript.
import type { Module, Parser, Program } from "assemblyscript";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { FIXED_END, INITIAL_PAGES, MAXIMUM_PAGES } from "../layout/memory.ts";
import { addBindingsSection } from "./bindings.ts";
import { applyInlineTags } from "./inline-tags.ts";

export type CoreTarget = "host" | "worker";

/** Functions up to this many instructions are inlined untagged: the small accessors and vector helpers. */
const ALWAYS_INLINE_SIZE = 60;

export async function compileCore(target: CoreTarget, outputFile: string): Promise<void> {
  class CoreTransform {
    declare program: Program;

    afterParse(parser: Parser): void {
      for (const source of parser.sources) applyInlineTags(source);
    }

    afterCompile(module: binaryen.Module): void {
      if (target === "host") addBindingsSection(this.program, module as unknown as Module);
      binaryen.setAlwaysInlineMaxSize(ALWAYS_INLINE_SIZE);
      binaryen.setOneCallerInlineMaxSize(0);
      binaryen.setFlexibleInlineMaxSize(0);
      module.runPasses(["precompute", "simplify-locals", "vacuum", "inlining-optimizing"]);
    }
  }

  const { error, stderr } = await asc.main(
    [
      `core-as/${target}.ts`,
      `--target=${target}`,
      `--outFile=${outputFile}`,
      `--memoryBase=${FIXED_END}`,
      `--initialMemory=${INITIAL_PAGES}`,
      `--maximumMemory=${MAXIMUM_PAGES}`,
    ],
    { transforms: [CoreTransform] as unknown as asc.APIOptions["transforms"] },
  );
  const diagnostics = stderr.toString();
  // Warnings fail the build too: the compiler is the only type checker that this code has.
  if (error || diagnostics.includes("WARNING")) throw new Error(`core-as/${target}.ts:\n${diagnostics}`);
}
