import { LINK_FACING, LINK_GLOBAL, LINK_STEPS, LOCK_NONE, LOCK_X, LOCK_Y, MOST_LINKS } from "./chains.ts";
import { MATRIX_TEXELS } from "./links.ts";

/** Follows the chains of chains.ts. It needs `Instance` and `u_animations`. */
export const CHAIN_GLSL = `
uniform int u_chainTexel;

// The first texels of the two frames that a link is between.
struct Between { int from; int to; float share; };

Between betweenOf(Instance it, vec4 link, int texels) {
  Between at = Between(it.frame + int(link.y), it.nextFrame + int(link.y), it.frameBlend);
  if ((int(link.x) & ${LINK_GLOBAL}) != 0) {
    float frame = min(fract(it.clock / link.w) * link.z, link.z - 0.001);
    int from = u_chainTexel + int(link.y) + int(frame) * texels;
    at = Between(from, from + texels, fract(frame));
  }
  if ((int(link.x) & ${LINK_STEPS}) != 0) at.share = 0.0;
  return at;
}

vec4 readBetween(Between at, int texel) {
  return mix(readData(u_animations, at.from + texel), readData(u_animations, at.to + texel), at.share);
}

// The camera's columns point towards the eye, to its right and up, in the model's space.
mat4 facingCamera(mat4 matrix, int lock, vec3 pivot, mat3 camera) {
  mat3 axes = mat3(matrix);
  vec3 sizes = vec3(length(axes[0]), length(axes[1]), length(axes[2]));
  vec3 ray = camera[0] * axes / max(sizes, 1e-6) + 1e-6;
  vec2 way = normalize(lock == ${LOCK_X} ? ray.yz : lock == ${LOCK_Y} ? ray.xz : ray.xy);
  if (lock == ${LOCK_NONE}) axes = mat3(camera[0] * sizes.x, camera[1] * sizes.y, camera[2] * sizes.z);
  // Locked to x, its y faces the camera and it is mirrored; else its x does.
  else if (lock == ${LOCK_X}) axes *= mat3(1.0, 0.0, 0.0, 0.0, way.x, way.y, 0.0, way.y, -way.x);
  else if (lock == ${LOCK_Y}) axes *= mat3(way.x, 0.0, way.y, 0.0, 1.0, 0.0, -way.y, 0.0, way.x);
  else axes *= mat3(way.x, way.y, 0.0, -way.y, way.x, 0.0, 0.0, 0.0, 1.0);
  mat4 turned = mat4(axes);
  turned[3].xyz = (matrix * vec4(pivot, 1.0)).xyz - axes * pivot;
  return turned;
}

// As jointAt's, the result multiplies a vector on its left.
mat3x4 chainMatrix(Instance it, int chain, mat3 camera, inout bool facesCamera) {
  mat4 matrix = mat4(1.0);
  for (int index = 0; index < ${MOST_LINKS}; index++) {
    vec4 link = readData(u_animations, u_chainTexel + chain - 1 + index);
    if (link.x == 0.0) break;
    if (int(link.x) >= ${LINK_FACING}) {
      matrix = facingCamera(matrix, int(link.x) - ${LINK_FACING}, link.yzw, camera);
      facesCamera = true;
    } else {
      Between at = betweenOf(it, link, ${MATRIX_TEXELS});
      matrix *= transpose(mat4(readBetween(at, 0), readBetween(at, 1), readBetween(at, 2), vec4(0.0, 0.0, 0.0, 1.0)));
    }
  }
  return mat3x4(transpose(matrix));
}

vec4 chainTint(Instance it, int chain) {
  vec4 tint = vec4(1.0);
  for (int index = 0; index < ${MOST_LINKS}; index++) {
    vec4 link = readData(u_animations, u_chainTexel + chain - 1 + index);
    if (link.x == 0.0) break;
    tint *= readBetween(betweenOf(it, link, 1), 0);
  }
  return tint;
}
`;
