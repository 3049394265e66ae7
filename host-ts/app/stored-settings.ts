import { Settings, type SettingsStore } from "../ui/settings/settings.ts";
import { describeError } from "./browser/dom.ts";
import { keyboardApi } from "./browser/full-screen.ts";
import { showError } from "./browser/message.ts";

const STORAGE_KEY = "warflow-settings";

const store: SettingsStore = {
  read() {
    try {
      return localStorage.getItem(STORAGE_KEY) ?? undefined;
    } catch {
      // The browser keeps nothing for this site, which the player hears of on changing something.
      return undefined;
    }
  },
  write(text) {
    try {
      localStorage.setItem(STORAGE_KEY, text);
    } catch (error) {
      showError(
        `The browser could not store your settings (${describeError(error)}), so they last for this visit.`,
      );
    }
  },
};

/** The player's options and keys. The keys are named as the browser says that they are printed, or else as they type. */
export function openSettings(): Settings {
  const settings = new Settings(store);
  void keyboardApi
    ?.getLayoutMap?.()
    .then((layout) => {
      for (const [code, character] of layout) settings.keyNames.learn(code, character);
    })
    // It is refused in a frame of another site.
    .catch(() => undefined);
  window.addEventListener(
    "keydown",
    ({ code, key, shiftKey, altKey, ctrlKey }) => {
      if (!shiftKey && !altKey && !ctrlKey) settings.keyNames.learn(code, key);
    },
    { capture: true },
  );
  return settings;
}
