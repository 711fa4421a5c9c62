// Shared by what is drawn over the cells. Their positions are (col, level, row), so a new layout needs no new buffers.

uniform float pitch;
uniform float lift;
uniform int baseLevel;
uniform int topLevel;
uniform float depthBias;

vec4 clipOf(vec3 cell) {
  vec3 point = vec3(cell.x + 0.5, (cell.y - float(baseLevel)) * pitch + lift, cell.z + 0.5);
  // Pulled a little towards the camera, so that the walls beside it do not hide it.
  return projectionMatrix * (viewMatrix * vec4(point, 1.0) + vec4(0.0, 0.0, depthBias, 0.0));
}
