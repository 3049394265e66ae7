import { byId, closeDialogs, describeError } from "./dom.ts";

const NOTE_MS = 6000;

let hideTimer: number | undefined;

function show(kind: "error" | "note", text: string): void {
  const box = byId("message");
  byId("message-text").textContent = text;
  byId("message-close").onclick = hideMessage;
  box.dataset.kind = kind;
  box.hidden = false;
  clearTimeout(hideTimer);
}

/** Stays until it is dismissed or replaced. */
export function showError(text: string): void {
  show("error", text);
}

export function showNote(text: string): void {
  show("note", text);
  hideTimer = window.setTimeout(hideMessage, NOTE_MS);
}

export function hideMessage(): void {
  byId("message").hidden = true;
}

/** Runs something that the player asked for, and shows why if it fails. */
export async function reportFailure(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    closeDialogs();
    showError(describeError(error));
  }
}
