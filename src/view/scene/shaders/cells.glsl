// The maze's arrays, as textures addressed by a cell's flat index.

precision highp usampler2DArray;
precision highp isampler2DArray;

uniform usampler2DArray cells, edges, shades;
uniform isampler2DArray openRanks, closeRanks;
uniform bool hasEdges, hasShades, hasCloseRanks;
uniform ivec3 size; // cols, levels, rows
uniform vec3 wallColour, costlyColour, endColour, onShortestPathColour;

out vec4 fragment;

const uint EAST_SIDE = 1u, SOUTH_SIDE = 2u, CEILING = 4u, DOOR_NORTH_OR_SOUTH = 8u, DOOR_WEST_OR_EAST = 16u;
const uint WALL_TO_OPEN = 4u;

ivec3 texelOf(int index) {
  return ivec3(index & 2047, (index >> 11) & 2047, index >> 22);
}

int indexOf(ivec3 cell) {
  return (cell.y * size.z + cell.z) * size.x + cell.x;
}

bool isInside(ivec3 cell) {
  return all(lessThan(uvec3(cell), uvec3(size)));
}

uint valueOf(int index) {
  return texelFetch(cells, texelOf(index), 0).r;
}

uint sidesOf(int index) {
  if (hasEdges) return texelFetch(edges, texelOf(index), 0).r;
  return 0u;
}

int openRankOf(int index) {
  return texelFetch(openRanks, texelOf(index), 0).r;
}

// A plain queue closes cells in the order in which it opened them.
int closeRankOf(int index, int openRank) {
  if (hasCloseRanks) return texelFetch(closeRanks, texelOf(index), 0).r;
  return openRank;
}

uint shadeOf(int index) {
  if (hasShades) return texelFetch(shades, texelOf(index), 0).r;
  return 0u;
}

vec3 shadeColour(uint shade) {
  return shade == 1u ? onShortestPathColour : shade == 2u ? middleColour : shade == 3u ? endColour : frontierColour;
}

