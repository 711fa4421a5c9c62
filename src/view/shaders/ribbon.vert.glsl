// One quad for each straight stretch, laid out in pixels so that it stays visible at any zoom.

uniform vec2 viewport;
uniform float radius;
uniform float litFrom;

in vec3 to;
in vec2 span; // the numbers of the stretch's first and last cell along the path
in vec2 corner;

out vec2 place;
out float level;
flat out vec2 extent; // length and radius
flat out float climbs;

void main() {
  vec3 from = mix(position, to, clamp((litFrom - span.x) / max(1.0, span.y - span.x), 0.0, 1.0));
  vec4 a = clipOf(from);
  vec4 b = clipOf(to);
  vec2 run = (b.xy - a.xy) * viewport / 2.0;
  vec2 along = length(run) > 1e-4 ? normalize(run) : vec2(1.0, 0.0);
  climbs = float(position.y != to.y && position.xz == to.xz && pitch > 1.0);
  extent = vec2(length(run), radius);
  vec2 margin = (2.0 * corner - 1.0) * (radius + 1.0);
  place = vec2(corner.x * extent.x, 0.0) + margin;
  level = mix(from.y, to.y, corner.x) - float(topLevel);
  gl_Position = mix(a, b, corner.x) + vec4((along * margin.x + vec2(-along.y, along.x) * margin.y) * 2.0 / viewport, 0.0, 0.0);
}
