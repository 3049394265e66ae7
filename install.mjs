// Installs the dependencies when they are absent or older than the lock file.
// Plain JavaScript, because on a fresh clone nothing else can run yet.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

function modifiedAt(path) {
  return statSync(new URL(path, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

if (modifiedAt("node_modules/.package-lock.json") < modifiedAt("package-lock.json")) {
  console.log("Installing dependencies...");
  // Without scripts, since whoever calls this builds next.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit", shell: true });
  process.exit(status ?? 1);
}
