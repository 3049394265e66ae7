/** One spelling for all the ways to write a game path: lower case, with single backslashes between names. */
export function pathKey(path: string): string {
  return tidyPath(path).toLowerCase();
}

/** Backslashes only, none doubled and none in front. Scripts and tables double them freely. */
export function tidyPath(path: string): string {
  return path.replace(/[\\/]+/g, "\\").replace(/^\\/, "");
}

export function fileNameOf(path: string): string {
  return tidyPath(path).replace(/.*\\/, "");
}
