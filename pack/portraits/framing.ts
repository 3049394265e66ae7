import type { model as Mdx } from "war3-model";
import { add, centerOf, normalize, subtract, times, type Vector } from "../kit/space.ts";
import type { Triangle } from "./pose-model.ts";
import { type View, viewSpace } from "./rasterize.ts";

const WHOLE_DIRECTION = normalize([0.85, -0.3, 0.42]);
const WHOLE_FIELD_OF_VIEW = 0.3;
/** Just over one, so that the outermost spike may touch the frame and the body is large. */
const WHOLE_ZOOM = 1.04;

function tagsOf(text: string): string[] {
  // "alternateex" asks for the same sequences as "alternate".
  return (
    text
      .toLowerCase()
      .replace("alternateex", "alternate")
      .match(/[a-z]+/g) ?? []
  );
}

/** Of the things whose names hold `word`, the one with the most of the row's tags and the fewest others. */
export function bestTagged<Named extends { Name: string }>(
  choices: readonly Named[],
  word: string,
  rowTags: string,
): Named | undefined {
  const wanted = tagsOf(rowTags);
  const score = ({ Name }: Named): number =>
    tagsOf(Name).reduce((sum, tag) => sum + (wanted.includes(tag) ? 10 : -1), 0);
  return choices
    .filter(({ Name }) => tagsOf(Name).includes(word))
    .sort((first, second) => score(second) - score(first))[0];
}

export function viewThrough({ Position, TargetPosition, FieldOfView }: Mdx.Camera): View {
  const vector = ([x, y, z]: Float32Array): Vector => [x, y, z];
  return { position: vector(Position), target: vector(TargetPosition), fieldOfView: FieldOfView };
}

/** A view that the whole model just fills, from the side that its camera prefers. */
export function wholeView(triangles: readonly Triangle[], camera?: View): View {
  const back = camera ? normalize(subtract(camera.position, camera.target)) : WHOLE_DIRECTION;
  const project = viewSpace({
    position: [0, 0, 0],
    target: times(back, -1),
    fieldOfView: WHOLE_FIELD_OF_VIEW,
  });
  const points = triangles.flatMap(({ corners }) => corners.map(project));
  const [low, high] = [Math.min, Math.max].map((pick) =>
    points.reduce((first, second) => [
      pick(first[0], second[0]),
      pick(first[1], second[1]),
      pick(first[2], second[2]),
    ]),
  );
  const middle = centerOf([low, high]);
  const unproject = (axis: Vector): number =>
    project(axis).reduce((sum, part, index) => sum + part * middle[index], 0);
  const target: Vector = [unproject([1, 0, 0]), unproject([0, 1, 0]), unproject([0, 0, 1])];
  const [width, height] = subtract(high, low);
  const distance = Math.max(width, height) / 2 / WHOLE_ZOOM / Math.tan(WHOLE_FIELD_OF_VIEW / 2);
  return { position: add(target, times(back, distance)), target, fieldOfView: WHOLE_FIELD_OF_VIEW };
}
