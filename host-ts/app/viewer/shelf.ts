import { checkMapSize } from "../../io/archive/limits.ts";
import { type MpqArchive, openArchive } from "../../io/archive/mpq-archive.ts";
import { blobSource } from "../../io/bytes/byte-source.ts";
import { InputError } from "../../io/bytes/input-error.ts";
import { checkSize } from "../../io/bytes/size-limit.ts";
import { assetPaths } from "../../io/files/asset-names.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { fileNameOf, pathKey, tidyPath } from "../../io/files/paths.ts";
import { MODEL_SIZE_LIMIT } from "../../io/model/model.ts";
import type { ObjectDatabase } from "../../io/objects/object-database.ts";
import { describeError } from "../browser/dom.ts";

const MODEL = /\.md[lx]$/i;
const TEXTURE = /\.(blp|tga|dds)$/i;
const ARCHIVE = /\.(w3[mxn]|mpq)$/i;
/** A protected map has no list of its files, but these name the models that it uses. */
const NAMING_MEMBERS = [
  ...["imp", "w3u", "w3a", "w3b", "w3d", "w3h", "w3t", "j", "lua"].map((kind) => `war3map.${kind}`),
  ...["w3u", "w3a", "w3b", "w3d", "w3h", "w3t"].map((kind) => `war3mapSkin.${kind}`),
  "scripts\\war3map.j",
  "Units\\UnitUI.slk",
];
const NAME_OR_TEXT = /[\w\\/ !#$%&'()+.@[\]^`{}~-]{3,260}/g;

/** A group of models in the list, and the files that they are read from, over the pack's. */
export interface Source {
  readonly title: string;
  readonly models: readonly string[];
  readonly layer?: FileLayer;
  /** By `pathKey`. A model with no title goes by its file's name. */
  readonly titles?: ReadonlyMap<string, string>;
}

/** The pack's files have the paths that maps ask for, so a model is titled after the first unit that wears it. */
export async function packSource(pack: MpqArchive, objects: ObjectDatabase): Promise<Source> {
  const titles = new Map<string, string>();
  for (const id of objects.catalogs.unit.ids()) {
    const unit = objects.unit(id);
    if (!unit?.model) continue;
    const key = pathKey(`${unit.model.replace(MODEL, "")}.mdx`);
    if (!titles.has(key)) titles.set(key, unit.name);
  }
  const models = sorted((await pack.list()).filter((path) => MODEL.test(path)));
  return { title: "Built in", models, titles };
}

function sorted(paths: Iterable<string>): string[] {
  return [...paths].sort((first, second) => first.localeCompare(second, "en", { numeric: true }));
}

async function archiveSource(file: File): Promise<Source> {
  checkMapSize(file.name, file.size);
  const archive = await openArchive(blobSource(file.name, file));
  const names = await archive.list();
  for (const member of NAMING_MEMBERS) {
    const bytes = await archive.read(member).catch(() => undefined);
    for (const [text] of new TextDecoder().decode(bytes).matchAll(NAME_OR_TEXT)) {
      // Tables may leave a model's extension out.
      const name = MODEL.test(text) || member.endsWith(".slk") ? text.replace(MODEL, "") : undefined;
      if (name) names.push(...assetPaths(`${tidyPath(name)}.mdl`));
    }
  }
  const found = names.filter((name) => MODEL.test(name) && archive.has(name));
  const models = sorted(new Map(found.map((name) => [pathKey(name), name])).values());
  if (models.length === 0) throw new InputError(file.name, "it holds no model that can be named");
  return { title: file.name, models, layer: archive };
}

/** Loose files have lost their folders, so a model finds its textures by their names alone. */
function looseSource(files: ReadonlyMap<string, File>): Source {
  const find = (path: string): File | undefined => files.get(pathKey(fileNameOf(path)));
  const title = "Dropped files";
  return {
    title,
    models: sorted([...files.values()].map(({ name }) => name).filter((name) => MODEL.test(name))),
    layer: {
      name: title,
      has: (path) => find(path) !== undefined,
      async read(path) {
        const file = find(path);
        if (!file) return undefined;
        if (MODEL.test(file.name)) checkSize(file.name, file.size, MODEL_SIZE_LIMIT);
        return new Uint8Array(await file.arrayBuffer());
      },
    },
  };
}

/** What came of a drop. */
export interface Delivery {
  /** Absent if nothing could be used. */
  readonly source?: Source;
  /** Absent if only textures came. */
  readonly model?: string;
  readonly failures: readonly string[];
}

/** All the models that can be viewed: what was dropped, the latest first, and then the pack's. */
export class Shelf {
  sources: readonly Source[];
  private readonly looseFiles = new Map<string, File>();

  constructor(pack: Source) {
    this.sources = [pack];
  }

  async add(files: readonly File[]): Promise<Delivery> {
    const failures: string[] = [];
    const loose = files.filter(({ name }) => MODEL.test(name) || TEXTURE.test(name));
    let source: Source | undefined;
    for (const file of files.filter((other) => !loose.includes(other))) {
      try {
        if (!ARCHIVE.test(file.name))
          throw new InputError(file.name, "not a model (MDX, MDL), a texture (BLP, TGA, DDS) or a map");
        source = this.put(await archiveSource(file));
      } catch (error) {
        failures.push(describeError(error));
      }
    }
    if (loose.length === 0) return { source, model: source?.models[0], failures };
    for (const file of loose) this.looseFiles.set(pathKey(file.name), file);
    source = this.put(looseSource(new Map(this.looseFiles)));
    return { source, model: loose.find(({ name }) => MODEL.test(name))?.name, failures };
  }

  private put(source: Source): Source {
    this.sources = [source, ...this.sources.filter(({ title }) => title !== source.title)];
    return source;
  }
}
