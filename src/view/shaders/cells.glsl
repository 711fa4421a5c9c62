// What a cell is and what colour it has, for both ways of marching.

precision highp usampler2DArray;
precision highp isampler2DArray;

uniform usampler2DArray cells;
uniform usampler2DArray shades;
uniform isampler2DArray openRanks;
uniform isampler2DArray closeRanks;
uniform bool hasShades;
uniform ivec3 size; // cols, levels, rows
uniform int openedCount;
uniform int closedCount;
uniform int bands[64];
uniform ivec2 ringed; // the pointed cell and the current one

uniform vec3 direction;
uniform float depthPerUnit;
uniform float pixelsPerCell;
uniform int topLevel;
uniform int activeLevel;

uniform vec3 backgroundColour, wallColour, openColour, frontierColour, nearColour, middleColour, farColour;
uniform vec3 costlyColour, startColour, endColour, pathColour, casingColour, onShortestPathColour;

in vec3 backFace;
out vec4 fragment;

const uint WALL_TO_OPEN = 4u;

ivec3 texelOf(int index) {
  return ivec3(index & 2047, (index >> 11) & 2047, index >> 22);
}

int indexOf(ivec3 cell) {
  return (cell.y * size.z + cell.z) * size.x + cell.x;
}

uint valueOf(int index) {
  return texelFetch(cells, texelOf(index), 0).r;
}

uint shadeOf(int index) {
  return hasShades ? texelFetch(shades, texelOf(index), 0).r : 0u;
}

bool isInside(ivec3 cell) {
  return all(lessThan(uvec3(cell), uvec3(size)));
}

vec3 visitedColour(int rank) {
  int band = 0;
  for (int stride = 32; stride > 0; stride >>= 1) band += rank > bands[band + stride - 1] ? stride : 0;
  float along = float(band) / 31.5;
  return along < 1.0 ? mix(nearColour, middleColour, along) : mix(middleColour, farColour, along - 1.0);
}

// The search's colour for an open cell. Alpha is 0 where it has not been.
vec4 searchColour(int index) {
  uint shade = shadeOf(index);
  if (shade > 0u) return vec4(shade == 1u ? onShortestPathColour : shade == 2u ? middleColour : endColour, 1.0);
  int opened = texelFetch(openRanks, texelOf(index), 0).r;
  if (opened == 0 || opened > openedCount) return vec4(openColour, 0.0);
  int closed = texelFetch(closeRanks, texelOf(index), 0).r;
  return vec4(closed == 0 || closed > closedCount ? frontierColour : visitedColour(closed), 1.0);
}

vec3 wallColourOf(int index) {
  return shadeOf(index) == WALL_TO_OPEN ? frontierColour : wallColour;
}

// 1 where `distance`, in cells, is negative, with a pixel of softness.
float within(float distance) {
  return clamp(0.5 - distance * pixelsPerCell, 0.0, 1.0);
}

// `edge` is the distance from the cell's border.
vec3 withRing(vec3 colour, int index, float edge) {
  if (index != ringed.x && index != ringed.y) return colour;
  float width = max(0.09, 1.5 / pixelsPerCell);
  colour = mix(colour, casingColour, 0.7 * within(edge - 1.6 * width));
  return mix(colour, pathColour, within(edge - width));
}

// The ray is followed from the box's back face, so distances along it are negative.
void finish(vec4 colour, float distance) {
  gl_FragDepth = gl_FragCoord.z + distance * depthPerUnit;
  fragment = vec4(colour.rgb * colour.a, colour.a);
}
