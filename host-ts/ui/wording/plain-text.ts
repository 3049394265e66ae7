/** The game's text without its colour codes (`|cAARRGGBB`, `|r`), on one line. */
export function plainText(text: string): string {
  const withoutCodes = text.replace(/\|(c[0-9a-f]{8}|r|n|\|)/gi, (_, code: string) => {
    if (code === "|") return "|";
    return code.toLowerCase() === "n" ? " " : "";
  });
  return withoutCodes.replace(/\s+/g, " ").trim();
}
