import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { builtFile } from "../../host-ts/cli/files/built-files.ts";
import { describeApi } from "../../host-ts/script/api/api.ts";
import { checkJassScripts, checkLuaScript } from "../../host-ts/script/check-scripts.ts";
import { builtInMapMembers, scratchFolder, writeMapFolder } from "../support/map-files.ts";
import { functionOf } from "./harness.ts";

const folder = scratchFolder();

function warflow(...words) {
  const options = { encoding: "utf8", cwd: folder };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [builtFile("cli/warflow.js"), ...words, "--json"],
    options,
  );
  return { status, stderr, ...JSON.parse(stdout) };
}

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

test("JASS files are one script, and what it needs that we lack is listed", () => {
  const first = written(
    "first.ai",
    "native Unheard takes nothing returns nothing\nnative Unused takes nothing returns nothing",
  );
  const second = written("second.j", functionOf("main", "call Unheard()\ncall I2S(1)"));
  assert.equal(warflow("check", first, second), {
    status: 0,
    stderr: "",
    errors: [],
    missing: ["native Unheard"],
  });
});

test("every error is listed with its file and line, from JASS, Lua and maps", async () => {
  const members = await builtInMapMembers("flat");
  members.set("war3map.j", Buffer.from(functionOf("main", "\ncall Nowhere()")));
  writeMapFolder(join(folder, "map.w3x"), members);
  const files = [
    written("bad.j", functionOf("main", "set a = 1\nset b = 1")),
    written("bad.lua", "\nx = = 1"),
    "map.w3x",
  ];
  const { status, stderr, errors } = warflow("check", ...files);
  assert.equal(
    errors.map((error) => error.match(/^.*line \d+/)[0]),
    ["bad.j: line 2", "bad.j: line 3", "bad.lua: line 2", "map.w3x: war3map.j: line 3"],
  );
  assert.equal([status, stderr], [1, `warflow: ${errors[0]} (and 3 more)\n`]);
});

test("a native counts as needed when the script leads to it through the library", async () => {
  const signatures = ["Direct", "Indirect", "Idle", "Quoted", "Own"].map((name) => [
    name,
    { returns: "nothing" },
  ]);
  const api = describeApi(new Map(signatures), 24);
  const text =
    functionOf("Inner", "call Indirect()") +
    functionOf("Used", "call Inner()") +
    functionOf("Spare", "call Idle()");
  const libraries = [{ file: "library.j", text }];
  const jass = { file: "a.j", text: functionOf("main", "call Direct()\ncall Used()") };
  const lua = {
    file: "a.lua",
    text: 'function Own() end Own() Direct("Quoted") Used() t.Idle() --[[\nSpare()]]',
  };
  const expected = { errors: [], missing: ["Direct", "Indirect"] };
  assert.equal(checkJassScripts(api, libraries, [jass]), expected);
  assert.equal(await checkLuaScript(api, libraries, lua), expected);
});

test("the benchmark gets the same results from JASS and from fengari", () => {
  const { status, cases } = warflow("bench", "script", "--map", "flat");
  assert.is(status, 0);
  assert.ok(cases[0].ms > 0 && cases[0].baselines.fengari > 0);
});

test.run();
