// Hours of game time, with what memory is held and what a tick costs along the way. See docs/robustness.md.
// `npm run bench:endurance -- [melee] [defence] [--minutes N] [--every N] [--hidden]`
import { parseArgs } from "node:util";
import { formatTable } from "../host-ts/cli/terminal/table.ts";
import { TICKS_PER_SECOND } from "../host-ts/core/codes.ts";
import { MEBIBYTE } from "../host-ts/io/bytes/size-limit.ts";
import { breathe } from "../host-ts/io/stored/breathe.ts";
import { Recorder } from "../host-ts/match/saves/recorder.ts";
import { saveMatch } from "../host-ts/match/saves/stored-match.ts";
import { sum } from "../host-ts/match/statistics.ts";
import { handleTable } from "../host-ts/script/runtime/handles.ts";
import { ENDLESS_MATCHES, type EndlessMatch } from "./endless-matches.ts";
import { takeSeat } from "./seat.ts";
import { heldMemory, processorMs } from "./usage.ts";

const SECONDS_A_MINUTE = 60;
const HEADINGS = [
  ...["minute", "heap MiB", "buffers MiB", "core MiB", "resident MiB", "slots", "units", "handles"],
  ...["kills", "save KiB", "CPU ms a tick"],
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    minutes: { type: "string", default: "180" },
    every: { type: "string", default: "30" },
    hidden: { type: "boolean" },
  },
});
const [minutes, every] = [Number(values.minutes), Number(values.every)];

/** With a HUD, a recorder and a save each minute, as in the page. A hidden page draws no frame. */
async function endure({ match, tend }: EndlessMatch): Promise<string[][]> {
  const { game, script } = match;
  const seat = await takeSeat(match, match.world, () => {});
  new Recorder(match);
  const rows = [HEADINGS];
  let [tickMs, killsBefore] = [0, 0];
  for (let minute = 1; minute <= minutes; minute++) {
    for (let second = 0; second < SECONDS_A_MINUTE; second++) {
      tend();
      const before = processorMs();
      await match.advance(TICKS_PER_SECOND);
      tickMs += processorMs() - before;
      if (!values.hidden) {
        seat.frame(1);
        seat.hud.context.worldView.update(match.tick / TICKS_PER_SECOND, 1, seat.controls.selection.units);
      }
      await breathe();
    }
    const saveBytes = (await saveMatch(match)).length;
    if (minute % every !== 0) continue;
    const { heap, buffers, resident } = heldMemory();
    const kills = sum(game.players.map((player) => player.kills));
    const sizes = [heap, buffers, game.core.reservedBytes, resident].map((bytes) =>
      (bytes / MEBIBYTE).toFixed(1),
    );
    const counts = [
      game.core.views.slotCount,
      sum(game.players.map(({ alive }) => alive)),
      script ? handleTable(script).records.size : 0,
      kills - killsBefore,
      Math.round(saveBytes / 1024),
    ];
    const tick = tickMs / (every * SECONDS_A_MINUTE * TICKS_PER_SECOND);
    rows.push([String(minute), ...sizes, ...counts.map(String), tick.toFixed(3)]);
    console.error(rows.at(-1)?.join(" "));
    [tickMs, killsBefore] = [0, kills];
  }
  for (const error of script?.errors.list ?? []) console.log(`error: ${error}`);
  match.dispose();
  return rows;
}

for (const [name, start] of Object.entries(ENDLESS_MATCHES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const endless = await start();
  console.log(endless ? `${name}\n${formatTable(await endure(endless))}\n` : `${name}: its map is absent\n`);
}
