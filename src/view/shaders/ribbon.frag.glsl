uniform vec3 colour;
uniform float opacity;
uniform float dash; // the length of a dash and its gap in pixels, or 0
uniform float thinning; // how much narrower a climb between slabs is, away from its ends
uniform float ghostOpacity;

in vec2 place;
in float level;
flat in vec2 extent;
flat in float climbs;
out vec4 fragment;

void main() {
  float gap = length(place - vec2(clamp(place.x, 0.0, extent.x), 0.0));
  float toEnd = min(length(place), length(place - vec2(extent.x, 0.0)));
  float distance = min(gap - extent.y + climbs * thinning, toEnd - extent.y);
  float alpha = opacity * clamp(0.5 - distance, 0.0, 1.0) * (level > 0.05 ? ghostOpacity : 1.0);
  if (dash > 0.0 && fract(place.x / dash) > 0.55) alpha = 0.0;
  fragment = vec4(colour * alpha, alpha);
}
