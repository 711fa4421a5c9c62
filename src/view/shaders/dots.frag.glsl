uniform vec3 colour;
uniform vec2 opacities; // on a drawn level, and above the drawn levels

flat in float isGhost;
out vec4 fragment;

void main() {
  float alpha = mix(opacities.x, opacities.y, isGhost) * (1.0 - smoothstep(0.38, 0.52, length(gl_PointCoord - 0.5)));
  fragment = vec4(colour * alpha, alpha);
}
