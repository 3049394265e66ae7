// war3map.wts, text. Each entry is:
//   STRING 12
//   // any comments
//   {
//   the text, on any number of lines
//   }
import { decodeText } from "../bytes/text.ts";

export type ResolveText = (text: string) => string;

const REFERENCE = /^TRIGSTR_(-?\d+)/;

/** The texts that other files refer to as `TRIGSTR_012`. Line ends in them become LF. */
export class StringTable {
  private readonly texts = new Map<number, string>();

  constructor(bytes: Uint8Array = new Uint8Array()) {
    const source = decodeText(bytes).replace(/\r\n?/g, "\n");
    for (const [, id, text] of source.matchAll(/^STRING (\d+)[^{]*\{\n?([\s\S]*?)\n?^\}/gim)) {
      if (!this.texts.has(Number(id))) this.texts.set(Number(id), text);
    }
  }

  get size(): number {
    return this.texts.size;
  }

  get(id: number): string | undefined {
    return this.texts.get(id);
  }

  /** The text that a reference stands for. Other text, and a reference to nothing, is returned as it is. */
  readonly resolve: ResolveText = (text) => {
    const reference = REFERENCE.exec(text);
    return (reference && this.get(Number(reference[1]))) ?? text;
  };
}
