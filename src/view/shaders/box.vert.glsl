out vec3 backFace;

void main() {
  backFace = (modelMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * viewMatrix * vec4(backFace, 1.0);
}
