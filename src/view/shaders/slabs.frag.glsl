// Floors are opaque and the camera is above them, so a ray meets only one slab, and crosses only a few cells of it.

uniform float pitch;
uniform float wallHeight;
uniform float thickness;
uniform int baseLevel;
uniform bool dimsLower;
uniform bool showsLinks;

bool isOpen(ivec3 cell) {
  return isInside(cell) && valueOf(indexOf(cell)) != 0u;
}

// 1 for each of west, east, north and south that is open.
vec4 openSides(ivec3 cell) {
  return vec4(isOpen(cell - ivec3(1, 0, 0)), isOpen(cell + ivec3(1, 0, 0)), isOpen(cell - ivec3(0, 0, 1)), isOpen(cell + ivec3(0, 0, 1)));
}

// A triangle that points north, about the origin.
float triangle(vec2 point, float radius) {
  return max(abs(point.x) * 0.83 - point.y * 0.55, point.y) - radius;
}

vec3 withLinks(vec3 colour, vec3 ground, ivec3 cell, vec2 place, vec4 open) {
  bool up = isOpen(cell + ivec3(0, 1, 0));
  bool down = isOpen(cell - ivec3(0, 1, 0));
  vec2 point = place - vec2(0.5, 0.44);
  float distance = up && down ? triangle(vec2(point.x, 0.17 - abs(point.y)), 0.11) : triangle(vec2(point.x, up ? point.y - 0.06 : -point.y - 0.06), 0.17);
  vec3 ink = dot(ground, vec3(0.3, 0.59, 0.11)) > 0.5 ? vec3(0.05, 0.07, 0.16) : vec3(0.92, 0.95, 1.0);
  // On open ground nearly every cell leads up or down, and bold marks would drown the search.
  float strength = (dot(open, vec4(1.0)) > 2.5 ? 0.22 : up && down ? 0.45 : 0.85) * smoothstep(5.0, 10.0, pixelsPerCell);
  return up || down ? mix(colour, ink, strength * within(distance)) : colour;
}

#ifdef TINY_CELLS

// Alpha is a weight. The search counts for more than the walls, which would otherwise wash it out.
vec4 flatColour(ivec3 cell) {
  int index = indexOf(min(cell, size - 1));
  uint value = valueOf(index);
  if (value == 0u) return vec4(wallColourOf(index), 1.0);
  vec4 search = searchColour(index);
  return vec4(mix(search.rgb, costlyColour, float(value - 1u) / 12.0), 1.0) * (1.0 + 2.0 * search.a);
}

// A cell is blended with its neighbours, which cancels the beat of a maze's regular pattern.
vec3 topColour(ivec3 cell, vec2 place) {
  vec4 sum = flatColour(cell) + flatColour(cell + ivec3(1, 0, 0));
  sum += flatColour(cell + ivec3(0, 0, 1)) + flatColour(cell + ivec3(1, 0, 1));
  return sum.rgb / sum.a;
}

#else

vec3 topColour(ivec3 cell, vec2 place) {
  int index = indexOf(cell);
  uint value = valueOf(index);
  vec4 gaps = vec4(place.x, 1.0 - place.x, place.y, 1.0 - place.y);
  float edge = min(min(gaps.x, gaps.y), min(gaps.z, gaps.w));
  float detail = smoothstep(3.0, 9.0, pixelsPerCell);
  vec4 open = detail > 0.0 ? openSides(cell) : vec4(0.0);

  if (value == 0u) {
    vec4 rims = open * clamp(0.5 - (gaps - 0.05) * pixelsPerCell, 0.0, 1.0);
    float rim = max(max(rims.x, rims.y), max(rims.z, rims.w));
    return withRing(wallColourOf(index) * (1.0 + detail * (0.16 * rim - 0.05 * within(edge - 0.02))), index, edge);
  }
  vec4 search = searchColour(index);
  vec3 colour = search.rgb;
  if (value > 1u) {
    float cost = float(value) / 9.0;
    float stripe = within((abs(fract((place.x + place.y) * 2.0) - 0.5) - 0.08 - 0.26 * cost) * 0.35);
    colour = mix(colour, costlyColour, mix(0.6 * cost, max(0.9 * stripe, 0.35 * cost * (1.0 - search.a)), detail));
  }
  colour = mix(colour, search.a > 0.0 ? backgroundColour : wallColour, 0.18 * detail * within(edge - 0.02));
  // Walls darken the floor beside them, most of all to the west and north, where the light comes from.
  vec4 shadow = (1.0 - open) * vec4(0.26, 0.1, 0.26, 0.1) * (1.0 - smoothstep(0.0, 0.4, gaps));
  colour *= 1.0 - detail * min(0.4, dot(shadow, vec4(1.0)));
  if (showsLinks && pixelsPerCell > 5.0) colour = withLinks(colour, search.rgb, cell, place, open);
  return withRing(colour, index, edge);
}

#endif

void main() {
  vec2 slope = 1.0 / direction.xz;
  vec2 toLow = -backFace.xz * slope;
  vec2 toHigh = (vec2(size.xz) - backFace.xz) * slope;
  vec2 entries = min(toLow, toHigh);
  vec2 exits = max(toLow, toHigh);
  float entry = max(entries.x, entries.y);
  float entryHeight = backFace.y + direction.y * entry;

  int level = int(min(float(topLevel), floor((entryHeight + thickness) / pitch) + float(baseLevel)));
  if (level < 0) discard;
  float floorHeight = float(level - baseLevel) * pitch;
  float toFloor = (floorHeight - backFace.y) / direction.y;
  float distance = max(entry, toFloor + wallHeight / direction.y);
  if (distance > min(exits.x, exits.y)) discard;

  // Which face the ray came in by: 0 a top, 1 an east or west side, 2 a north or south side.
  int face = distance > entry ? 0 : entries.x > entries.y ? 1 : 2;
  ivec3 cell = ivec3(floor(backFace + direction * distance));
  cell = clamp(ivec3(cell.x, level, cell.z), ivec3(0), size - 1);
  bool isSlabEdge = entry > toFloor;
  ivec2 heading = ivec2(sign(direction.xz));
  for (int i = 0; i < 6 && !isSlabEdge && valueOf(indexOf(cell)) != 0u; i++) {
    vec2 crossings = (vec2(cell.xz + max(heading, 0)) - backFace.xz) * slope;
    distance = min(min(crossings.x, crossings.y), toFloor);
    face = distance == toFloor ? 0 : crossings.x < crossings.y ? 1 : 2;
    if (face == 0) break;
    cell.xz += face == 1 ? ivec2(heading.x, 0) : ivec2(0, heading.y);
    if (!isInside(cell)) discard;
  }

  vec3 point = backFace + direction * distance;
  vec3 colour;
  if (face == 0) {
    colour = topColour(cell, clamp(point.xz - vec2(cell.xz), 0.0, 1.0));
  } else {
    float rise = clamp((point.y - floorHeight) / wallHeight, 0.0, 1.0);
    colour = (isSlabEdge ? wallColour * 0.8 : wallColourOf(indexOf(cell))) * (face == 1 ? 0.46 : 0.6) * (0.85 + 0.15 * rise);
  }
  if (dimsLower && level < activeLevel) colour = mix(colour, backgroundColour, min(0.8, 0.5 + 0.08 * float(activeLevel - level)));
  finish(vec4(colour, 1.0), distance);
}
