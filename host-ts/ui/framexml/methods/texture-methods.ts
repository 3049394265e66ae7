import type { LuaArguments } from "../../../lua/arguments.ts";
import { type Corners, texCoords, WHOLE_IMAGE } from "../../frames/drawing/draw-items.ts";
import { type Color, WHITE } from "../../frames/geometry.ts";
import { Texture } from "../../frames/texture.ts";
import { assetPath, type UiContext } from "../context.ts";
import { BLEND_NAMES, BLENDS, ORIENTATIONS } from "../vocabulary.ts";
import { action, colorAt, methodsOf } from "./method.ts";

/** A path, nil for nothing, or a colour's three or four numbers. */
export function setTexture(texture: Texture, given: LuaArguments, ui: UiContext): void {
  if (typeof given.values[0] === "number" && given.has(2)) texture.setSolid(colorAt(given, 0));
  else texture.setImage(given.string(0, "") === "" ? undefined : assetPath(ui, given.string(0)));
}

function setTexCoord(texture: Texture, given: LuaArguments): void {
  const at = (index: number) => given.number(index);
  const coords: Corners = given.has(4)
    ? [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)]
    : texCoords(at(0), at(1), at(2), at(3));
  texture.set({ coords });
}

function setGradient(texture: Texture, given: LuaArguments, from: Color, to: Color): void {
  texture.set({ gradient: { vertical: given.choice(0, ORIENTATIONS) === "vertical", from, to } });
}

function opaqueAt(given: LuaArguments, first: number): Color {
  return [given.number(first), given.number(first + 1), given.number(first + 2), 1];
}

export const TEXTURE_METHODS = methodsOf(Texture, {
  SetTexture: setTexture,
  GetTexture: ({ look }) => (typeof look.image === "string" ? look.image : undefined),
  SetColorTexture: action((texture, given) => texture.setSolid(colorAt(given, 0))),
  SetVertexColor: action((texture, given) => texture.set({ color: colorAt(given, 0) })),
  GetVertexColor: ({ look }) => look.color ?? WHITE,
  SetTexCoord: setTexCoord,
  GetTexCoord: ({ look }) => look.coords ?? WHOLE_IMAGE,
  SetBlendMode: action((texture, given) => texture.set({ blend: BLENDS[given.choice(0, BLEND_NAMES)] })),
  GetBlendMode: ({ look }) => BLEND_NAMES.find((name) => BLENDS[name] === (look.blend ?? "blend")),
  SetDesaturated: action((texture, given) => texture.set({ desaturated: given.flag(0) })),
  IsDesaturated: ({ look }) => look.desaturated ?? false,
  SetGradient: (texture, given) => setGradient(texture, given, opaqueAt(given, 1), opaqueAt(given, 4)),
  SetGradientAlpha: (texture, given) => setGradient(texture, given, colorAt(given, 1), colorAt(given, 5)),
});
