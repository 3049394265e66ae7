// Builds into dist/: `npm run build -- [core] [pack] [web] [cli] [wat]`. With no argument, all but `wat`.
import { execFileSync, fork } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { chmod, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build as bundle } from "vite";
import { fengariWithoutNode } from "./host-ts/lua/bundling.ts";

const ASSETS = "dist/assets";
const CORE_TARGETS = ["host", "worker"] as const;
const LIBRARY = "host-ts/cli/library.ts";
const EXECUTABLE = 0o755;

/** Everything goes into the bundle, as-bind above all: our override of its compiler would not reach a user's install. */
async function bundleForNode(name: string, input: Record<string, string>): Promise<void> {
  await bundle({
    configFile: false,
    logLevel: "warn",
    plugins: [fengariWithoutNode],
    ssr: { noExternal: true, external: ["recast-navigation", "pathfinding"] },
    build: {
      ssr: true,
      target: "node20",
      outDir: "dist/cli",
      emptyOutDir: false,
      license: { fileName: `${name}-licenses.md` },
      rolldownOptions: { input, output: { chunkFileNames: `${name}-[name].js` } },
    },
  });
}

/** Its types name nothing outside its own file, so that file's declarations are all that is kept. */
async function declareLibrary(): Promise<void> {
  const scratch = "dist/declarations";
  const compiler = createRequire(import.meta.url)
    .resolve("typescript/package.json")
    .replace(/package\.json$/, "bin/tsc");
  const flags =
    "--ignoreConfig --noCheck --noResolve --declaration --emitDeclarationOnly --target es2023".split(" ");
  execFileSync(process.execPath, [compiler, ...flags, "--outDir", scratch, LIBRARY], { stdio: "inherit" });
  await rename(`${scratch}/library.d.ts`, "dist/cli/library.d.ts");
  await rm(scratch, { recursive: true });
}

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** For the slow outputs: makes one again only if it is absent or its sources have changed. */
async function makeIfStale(output: string, sources: string[], make: () => Promise<void>): Promise<void> {
  const hash = createHash("sha256");
  for (const file of [...sources, "package-lock.json"].flatMap(filesUnder))
    hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest("hex");
  const stamp = `dist/.${output}.sources`;
  if (existsSync(`${ASSETS}/${output}`) && existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint)
    return;
  await rm(stamp, { force: true });
  await make();
  await writeFile(stamp, fingerprint);
}

const steps: Record<string, () => Promise<void>> = {
  async core() {
    for (const target of CORE_TARGETS) {
      await makeIfStale(`core-${target}.wasm`, ["core-as", "asconfig.json"], async () => {
        const { compileCore } = await import("./core-as/build/compile.ts");
        await compileCore(target, `${ASSETS}/core-${target}.wasm`);
      });
    }
    await bundleForNode("core-thread", { "core-thread": "host-ts/cli/core-thread.ts" });
  },
  async pack() {
    await makeIfStale("warflow.mpq", ["pack", "host-ts/io"], async () => {
      const { buildPack } = await import("./pack/index.ts");
      const { makeOrRecall } = await import("./pack/part-cache.ts");
      await writeFile(`${ASSETS}/warflow.mpq`, buildPack(makeOrRecall));
    });
  },
  async web() {
    await bundle({ logLevel: "warn" });
  },
  async cli() {
    await bundleForNode("warflow", { warflow: "host-ts/cli/main.ts", library: LIBRARY });
    await declareLibrary();
    await chmod("dist/cli/warflow.js", EXECUTABLE);
  },
  async wat() {
    const { disassemble } = await import("./core-as/build/disassemble.ts");
    for (const target of CORE_TARGETS) {
      const text = await disassemble(await readFile(`${ASSETS}/core-${target}.wasm`));
      await writeFile(`dist/core-${target}.wat`, text);
      console.log(`Wrote dist/core-${target}.wat`);
    }
  },
};

async function run(name: string): Promise<void> {
  const started = performance.now();
  await steps[name]();
  console.log(`Built ${name} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
}

async function runApart(name: string): Promise<void> {
  const [status] = await once(fork(fileURLToPath(import.meta.url), [name]), "exit");
  if (status !== 0) throw new Error(`The build step "${name}" failed.`);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["core", "pack", "web", "cli"];
const unknown = wanted.find((name) => !Object.hasOwn(steps, name));
if (unknown) throw new Error(`No build step "${unknown}"; there are ${Object.keys(steps)}.`);
await mkdir(ASSETS, { recursive: true });
// The two slow steps need nothing of each other, so they run side by side.
const together = wanted.includes("core") && wanted.includes("pack") ? ["core", "pack"] : [];
await Promise.all(together.map(runApart));
for (const name of wanted) if (!together.includes(name)) await run(name);
