uniform float diameter;

flat out float isGhost;

void main() {
  isGhost = float(position.y > float(topLevel));
  gl_Position = clipOf(position);
  gl_PointSize = diameter;
}
