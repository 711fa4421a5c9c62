// Cells as cubes with no gaps, cut away above the active level.

uniform usampler2DArray bricks;
uniform bool drawsWalls;

bool isDrawn(ivec3 cell) {
  return isInside(cell) && cell.y <= topLevel && (valueOf(indexOf(cell)) == 0u) == drawsWalls;
}

bool isBrickEmpty(ivec3 cell) {
  ivec3 count = (size + 7) >> 3;
  ivec3 brick = cell >> 3;
  return texelFetch(bricks, texelOf((brick.y * count.z + brick.z) * count.x + brick.x), 0).r == 0u;
}

// `face` is 1 on the axis that the ray came in by, and `before` is the cell it came from.
vec3 cubeColour(ivec3 cell, ivec3 face, ivec3 before, vec3 point) {
  // Lighter with height, which tells the surfaces of a large model apart.
  vec3 colour = mix(wallColourOf(indexOf(cell)), vec3(0.86, 0.89, 0.98), 0.5 * point.y / float(size.y));
  if (!drawsWalls) colour = mix(openColour, colour, 0.4);
  // A corridor shows its own state, and a wall that of the air beside it.
  ivec3 air = drawsWalls ? before : cell;
  if (isInside(air) && air.y <= topLevel) {
    vec4 search = searchColour(indexOf(air));
    colour = mix(colour, search.rgb, search.a * (drawsWalls ? 0.6 : 1.0));
  }

  vec3 place = point - vec3(cell);
  vec3 gaps = min(place, 1.0 - place) + vec3(face);
  ivec3 nearer = (1 - face) * (2 * ivec3(step(0.5, place)) - 1);
  float shadow = 0.0;
  for (int axis = 0; axis < 3; axis++) {
    ivec3 beside = before + nearer * ivec3(equal(ivec3(0, 1, 2), ivec3(axis)));
    if (isDrawn(beside)) shadow += 0.3 * (1.0 - 2.0 * min(0.5, gaps[axis]));
  }
  float seam = 0.1 * smoothstep(4.0, 10.0, pixelsPerCell) * within(min(gaps.x, min(gaps.y, gaps.z)) - 0.02);
  return colour * dot(vec3(face), vec3(0.58, 1.0, 0.78)) * (1.0 - shadow - seam);
}

void main() {
  ivec3 limit = ivec3(size.x, topLevel + 1, size.z);
  vec3 slope = 1.0 / direction;
  ivec3 heading = ivec3(sign(direction));
  vec3 entries = min(-backFace * slope, (vec3(limit) - backFace) * slope);
  float distance = max(entries.x, max(entries.y, entries.z));
  ivec3 face = entries.y == distance ? ivec3(0, 1, 0) : entries.x == distance ? ivec3(1, 0, 0) : ivec3(0, 0, 1);
  vec3 point = backFace + direction * distance;
  ivec3 cell = clamp(ivec3(floor(point)), ivec3(0), limit - 1);

  // The cut itself is a pane, tinted where the search has reached it.
  int cutIndex = face.y == 1 ? indexOf(cell) : -2;
  vec2 gaps = min(fract(point.xz), 1.0 - fract(point.xz));
  vec4 pane = face.y == 1 && drawsWalls && !isDrawn(cell) ? searchColour(cutIndex) * vec4(1.0, 1.0, 1.0, 0.4) : vec4(0.0);
  if (cutIndex == ringed.x || cutIndex == ringed.y) pane = vec4(withRing(wallColour, cutIndex, min(gaps.x, gaps.y)), 0.8);

  // Each step enters a new cell on one axis, so the sum of the sides bounds their number.
  for (int left = limit.x + limit.y + limit.z; left > 0; left--) {
    bool skips = isBrickEmpty(cell);
    if (!skips && isDrawn(cell)) {
      vec3 colour = cubeColour(cell, face, cell - face * heading, backFace + direction * distance);
      finish(vec4(mix(colour, pane.rgb, pane.a), 1.0), distance);
      return;
    }
    ivec3 low = skips ? cell & ~7 : cell;
    ivec3 high = skips ? cell | 7 : cell;
    ivec3 last = low + (high - low) * max(heading, 0);
    vec3 crossings = (vec3(last + max(heading, 0)) - backFace) * slope;
    distance = min(crossings.x, min(crossings.y, crossings.z));
    face = crossings.y == distance ? ivec3(0, 1, 0) : crossings.x == distance ? ivec3(1, 0, 0) : ivec3(0, 0, 1);
    ivec3 reached = clamp(ivec3(floor(backFace + direction * distance)), low, min(high, limit - 1));
    cell = reached + face * (last + heading - reached);
    if (any(greaterThanEqual(uvec3(cell), uvec3(limit)))) break;
  }
  if (pane.a == 0.0) discard;
  finish(pane, 0.0);
}
