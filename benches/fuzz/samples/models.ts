import { readFileSync } from "node:fs";
import type { SeedFile } from "../target.ts";

const EVERY_PART = readFileSync(new URL("every-part.mdl", import.meta.url), "utf8");
const OLDEST_VERSION = 800;
export const SAMPLE_VERSIONS = [OLDEST_VERSION, 900, 1000, 1100, 1200];

const SKIN = `Tangents 4 { ${"{ 1, 0, 0, 1 }, ".repeat(4)}}
	SkinWeights 4 { ${"0, 1, 0, 0, 200, 55, 0, 0, ".repeat(4)}}
	LevelOfDetail 1,
	Name "Cloth",
	MaterialID 0,`;

const LATER_BLOCKS = `ParticleEmitterPopcorn "Smoke" {
	ObjectId 10,
	static LifeSpan 2,
	Path "Smoke.pkfx",
	AnimVisibilityGuide "Always=on",
}
FaceFX "Face" {
	Path "Face.facefx",
}
BindPose {
	Matrices 1 {
		{ 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0 },
	}
}
`;

/** MDL text with one of every kind of part that the version has. */
export function sampleMdl(version = OLDEST_VERSION): string {
  if (version === OLDEST_VERSION) return EVERY_PART;
  const text = EVERY_PART.replace(`FormatVersion ${OLDEST_VERSION}`, `FormatVersion ${version}`)
    .replace("MaterialID 0,", SKIN)
    .replace("PivotPoints 10 {", "PivotPoints 11 {")
    .replace("{ 0, 0, 9 },", "{ 0, 0, 9 },\n\t{ 0, 0, 10 },");
  return text + LATER_BLOCKS;
}

export function sampleMdlFiles(): SeedFile[] {
  return SAMPLE_VERSIONS.map((version) => ({
    name: `every-part-${version}.mdl`,
    bytes: new TextEncoder().encode(sampleMdl(version)),
  }));
}
