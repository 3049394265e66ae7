import { test } from "uvu";
import * as assert from "uvu/assert";
import { silentMp3 } from "../../benches/fuzz/samples/sounds.ts";
import { peakOf, record, rmsOf } from "../../benches/sound-recording.ts";
import { browserTests, openGame } from "../support/browser.ts";

browserTests()(
  "sound waits for a gesture, reads an MP3, warns once of bad files, and never clips",
  async ({ page, url }) => {
    await openGame(page, url, { map: "flat", units: 0, threads: 0 }, { drawing: false });
    const fetchedCode = () =>
      page.evaluate(() =>
        performance.getEntriesByType("resource").some(({ name }) => name.includes("match-audio")),
      );
    assert.not(await fetchedCode());
    await page.keyboard.press("Shift");
    await page.waitForFunction(() => window.warflow.sound.audio, null, { polling: 50 });
    assert.ok(await fetchedCode());

    const { clips, warnings } = await page.evaluate(
      async (mp3) => {
        const { session, sound } = window.warflow;
        const members = { "Good.mp3": mp3, "Broken.wav": [1, 2, 3] };
        const layer = {
          name: "imports",
          has: (path) => path in members,
          sizeOf: (path) => members[path].length,
          read: async (path) => Uint8Array.from(members[path]),
        };
        const warnings = [];
        const files = { layers: [...session.world.files.layers, layer], warn: (text) => warnings.push(text) };
        const context = new OfflineAudioContext(2, 1, 44_100);
        const { speakers } = await sound.startIn(context, {
          world: { ...session.world, files },
          hud: session.hud,
        });
        const names = ["Good.mp3", "Broken.wav", "Absent.wav", "Absent.wav"];
        for (const name of names) speakers.clipOf(name);
        await speakers.clips.whenLoaded();
        return {
          warnings,
          clips: names
            .map((name) => speakers.clipOf(name))
            .map(({ seconds, isPlaceholder }) => ({ seconds, isPlaceholder })),
        };
      },
      [...silentMp3(28)],
    );
    assert.equal(
      clips.map((clip) => clip.isPlaceholder),
      [false, true, true, true],
    );
    assert.ok(Math.abs(clips[0].seconds - 1) < 0.1);
    assert.equal(warnings.sort(), [
      "Absent.wav: not found",
      "Broken.wav: it is not a WAV, MP3, FLAC or Ogg sound",
    ]);

    await page.evaluate(async () => {
      const { match, controls } = window.warflow.session;
      for (const [player, unitTypeId] of ["hfoo", "hmtm", "ogru", "ocat"].entries())
        match.submit({ kind: "spawn", player: player >> 1, unitTypeId, count: 150, x: -700, y: 0 });
      controls.settings.change({ masterVolume: 1, effectsVolume: 1, musicVolume: 1 });
      controls.rig.jumpTo({ x: 0, y: 0, distance: 1650 });
      await window.warflow.step(1);
    });
    const { left, right, labels } = await record(page, 3);
    assert.ok(labels.includes("BattleRoarLoop"), `${labels}`);
    assert.ok(peakOf(left) < 0.98 && rmsOf(left) > -26, `peak ${peakOf(left)}, RMS ${rmsOf(left)}`);
    assert.ok(rmsOf(left) > rmsOf(right) + 2, "the battle is on the left");
  },
);

test.run();
