import { defineCues } from "./stage.ts";

/** `text` is markup. With no `seconds`, it stays for a time that suits its length. */
export type MessageCue =
  { readonly kind: "show"; readonly text: string; readonly seconds?: number } | { readonly kind: "clear" };

export const messageCues = defineCues<MessageCue>("messages");
