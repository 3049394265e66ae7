import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { builtInMapMembers } from "../support/map-files.ts";
import { folderWith } from "../support/mini-install.ts";
import { forge, noise, open } from "../support/mpq-forge.ts";

const COMMAND = fileURLToPath(new URL("../../dist/cli/warflow.js", import.meta.url));

function mpq(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, "mpq", ...args], { cwd });
  return { status, bytes: stdout, stdout: String(stdout), stderr: String(stderr) };
}

test("pack, ls and cat agree, and packing leaves out what is not content", () => {
  const folder = folderWith({
    "Units/data.bin": noise(200_000),
    "b.txt": "b".repeat(500),
    "(attributes)": "stale",
    ".git/config": "private",
    "out.mpq": "an older archive",
  });
  assert.is(mpq(folder, "pack", "out.mpq", ".").status, 0);
  assert.is(mpq(folder, "ls", "out.mpq").stdout, "(listfile)\nb.txt\nUnits\\data.bin\n");
  assert.match(mpq(folder, "ls", "--long", "out.mpq").stdout, /^ +500 {2}b.txt {2}\(zlib\)$/m);
  assert.ok(mpq(folder, "cat", "out.mpq", "UNITS/DATA.BIN").bytes.equals(noise(200_000)));
});

test("a map folder packs to a map with the header that the game lists it by", async () => {
  const folder = folderWith(Object.fromEntries(await builtInMapMembers("flat")));
  assert.is(mpq(folder, "pack", "../flat.w3x", ".").status, 0);
  const bytes = readFileSync(join(folder, "../flat.w3x"));
  assert.match(bytes.toString("latin1", 0, 12), /^HM3W\0{4}\w{4}/);
  assert.is((await open(bytes)).header.offset, 512);
});

test("ls counts unnamed members, and prints no control character", () => {
  const members = [{ name: "\x1b[2Jevil" }, { name: "hidden" }, { name: "(listfile)", body: "\x1b[2Jevil" }];
  const { stdout, stderr } = mpq(folderWith({ "a.mpq": forge(members) }), "ls", "a.mpq");
  assert.is(stdout, "\\u001b[2Jevil\n(listfile)\n");
  assert.match(stderr, /does not name: 1\n$/);
});

test("bad input is one line and status 1, and a failed pack keeps the old archive", () => {
  const old = forge([{ name: "a" }]);
  const folder = folderWith({
    "a.mpq": old,
    "text.mpq": "text",
    "empty.mpq": "",
    "big/huge.bin": "",
    "small/a": "a",
  });
  truncateSync(join(folder, "big/huge.bin"), 257 << 20);
  const cases = [
    [["ls", "absent.mpq"], /^warflow: absent.mpq: no such file or directory\n$/],
    [["ls", "text.mpq"], /^warflow: text.mpq: not a map or an MPQ archive.*\n$/],
    [["ls", "empty.mpq"], /^warflow: empty.mpq: the file is empty\n$/],
    [["cat", "a.mpq", "b"], /^warflow: a.mpq: it has no member b\n$/],
    [["pack", "a.mpq", "big"], /^warflow: big.huge.bin: .* limit of 256 MiB.*\n$/],
    [["pack", "big", "small"], /^warflow: big: .*\n$/],
  ];
  for (const [args, message] of cases) {
    const { status, stdout, stderr } = mpq(folder, ...args);
    assert.equal([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
  assert.ok(readFileSync(join(folder, "a.mpq")).equals(old));
  assert.equal(readdirSync(folder).sort(), ["a.mpq", "big", "empty.mpq", "small", "text.mpq"]);
  assert.is(mpq(folder, "cat", "a.mpq").status, 2);
});

test.run();
