import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { builtFile } from "../../host-ts/cli/files/built-files.ts";
import { openBaseFiles } from "../../host-ts/cli/files/open-files.ts";

const folder = mkdtempSync(join(tmpdir(), "warflow-"));
test.after(() => rmSync(folder, { recursive: true }));
const base = await openBaseFiles(undefined, () => {});

function run(...words) {
  return spawnSync(process.execPath, [builtFile("cli/warflow.js"), "run", ...words, "--json"], {
    encoding: "utf8",
    cwd: folder,
  });
}

function reportOf(...words) {
  const { status, stdout, stderr } = run(...words);
  assert.is(status, 0, stderr);
  return JSON.parse(stdout);
}

function refusalOf(...words) {
  const { status, stdout, stderr } = run(...words);
  assert.equal([status, stdout, stderr.trim().split("\n").length], [1, "", 1]);
  return stderr;
}

test("a battle saved and run on in a new process, and its replay, end as one that never stopped", () => {
  const battle = ["clash", "--units", "600"];
  const whole = reportOf(...battle, "--seconds", "40", "--record", "whole.wfreplay");
  reportOf(...battle, "--seconds", "27.5", "--save", "part.wfsave");
  const [resumed, replayed] = [
    reportOf("part.wfsave", "--seconds", "12.5", "--threads", "2"),
    reportOf("whole.wfreplay"),
  ];
  assert.ok(whole.kills > 0);
  for (const { ticks, hash } of [resumed, replayed]) assert.equal([ticks, hash], [whole.ticks, whole.hash]);
});

test("a sleeping Lua script goes on from a save, with its file gone", () => {
  writeFileSync(
    join(folder, "sleeper.lua"),
    "function main() for turn = 1, 3 do TriggerSleepAction(1) print(turn) end end",
  );
  const first = reportOf("flat", "--script", "sleeper.lua", "--seconds", "1.5", "--save", "lua.wfsave");
  rmSync(join(folder, "sleeper.lua"));
  assert.equal([first.messages, reportOf("lua.wfsave", "--seconds", "2").messages], [["1"], ["2", "3"]]);
});

test("a save finds its map by hash, and says when that is absent or has changed", async () => {
  writeFileSync(join(folder, "field.w3x"), await base.read("Warflow\\Maps\\flat.w3x"));
  reportOf("field.w3x", "--seconds", "1", "--save", "field.wfsave");
  mkdirSync(join(folder, "elsewhere"));
  renameSync(join(folder, "field.w3x"), join(folder, "elsewhere/field.w3x"));
  assert.match(refusalOf("field.wfsave"), /field.wfsave: its map, .*field.w3x \(hash \w{16}\), is absent/);
  assert.match(refusalOf("field.wfsave", "--map", "duel"), /has changed/);
  copyFileSync(join(folder, "field.wfsave"), join(folder, "elsewhere/moved"));
  assert.is(reportOf("elsewhere/moved", "--seconds", "1").ticks, 64);
});

test("a cut save is named as such, and a run that cannot write says so first and leaves the old save", () => {
  const whole = readFileSync(join(folder, "field.wfsave"));
  writeFileSync(join(folder, "cut.wfsave"), whole.subarray(0, 1000));
  assert.match(refusalOf("cut.wfsave", "--save", "field.wfsave"), /cut.wfsave: the file is cut short/);
  assert.match(refusalOf("flat", "--seconds", "600000", "--save", "absent/a.wfsave"), /absent: no such file/);
  assert.ok(readFileSync(join(folder, "field.wfsave")).equals(whole));
});

test.run();
