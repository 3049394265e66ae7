import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// Searched for, because this code runs both from its source file and from the bundle in dist/cli.
function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

/** The path of something that `npm run build` makes, such as "assets/warflow.mpq". */
export function builtFile(path: string): string {
  return join(findPackageRoot(), "dist", path);
}
