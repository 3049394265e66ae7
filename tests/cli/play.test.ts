import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";
import { builtInMapBytes, builtInMapMembers, scratchFolder, writeMapFolder } from "../support/map-files.ts";
import { runPlay, servePlay } from "../support/play.ts";

const folder = scratchFolder();

async function whileServing(args, body) {
  const play = await servePlay(...args);
  try {
    await body(play.url);
  } finally {
    await play.stop();
  }
}

/** Unlike `fetch`, it sends the path and the Host header as they are given. */
async function ask(url, options) {
  const [response] = await once(request(url, options).end(), "response");
  return { status: response.statusCode, body: await text(response) };
}

async function servedSettings(url) {
  const page = await (await fetch(url)).text();
  const [, content] = /<meta name="warflow-play" content="([^"<>]*)"/.exec(page);
  return JSON.parse(content.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)));
}

async function servedMap(url) {
  const response = await fetch(new URL((await servedSettings(url)).map, url));
  return new Uint8Array(await response.arrayBuffer());
}

test("by default it serves clash with 10,000 units, isolated, on this machine only", () =>
  whileServing([], async (url) => {
    assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    assert.equal(await servedSettings(url), { map: "clash", units: 10_000 });
    const { headers } = await fetch(`${url}core-host.wasm`, { method: "HEAD" });
    assert.is(headers.get("Content-Type"), "application/wasm");
    assert.is(headers.get("Cross-Origin-Opener-Policy"), "same-origin");
    assert.is(headers.get("Cross-Origin-Embedder-Policy"), "require-corp");
  }));

test("it serves the site and nothing else, and only under its own name", () =>
  whileServing([], async (url) => {
    const outside = ["/../cli/warflow.js", "/..%2f..%2fpackage.json", "/%2e%2e/%2e%2e/package.json"];
    for (const path of [...outside, "/..\\..\\package.json", "/assets", "/index.html%00", "/map/clash"]) {
      assert.is((await ask(url, { path })).status, 404, path);
    }
    assert.is((await ask(url, { path: "/%zz" })).status, 400);
    assert.is((await ask(url, { method: "POST" })).status, 405);
    for (const host of ["example.test", "127.0.0.1.example.test"]) {
      assert.is((await ask(url, { headers: { host } })).status, 403, host);
    }
    assert.is((await ask(url, { headers: { host: "localhost:80" } })).status, 200);
  }));

test("a map file is served as it is, whatever its name holds", async () => {
  const file = join(folder, "a & b's 100% #1 $&.w3x");
  const bytes = await builtInMapBytes("flat");
  writeFileSync(file, bytes);
  await whileServing([file, "--units", "250"], async (url) => {
    assert.is((await servedSettings(url)).units, 250);
    assert.is(Buffer.compare(await servedMap(url), bytes), 0);
  });
});

test("a map folder is served as an archive of its files, with no armies in place of its script", async () => {
  const members = (await builtInMapMembers("flat")).set("Imports\\note.txt", Buffer.from("hello"));
  await whileServing([writeMapFolder(join(folder, "unpacked"), members)], async (url) => {
    assert.is((await servedSettings(url)).units, 0);
    const archive = await openArchive(memorySource("served", await servedMap(url)));
    for (const [path, bytes] of members) assert.is(Buffer.compare(await archive.read(path), bytes), 0, path);
  });
});

test("bad input is one line that names it, and status 1; bad usage is status 2", async () => {
  const notes = join(folder, "notes.w3x");
  writeFileSync(notes, "not a map at all");
  const absent = join(folder, "absent");
  for (const args of [[notes], [absent], [scratchFolder()], ["--data", absent], ["--watch", "flat"]]) {
    const { status, stdout, stderr } = await runPlay(...args);
    assert.is(status, 1, stderr);
    assert.is(stdout, "");
    assert.match(stderr, /^warflow: .+\n$/);
    assert.ok(stderr.includes(args.at(-1)), stderr);
  }
  assert.is((await runPlay("--units", "many")).status, 2);
  assert.is((await runPlay("--port", "70000")).status, 2);
});

test("a busy default port moves on to a free one, but a chosen port is an error", async () => {
  const first = await runPlay();
  const second = await runPlay();
  try {
    assert.is.not(second.url, first.url);
    assert.is((await fetch(second.url)).status, 200);
    const third = await runPlay("--port", new URL(first.url).port);
    assert.is(third.status, 1);
    assert.match(third.stderr, "already in use");
  } finally {
    await Promise.all([first.stop(), second.stop()]);
  }
});

test("--watch announces every save, in place or by renaming", async () => {
  const file = join(folder, "watched.w3x");
  const [flat, clash] = await Promise.all(["flat", "clash"].map(builtInMapBytes));
  writeFileSync(file, flat);
  await whileServing([file, "--watch"], async (url) => {
    const saves = (await fetch(new URL((await servedSettings(url)).saves, url))).body.getReader();
    const nextEvent = async () => Buffer.from((await saves.read()).value).toString();
    writeFileSync(`${file}.new`, clash);
    renameSync(`${file}.new`, file);
    assert.match(await nextEvent(), "data: saved");
    assert.is(Buffer.compare(await servedMap(url), clash), 0);
    writeFileSync(file, flat);
    assert.match(await nextEvent(), "data: saved");
    await saves.cancel();
  });
});

test.run();
