import { InputError, type Warn } from "../../io/bytes/input-error.ts";
import { checkSize } from "../../io/bytes/size-limit.ts";
import { decodeText } from "../../io/bytes/text.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { pathKey } from "../../io/files/paths.ts";
import { parseToc } from "./toc.ts";
import { attribute, parseXml, type XmlElement } from "./xml.ts";

const SOURCE_LIMIT = { mebibytes: 8, subject: "an interface file" };
const DEEPEST_INCLUDE = 32;

/** One thing to do, in the order of loading. */
export type LoadStep =
  | { readonly kind: "script"; readonly file: string; readonly line: number; readonly source: string }
  | { readonly kind: "declaration"; readonly element: XmlElement };

/** `written` as seen from the file `from`, with `..` resolved. It cannot climb out of the layer. */
function resolvePath(from: string, written: string): string {
  const parts = from.split(/[\\/]/).slice(0, -1);
  for (const part of written.split(/[\\/]/)) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("\\");
}

/** Reads a TOC, XML or Lua file and all that it names, so that they can then be run without a pause. */
export class FileGatherer {
  /** The files that were named and not found, in all calls so far. */
  readonly absent: string[] = [];
  private readonly gathered = new Set<string>();
  private steps: LoadStep[] = [];

  constructor(
    private readonly files: FileLayer,
    private readonly warn: Warn,
  ) {}

  /** A file that an earlier call has gathered is not gathered again. */
  async gather(path: string): Promise<LoadStep[]> {
    this.steps = [];
    await this.addFile(resolvePath("", path), this.files.name, []);
    return this.steps;
  }

  private async addFile(path: string, namedAt: string, chain: readonly string[]): Promise<void> {
    const key = pathKey(path);
    if (chain.some((outer) => pathKey(outer) === key)) {
      this.warn(`${namedAt}: include cycle: ${[...chain, path].join(" > ")}`);
    } else if (chain.length > DEEPEST_INCLUDE) {
      this.warn(`${namedAt}: includes are nested over ${DEEPEST_INCLUDE} deep`);
    } else if (!this.gathered.has(key)) {
      this.gathered.add(key);
      try {
        await this.addContents(path, namedAt, [...chain, path]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.warn(error.message);
      }
    }
  }

  private async addContents(file: string, namedAt: string, chain: readonly string[]): Promise<void> {
    const bytes = await this.files.read(file);
    if (!bytes) {
      this.absent.push(file);
      throw new InputError(namedAt, `file ${file} is absent`);
    }
    checkSize(file, bytes.length, SOURCE_LIMIT);
    const text = decodeText(bytes);
    if (/\.xml$/i.test(file)) {
      await this.addXml(parseXml(text, file), chain);
    } else if (/\.toc$/i.test(file)) {
      for (const { path, line } of parseToc(text).files) {
        await this.addFile(this.locate(file, path), `${file}:${line}`, chain);
      }
    } else {
      this.steps.push({ kind: "script", file, line: 1, source: text });
    }
  }

  /** Includes carry templates and scripts define handlers, so both come before any of the file's frames. */
  private async addXml(root: XmlElement, chain: readonly string[]): Promise<void> {
    if (root.tag !== "ui")
      throw new InputError(root.place, `the outer element is <${root.written}>, not <Ui>`);
    const declarations: LoadStep[] = [];
    for (const element of root.children) {
      const { tag, file, place, text, textLine } = element;
      if (tag !== "include" && tag !== "script") {
        declarations.push({ kind: "declaration", element });
        continue;
      }
      const named = attribute(element, "file");
      if (named) await this.addFile(this.locate(file, named), place, chain);
      if (tag === "script" && text.trim())
        this.steps.push({ kind: "script", file, line: textLine, source: text });
    }
    for (const declaration of declarations) this.steps.push(declaration);
  }

  /** Beside the file that names it, or else by its full path in the game's folder. */
  private locate(from: string, written: string): string {
    const beside = resolvePath(from, written);
    const full = resolvePath("", written.replace(/^Interface[\\/]+AddOns[\\/]+/i, ""));
    return !this.files.has(beside) && this.files.has(full) ? full : beside;
  }
}
