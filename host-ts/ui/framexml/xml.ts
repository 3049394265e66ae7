import { SaxesParser } from "saxes";
import { InputError } from "../../io/bytes/input-error.ts";

const MOST_DEPTH = 100;

/** Tags and attribute names are in lower case, since real files spell them freely (`topLevel`, `multiline`). */
export interface XmlElement {
  readonly tag: string;
  /** The tag as written, for messages. */
  readonly written: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: XmlElement[];
  text: string;
  /** Where `text` starts. */
  readonly textLine: number;
  /** `file:line` */
  readonly place: string;
  readonly file: string;
}

/** Throws `InputError` with the line of the first fault. A DTD is skipped, so it can define no entity. */
export function parseXml(source: string, file: string): XmlElement {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let line = 1;

  function fail(reason: string): never {
    throw new InputError(`${file}:${parser.line}`, reason);
  }

  function addText(text: string): void {
    const element = open.at(-1);
    if (element) element.text += text;
  }

  parser.on("error", (error) => fail(error.message.replace(/^\d+:\d+: /, "")));
  parser.on("opentagstart", () => {
    // The parser has read one character past the name, which may have been a line break.
    line = parser.column === 0 ? parser.line - 1 : parser.line;
  });
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length === MOST_DEPTH) fail(`elements are nested over the limit of ${MOST_DEPTH} deep`);
    const written = name.slice(name.indexOf(":") + 1);
    const element: XmlElement = {
      tag: written.toLowerCase(),
      written,
      attributes: new Map(Object.entries(attributes).map(([key, value]) => [key.toLowerCase(), value])),
      children: [],
      text: "",
      textLine: parser.line,
      place: `${file}:${line}`,
      file,
    };
    open.at(-1)?.children.push(element);
    open.push(element);
    root ??= element;
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  // Its line breaks stay, so that the Lua after a comment keeps its line numbers.
  parser.on("comment", (comment) => addText(comment.replace(/[^\n]/g, "")));
  // Editors leave blank lines before the declaration, which strict XML forbids.
  parser.write(source.replace(/^(\s*)<\?xml[^>]*\?>/, "$1")).close();
  return root ?? fail("there is no element");
}

export function childNamed(element: XmlElement | undefined, tag: string): XmlElement | undefined {
  return element?.children.findLast((child) => child.tag === tag);
}

/** Undefined also where it is empty: real files say `function=""` and `inherits=""` for "none". */
export function attribute(element: XmlElement, name: string): string | undefined {
  return element.attributes.get(name)?.trim() || undefined;
}

export function flagAttribute(element: XmlElement, name: string): boolean | undefined {
  const value = attribute(element, name)?.toLowerCase();
  return value === undefined ? undefined : value === "true" || value === "1";
}

export function numberAttribute(element: XmlElement | undefined, name: string): number | undefined {
  const text = element && attribute(element, name);
  if (text === undefined) return undefined;
  const value = Number(text);
  if (!Number.isFinite(value)) throw new Error(`${name}="${text}" is not a number`);
  return value;
}

/** Numbers that stand either on the element or on its one child: `<Size x y>` or `<Size><AbsDimension x y>`. */
export function measures(element: XmlElement | undefined, ...names: string[]): (number | undefined)[] {
  const inner = element?.children.find((child) => child.tag.startsWith("abs"));
  return names.map((name) => numberAttribute(inner, name) ?? numberAttribute(element, name));
}
