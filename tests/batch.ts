// Runs uvu files one after another in this process, so that the engine is loaded once for them all.
// Each file's output ends with a line that `run.ts` splits on.
const files = process.argv.slice(2);
// With this among the arguments, uvu waits to be told to run, as it does under its own command.
process.argv.push("uvu/bin.js");
const { exec } = await import("uvu");

for (const file of files) {
  const started = performance.now();
  globalThis.UVU_QUEUE[0] = [null];
  await import(file);
  await exec();
  console.log(`\nEnd of file after ${((performance.now() - started) / 1000).toFixed(1)} s`);
}
process.exitCode = 0;
