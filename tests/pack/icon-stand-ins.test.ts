import { test } from "uvu";
import * as assert from "uvu/assert";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { EMBLEM_COUNT, emblemPath } from "../../host-ts/render/frames/icon-stand-ins.ts";
import { ArtFiles } from "../../host-ts/render/pictures.ts";
import { archive } from "./built-pack.ts";

const ignore = () => {};

async function drawnFor(path, warn = ignore) {
  const files = new ArtFiles(new FileSystem([archive], ignore), warn);
  return (await files.read(path, (_, file) => file))?.replace(/^.*\\|\.blp$/g, "").toLowerCase();
}

test("an absent icon is drawn as the one whose name is nearest", async () => {
  const nearest = {
    "CommandButtons\\BTNFootman.blp": "btnfootman",
    "CommandButtons\\BTNGreenHydra.blp": "btnhydra",
    "CommandButtons\\BTNAdvancedFlameTower.blp": "btnflametower",
    "CommandButtons\\BTNRaiseDead.blp": "btnraisedeadon",
    "CommandButtons\\BTNVillagerKid2.tga": "btnvillagerkid",
    "CommandButtons\\BTNFeedBack.blp": "pasbtnfeedback",
    "PassiveButtons\\PASBTNThickFur.blp": "btnthickfur",
    "CommandButtonsDisabled\\DISBTNBlink.blp": "btnblink",
  };
  for (const [path, name] of Object.entries(nearest))
    assert.is(await drawnFor(`ReplaceableTextures\\${path}`), name, path);
});

test("an icon whose name tells nothing gets an emblem and a note, and another picture gets none", async () => {
  const notes = [];
  const emblem = await drawnFor("war3mapImported\\BTNXyzzy.blp", (note) => notes.push(note));
  assert.match(emblem, /^emblem\d$/);
  assert.match(notes.join(), "BTNXyzzy.blp: not found");
  assert.is.not(await drawnFor("BTNPlugh.blp"), emblem);
  assert.is(await drawnFor("war3mapImported\\Footman.blp"), undefined);
  for (let index = 0; index < EMBLEM_COUNT; index++) assert.ok(archive.has(emblemPath(index)), `${index}`);
});

test.run();
