import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../dist/cli/warflow.js", import.meta.url));

/**
 * Runs the built `warflow play`. Resolves to `{ url, stop }` once it serves,
 * or to `{ status, stdout, stderr }` if it ends instead.
 */
export function runPlay(...args) {
  const child = spawn(process.execPath, [COMMAND, "play", "--no-open", ...args]);
  const output = { stdout: "", stderr: "" };
  const ended = once(child, "close");
  const kill = () => child.kill();
  process.once("exit", kill);
  async function stop() {
    kill();
    await ended;
  }
  return new Promise((resolve) => {
    child.stderr.on("data", (chunk) => {
      output.stderr += chunk;
    });
    child.stdout.on("data", (chunk) => {
      output.stdout += chunk;
      const url = /http:\/\/\S+\//.exec(output.stdout)?.[0];
      if (url) resolve({ url, stop });
    });
    ended.then(([status]) => {
      process.off("exit", kill);
      resolve({ status, ...output });
    });
  });
}

/** The same on any free port, for tests that expect it to serve. */
export async function servePlay(...args) {
  const play = await runPlay("--port", "0", ...args);
  if (!play.url) throw new Error(`play did not start: ${play.stderr}`);
  return play;
}
