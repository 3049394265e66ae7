import { test } from "uvu";
import * as assert from "uvu/assert";
import { shownSequence } from "../../host-ts/render/frames/model-choices.ts";
import { packModel } from "../pack/built-pack.ts";

test("a portrait shows the tier that its unit's tags name", async () => {
  const hall = await packModel("buildings\\human\\TownHall\\TownHall.mdx");
  const shown = (tags, sequence = "") => shownSequence(hall, { sequence, tags })[0].Name;
  assert.not.match(shown([]), "Upgrade");
  assert.match(shown(["upgrade", "first"]), /^(Portrait|Stand) Upgrade First$/);
  assert.match(shown(["upgrade", "second"]), /^(Portrait|Stand) Upgrade Second$/);
  assert.is(shown(["upgrade", "second"], "death"), "Death");
});

test.run();
