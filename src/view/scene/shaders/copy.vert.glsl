in vec3 position;

out vec2 place;

void main() {
  place = 0.5 * position.xy + 0.5;
  gl_Position = vec4(position, 1.0);
}
