import { InputError } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { pathKey } from "../../io/files/paths.ts";
import { type FdfStatement, fdfError, readFdf } from "../../io/frames/fdf.ts";
import { readFdfToc } from "../../io/frames/toc.ts";
import type { Frame } from "../frames/frame.ts";
import type { FrameOptions, FrameTree } from "../frames/tree.ts";
import { isTemplateBlock, TemplateCompiler } from "./compile.ts";
import { instantiate } from "./instantiate.ts";
import { isRegion, type Template } from "./template.ts";
import { KIND_OF_TYPE } from "./vocabulary.ts";

const DEEPEST_INCLUDE = 64;

/** What one file defines. It joins the library only if the whole file is sound. */
interface Definitions {
  readonly templates: Map<string, Template>;
  readonly strings: Map<string, string>;
}

/** Yields each path that it needs and is given the bytes, so that it can be run with or without waiting. */
type Reading<Result> = Generator<string, Result, Uint8Array | undefined>;

/** The templates and strings of the FDF files loaded so far. Faults are reported through the tree. */
export class FdfLibrary {
  /** The top-level blocks. A later one replaces an earlier one of its name. */
  readonly templates = new Map<string, Template>();
  readonly strings = new Map<string, string>();
  /** The names that each file defined, by `pathKey`. */
  readonly namesByFile = new Map<string, readonly string[]>();
  private readonly outcomes = new Map<string, boolean>();
  private readonly faults = new Map<string, InputError>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly tree: FrameTree,
    private readonly files: Pick<FileLayer, "read"> = { read: async () => undefined },
  ) {}

  /** An FDF, or a TOC of them; each file is read once. False if it, or any file that it lists, failed. */
  load(path: string): Promise<boolean> {
    // In turn, since a file may inherit from any that was asked for before it.
    const loading = this.queue.then(async () => {
      const reading = this.loadFile(path, [], undefined);
      let step = reading.next();
      while (!step.done) {
        step = await this.files.read(step.value).then(
          (bytes) => reading.next(bytes),
          (error) => reading.throw(error),
        );
      }
      return step.value;
    });
    this.queue = loading.catch(() => {});
    return loading;
  }

  /** As `load`, from files that were read before, by `pathKey`. */
  loadNow(path: string, files: ReadonlyMap<string, Uint8Array>): boolean {
    const reading = this.loadFile(path, [], undefined);
    let step = reading.next();
    while (!step.done) step = reading.next(files.get(pathKey(step.value)));
    return step.value;
  }

  /** Why the file itself could not be loaded, if it could not. */
  faultOf(path: string): InputError | undefined {
    return this.faults.get(pathKey(path));
  }

  /** The string of this key, or the key itself if there is none. */
  string(key: string): string {
    return this.strings.get(key) ?? key;
  }

  /** A new copy of a frame template. Undefined, and reported, if there is none. */
  create(templateName: string, options: FrameOptions = {}): Frame | undefined {
    const template = this.templates.get(templateName);
    if (template && !isRegion(template)) return instantiate(this, template, options);
    this.tree.report(`no frame template ${templateName}`);
    return undefined;
  }

  /** A frame of one of FDF's types, built on a template if one is named. */
  createByType(
    type: string,
    templateName: string | undefined,
    options: FrameOptions = {},
  ): Frame | undefined {
    const base = templateName ? this.templates.get(templateName) : undefined;
    if (templateName && !base) this.tree.report(`no frame template ${templateName}`);
    if (!KIND_OF_TYPE.has(type.toUpperCase())) {
      this.tree.report(`unknown frame type ${type}`);
      return undefined;
    }
    const bare = {
      name: undefined,
      baseNames: [],
      layer: undefined,
      properties: [],
      children: [],
      size: 1,
      depth: 1,
    };
    return instantiate(this, { ...(base ?? bare), type: type.toUpperCase() }, { name: "", ...options });
  }

  private *loadFile(path: string, includers: readonly string[], from: string | undefined): Reading<boolean> {
    const key = pathKey(path);
    const known = this.outcomes.get(key);
    if (known !== undefined) return known;
    const chain = [...includers, path];
    if (includers.some((other) => pathKey(other) === key) || includers.length >= DEEPEST_INCLUDE) {
      this.tree.report(`${from}: include cycle: ${chain.join(" -> ")}`);
      return false;
    }
    let loaded = false;
    try {
      const bytes = yield path;
      if (!bytes) throw new InputError(from ? `${from}: ${path}` : path, "not found");
      loaded = key.endsWith(".toc")
        ? yield* this.loadToc(bytes, path, chain)
        : yield* this.loadFdf(bytes, path, chain);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.faults.set(key, error);
      this.tree.report(error.message);
    }
    this.outcomes.set(key, loaded);
    return loaded;
  }

  private *loadToc(bytes: Uint8Array, file: string, chain: readonly string[]): Reading<boolean> {
    let allLoaded = true;
    for (const { path, line } of readFdfToc(bytes, file)) {
      allLoaded = (yield* this.loadFile(path, chain, `${file}:${line}`)) && allLoaded;
    }
    return allLoaded;
  }

  private *loadFdf(bytes: Uint8Array, file: string, chain: readonly string[]): Reading<boolean> {
    const own: Definitions = { templates: new Map(), strings: new Map() };
    const findBase = (name: string) => own.templates.get(name) ?? this.templates.get(name);
    const compiler = new TemplateCompiler(file, findBase, (message) => this.tree.report(message));
    for (const statement of readFdf(bytes, file)) {
      if (statement.keyword.toLowerCase() === "includefile") yield* this.include(statement, file, chain);
      else this.define(statement, file, compiler, own);
    }
    for (const [name, template] of own.templates) this.templates.set(name, template);
    for (const [key, text] of own.strings) this.strings.set(key, text);
    this.namesByFile.set(pathKey(file), [...own.templates.keys()]);
    return true;
  }

  private *include({ values, line }: FdfStatement, file: string, chain: readonly string[]): Reading<void> {
    const [path] = values;
    if (typeof path !== "string") throw fdfError(file, line, "IncludeFile takes a string");
    if (path !== "") yield* this.loadFile(path, chain, `${file}:${line}`);
  }

  private define(statement: FdfStatement, file: string, compiler: TemplateCompiler, into: Definitions): void {
    if (isTemplateBlock(statement)) {
      const template = compiler.compile(statement);
      if (template.name) into.templates.set(template.name, template);
    } else if (statement.body && statement.keyword.toLowerCase() === "stringlist") {
      for (const { keyword, values } of statement.body) into.strings.set(keyword, String(values[0]));
    } else {
      const reason = `expected Frame, Texture, String, StringList or IncludeFile, found ${statement.keyword}`;
      throw fdfError(file, statement.line, reason);
    }
  }
}
