import { zipSync } from "fflate";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";
import { isAddonFolder, readAddonFolder, readAddonZip } from "../../host-ts/ui/addons/addon-files.ts";
import { encodeFiles } from "../framexml/support.ts";

const zip = (texts) => zipSync(Object.fromEntries(encodeFiles(texts)));

function folder(texts) {
  const files = encodeFiles(texts);
  return {
    name: "dropped",
    paths: [...files.keys()],
    open: async (path) => memorySource(path, files.get(path)),
  };
}

test("a folder takes its TOC's name, and keeps only what an addon can use", async () => {
  const addon = await readAddonFolder(
    folder({
      "Demo.toc": "## Title: |cffff0000Red|r Demo\r\n## Version: 2\r\nMain.lua",
      "Demo_Other.toc": "## Title: For another game",
      "Main.lua": "",
      "Libs/Stub/Stub.toc": "",
      "setup.exe": "",
    }),
  );
  assert.equal(
    [addon.name, addon.title, addon.version, addon.tocs],
    ["Demo", "Red Demo", "2", ["Demo/Demo.toc"]],
  );
  assert.ok(addon.files.has("Demo/Main.lua"));
  assert.not(addon.files.has("Demo/setup.exe"));
});

test("a zip may wrap its addons in folders, and hold several", () => {
  const addon = readAddonZip(
    "pack.zip",
    zip({
      "pack-main/AddOns/Core_Extra/Core_Extra.toc": "",
      "pack-main/AddOns/Core/Core.toc": "",
      "pack-main/AddOns/Core/a.lua": "x = 1",
      "__MACOSX/._Core.toc": "",
    }),
  );
  assert.equal(addon.tocs, ["Core/Core.toc", "Core_Extra/Core_Extra.toc"]);
  assert.is(new TextDecoder().decode(addon.files.get("Core/a.lua")), "x = 1");
});

test("what is not an addon, or too large, is refused by name", () => {
  assert.throws(() => readAddonZip("a.zip", zip({ "readme.txt": "" })), /^a.zip: there is no .toc file/);
  assert.throws(() => readAddonZip("b.zip", new Uint8Array(50)), /^b.zip: it is not a sound zip/);
  const swelling = zipSync({ "A/A.toc": new Uint8Array(33 * 2 ** 20) }, { level: 1 });
  assert.throws(() => readAddonZip("c.zip", swelling), /^c.zip: .* over the limit of 32 MiB/);
});

test("an install is not taken for an addon, though it has TOCs", () => {
  assert.not(isAddonFolder(folder({ "UI/FrameDef/FrameDef.toc": "", "Units/UnitData.slk": "" })));
  assert.not(isAddonFolder(folder({ "War3.mpq": "", "mod.toc": "" })));
  assert.ok(isAddonFolder(folder({ "Interface/AddOns/Demo/Demo.toc": "" })));
  assert.ok(isAddonFolder(folder({ "Demo.toc": "" })));
});

test.run();
