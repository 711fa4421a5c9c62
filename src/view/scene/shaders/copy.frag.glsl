precision highp float;

uniform sampler2D frame;

in vec2 place;

out vec4 fragment;

void main() {
  fragment = texture(frame, place);
}
