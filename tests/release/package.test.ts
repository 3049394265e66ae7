// The package as a user gets it: unpacked in an empty folder, with no checkout and none of the tools that built it.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";

const root = fileURLToPath(new URL("../..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const folder = mkdtempSync(join(tmpdir(), "warflow-"));
const program = join(folder, "node_modules/warflow", manifest.bin.warflow);
test.after(() => rmSync(folder, { recursive: true }));

// `npm pack` would build again, under the other tests' feet, so this copies what `files` names.
mkdirSync(join(folder, "node_modules/warflow"), { recursive: true });
execFileSync("cp", ["-r", "package.json", ...manifest.files, join(folder, "node_modules/warflow")], {
  cwd: root,
});

function node(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8", cwd: folder });
  assert.is(status, 0, stderr);
  return stdout;
}

test("it needs no other package, and says its version and gives examples", () => {
  assert.equal([manifest.dependencies, readdirSync(join(folder, "node_modules"))], [undefined, ["warflow"]]);
  assert.is(node(program, "--version").trim(), manifest.version);
  assert.match(node(program, "--help"), /Examples:\n {2}warflow play/);
});

test("it carries the licences of what it bundles", () => {
  const notices = (path) => readFileSync(join(folder, "node_modules/warflow/dist", path), "utf8");
  assert.match(notices("cli/warflow-licenses.md"), /## fengari .*\n[^#]*Copyright/);
  assert.match(notices("web/licenses.md"), /## @fontsource\/cinzel .*\n[^#]*Open Font License/);
});

test("it runs, profiles and benchmarks, and names a baseline that is absent", () => {
  assert.is(JSON.parse(node(program, "run", "duel", "--seconds", "1", "--threads", "1", "--json")).ticks, 32);
  assert.match(node(program, "profile", "flat", "--units", "100", "--seconds", "1"), /collide/);
  assert.match(node(program, "bench", "path"), /pathfinding +absent/);
});

test("it serves the game", async () => {
  const server = spawn(process.execPath, [program, "play", "--no-open", "--port", "0"], { cwd: folder });
  try {
    const [address] = String((await once(server.stdout, "data"))[0]).match(/http:\S+/);
    for (const path of ["", "core-host.wasm", "pack/pieces.json"])
      assert.is((await fetch(address + path)).status, 200);
  } finally {
    server.kill();
  }
});

const examples = readFileSync(join(root, "docs/library.md"), "utf8").match(/(?<=```js\n)[^`]+/g);
for (const [index, example] of examples.entries()) {
  test(`the library's example ${index + 1} prints what its comments say`, () => {
    writeFileSync(join(folder, "example.mjs"), example);
    assert.equal(node("example.mjs").trim().split("\n"), example.match(/(?<=console\.log.*; \/\/ ).*/g));
  });
}

test("the library's declarations stand alone, and check a caller", () => {
  const compile = (text) => {
    writeFileSync(
      join(folder, "caller.mts"),
      `import { startMatch } from "warflow";\nconst match = await startMatch("flat");\n${text}`,
    );
    const flags = [
      "--ignoreConfig",
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2023",
      "caller.mts",
    ];
    return spawnSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...flags], {
      encoding: "utf8",
      cwd: folder,
    }).stdout;
  };
  assert.is(compile("match.unitsOf(0)[0].life.toFixed();"), "");
  assert.match(compile('match.advance("soon");'), /caller.mts\(3,\d+\): error/);
});

test.run();
