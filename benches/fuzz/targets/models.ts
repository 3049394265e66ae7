import { mdlToMdx } from "../../../host-ts/io/model/mdl-to-mdx.ts";
import { readModel } from "../../../host-ts/io/model/read-model.ts";
import { findModelFaults } from "../model-faults.ts";
import { sampleMdlFiles } from "../samples/models.ts";
import { corpusSeeds, type FuzzTarget, type SeedFile } from "../target.ts";

const LARGEST_SEED_BYTES = 20_000;

function readTrustworthyModel(bytes: Uint8Array, file: string): void {
  const faults = findModelFaults(readModel(bytes, file));
  if (faults.length > 0) throw new Error(`broken guarantees: ${faults.join("; ")}`);
}

function asMdx({ name, bytes }: SeedFile): SeedFile {
  return { name: name.replace(/mdl$/, "mdx"), bytes: mdlToMdx(bytes, name, () => {}) };
}

export const targets: FuzzTarget[] = [
  {
    format: "mdx",
    seeds: () => [...sampleMdlFiles().map(asMdx), ...corpusSeeds("models", /\.mdx$/, LARGEST_SEED_BYTES)],
    parse: readTrustworthyModel,
  },
  {
    format: "mdl",
    text: true,
    seeds: () => [...sampleMdlFiles(), ...corpusSeeds("models", /\.mdl$/, LARGEST_SEED_BYTES)],
    parse: readTrustworthyModel,
  },
];
