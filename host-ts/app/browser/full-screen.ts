/** Chromium's alone, and so not in TypeScript's own declarations. */
interface KeyboardApi {
  lock?(): Promise<void>;
  getLayoutMap?(): Promise<ReadonlyMap<string, string>>;
}

export const keyboardApi = (navigator as Navigator & { keyboard?: KeyboardApi }).keyboard;

export function isFullScreen(): boolean {
  return document.fullscreenElement !== null;
}

export async function setFullScreen(isWanted: boolean): Promise<void> {
  if (isWanted === isFullScreen()) return;
  if (!isWanted) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  // Esc and Ctrl+W then reach the game. Full screen is still worth having where the browser refuses that.
  await keyboardApi?.lock?.().catch(() => undefined);
}
