import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { benchTicks } from "../../benches/suites/tick.ts";
import { builtFile } from "../../host-ts/cli/files/built-files.ts";
import { flat, platform } from "../support/scenario.ts";

const folder = mkdtempSync(join(tmpdir(), "warflow-"));
test.after(() => rmSync(folder, { recursive: true }));

function warflow(...words) {
  return spawnSync(process.execPath, [builtFile("cli/warflow.js"), ...words], { encoding: "utf8" });
}

function reportOf(...words) {
  const { status, stdout, stderr } = warflow(...words, "--json");
  assert.is(status, 0, stderr);
  return JSON.parse(stdout);
}

test("run plays two armies and reports on them, with the same hash on a worker", () => {
  const battle = ["run", "flat", "--units", "200", "--seconds", "40"];
  const report = reportOf(...battle);
  assert.is(report.ticks, 40 * 32);
  assert.ok(report.kills > 10);
  assert.is(report.units + report.kills, 200);
  assert.equal(
    report.players.map(({ id, result }) => [id, result]),
    [
      [0, null],
      [1, null],
    ],
  );
  assert.is(report.players[0].units + report.players[1].units, report.units);
  assert.equal([report.errors, report.messages], [[], []]);
  assert.ok(report.tickMs.p50 > 0 && report.tickMs.p99 >= report.tickMs.p50);
  assert.is(reportOf(...battle, "--threads", "2").hash, report.hash);
  assert.is.not(reportOf(...battle, "--seed", "2").hash, report.hash);
});

test("run adds no units unless asked, and takes an odd number", () => {
  assert.is(reportOf("run", "flat", "--seconds", "1").units, 0);
  assert.equal(
    reportOf("run", "flat", "--seconds", "0", "--units", "1").players.map(({ units }) => units),
    [1, 0],
  );
});

test("bad input is one line that names the file and exits 1; bad usage exits 2", () => {
  const notMap = join(folder, "notes.w3x");
  writeFileSync(notMap, "just some notes");
  const cases = [
    [["run", notMap], /notes\.w3x: .*archive/],
    [["run", join(folder, "absent.w3x")], /absent\.w3x/],
    [["run", "flat", "--units", "100000"], /flat: its open ground has room for \d+ units/],
    [
      ["profile", "flat", "--units", "2", "--seconds", "0.1", "--trace", join(folder, "no", "trace.json")],
      /trace\.json/,
    ],
  ];
  for (const [words, cause] of cases) {
    const { status, stderr } = warflow(...words);
    assert.equal([status, stderr.trimEnd().split("\n").length], [1, 1], stderr);
    assert.match(stderr, cause);
  }
  for (const words of [
    ["run"],
    ["run", "flat", "--units", "-1"],
    ["run", "flat", "--seconds", "soon"],
    ["bench", "all"],
  ]) {
    assert.is(warflow(...words).status, 2, words.join(" "));
  }
});

test("profile gives every phase, and a trace in which phases lie within their ticks", () => {
  const trace = join(folder, "trace.json");
  const { phases, worst } = reportOf("profile", "flat", "--units", "100", "--seconds", "2", "--trace", trace);
  assert.ok(
    ["commands", "think", "collide", "paths", "events"].every((name) =>
      phases.some((phase) => phase.name === name),
    ),
  );
  assert.ok(Math.abs(phases.reduce((sum, phase) => sum + phase.share, 0) - 1) < 1e-6);
  assert.ok(worst[0].ms >= worst[1].ms);

  const spans = JSON.parse(readFileSync(trace, "utf8")).traceEvents.filter((event) => event.ph === "X");
  const ticks = spans.filter((span) => span.name === "tick");
  assert.equal([ticks.length, spans.length], [64, 64 * (phases.length + 1)]);
  assert.ok(
    spans.every((span) =>
      ticks.some((tick) => span.ts >= tick.ts && span.ts + span.dur <= tick.ts + tick.dur + 0.01),
    ),
  );
});

test("each benchmark runs beside its baselines, and checks its own work", async () => {
  const cases = ["flowfield", "path", "crowd"].flatMap(
    (suite) => reportOf("bench", suite, "--map", "flat", "--units", "200").cases,
  );
  // Called directly, since the command would also play two battles of 50,000.
  const context = { platform, maps: [{ name: "flat", world: flat }], units: 200, onProgress() {} };
  cases.push(...(await benchTicks(context, 2400)));
  const baselines = new Set(cases.flatMap((one) => Object.keys(one.baselines)));
  assert.equal([...baselines].sort(), ["detour-crowd", "js-bucket", "js-heap", "pathfinding", "shared-goal"]);
  assert.ok(cases.every((one) => [one.ms, ...Object.values(one.baselines)].every((ms) => ms > 0)));
  const { quality } = cases.find((one) => one.name === "tick: 2400 units in combat");
  assert.ok(
    quality["% alive at the end"] >= 90 && quality["% swinging"] >= 20,
    "the battle counts as combat",
  );
});

test.run();
