import { readServedPlay } from "../options.ts";

/** On a static host only: `warflow play` and the development server are on this machine, and their files change. */
export function keepForOffline(): void {
  if (readServedPlay() || import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker
    .register("offline.js", { type: "module" })
    .then(() => navigator.serviceWorker.ready)
    .then(({ active }) => active?.postMessage("fetch the rest"))
    // The game plays as well without, as in a private window.
    .catch((error: unknown) => console.warn(`The site will not be kept for offline play: ${error}`));
}
