// Builds into dist/: `tsx build.ts [core] [pack] [web] [cli] [wat]`. With no argument, all but `wat`.
import { chmod, mkdir, readFile, writeFile } from "node:fs/promises";
import { build as bundle } from "vite";

const ASSETS = "dist/assets";
const CORE_TARGETS = ["host", "worker"] as const;
const EXECUTABLE = 0o755;

/** Everything goes into the bundle, as-bind above all: our override of its compiler would not reach a user's install. */
async function bundleForNode(name: string, entry: string): Promise<void> {
  await bundle({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true, external: ["recast-navigation", "pathfinding"] },
    build: {
      ssr: true,
      target: "node20",
      outDir: "dist/cli",
      emptyOutDir: false,
      rolldownOptions: { input: { [name]: entry }, output: { chunkFileNames: `${name}-[name].js` } },
    },
  });
}

const steps: Record<string, () => Promise<void>> = {
  async core() {
    const { compileCore } = await import("./core-as/build/compile.ts");
    for (const target of CORE_TARGETS) await compileCore(target, `${ASSETS}/core-${target}.wasm`);
    await bundleForNode("core-thread", "host-ts/cli/core-thread.ts");
  },
  async pack() {
    const { buildPack } = await import("./pack/index.ts");
    await writeFile(`${ASSETS}/warflow.mpq`, await buildPack());
  },
  async web() {
    await bundle({ logLevel: "warn" });
  },
  async cli() {
    await bundleForNode("warflow", "host-ts/cli/main.ts");
    await chmod("dist/cli/warflow.js", EXECUTABLE);
  },
  async wat() {
    const { disassemble } = await import("./core-as/build/disassemble.ts");
    for (const target of CORE_TARGETS) {
      await writeFile(
        `dist/core-${target}.wat`,
        await disassemble(await readFile(`${ASSETS}/core-${target}.wasm`)),
      );
      console.log(`Wrote dist/core-${target}.wat`);
    }
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["core", "pack", "web", "cli"];
await mkdir(ASSETS, { recursive: true });
for (const name of wanted) {
  if (!Object.hasOwn(steps, name))
    throw new Error(`No build step "${name}"; there are ${Object.keys(steps)}.`);
  const started = performance.now();
  await steps[name]();
  console.log(`Built ${name} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
}
