import { once } from "node:events";
import { rmSync, symlinkSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createDataServer } from "../../host-ts/cli/server/data-server.ts";
import { folderWith } from "../support/mini-install.ts";

const FILE = "/install/files/Units/a%20%231.txt";
const root = folderWith({
  "game/Units/a #1.txt": "0123456789",
  "game/Units/swapped.txt": "",
  "game/roc.w3k": "secret",
  "secret.txt": "secret",
});
symlinkSync(join(root, "secret.txt"), join(root, "game/Units/link.txt"));
const data = await createDataServer(join(root, "game"), () => {});
const server = createServer(
  (asked, response) => data.handle(asked, response) || response.writeHead(418).end(),
);
await once(server.listen(0, "127.0.0.1"), "listening");
test.after(() => server.close());

async function ask(path, headers = {}, method = "GET") {
  const { port } = server.address();
  const [response] = await once(
    request({ host: "127.0.0.1", port, path, headers, method }).end(),
    "response",
  );
  return [response.statusCode, await text(response)];
}

test("the listing has the mounted files, which are served by range", async () => {
  const [, listing] = await ask("/install/listing.json");
  assert.equal(Object.fromEntries(JSON.parse(listing).files), {
    "Units/a #1.txt": 10,
    "Units/swapped.txt": 0,
  });
  assert.equal(await ask(FILE), [200, "0123456789"]);
  for (const [range, body] of Object.entries({ "2-4": "234", "8-": "89", "8-99": "89", "-3": "789" })) {
    assert.equal(await ask(FILE, { Range: `bytes=${range}` }), [206, body]);
  }
  assert.is((await ask(FILE, { Range: "bytes=10-" }))[0], 416);
  assert.is((await ask(FILE, {}, "PUT"))[0], 405);
  assert.is((await ask("/index.html"))[0], 418);
});

test("another host's name or another site's page is refused", async () => {
  for (const headers of [
    { Host: "other.test" },
    { Host: "localhost.other.test" },
    { "Sec-Fetch-Site": "cross-site" },
  ]) {
    for (const path of [FILE, "/install/listing.json"]) assert.is((await ask(path, headers))[0], 403);
  }
  assert.is((await ask(FILE, { Host: "localhost:8080" }))[0], 200);
});

test("no path leads outside the folder or to a file that is not mounted", async () => {
  rmSync(join(root, "game/Units/swapped.txt"));
  symlinkSync(join(root, "secret.txt"), join(root, "game/Units/swapped.txt"));
  const outside = ["../secret.txt", "%2e%2e%2fsecret.txt", "..%5csecret.txt", join(root, "secret.txt")];
  for (const path of [...outside, "Units/link.txt", "Units/swapped.txt", "roc.w3k", "%", "%00", ""]) {
    assert.is((await ask(`/install/files/${path}`))[0], 404, path);
  }
});

test.run();
