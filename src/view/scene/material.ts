import { GLSL3, RawShaderMaterial, type ShaderMaterialParameters, Vector3 } from 'three';
import { rgbOf } from '../palette.ts';
import lens from './shaders/lens.glsl?raw';
import search from './shaders/search.glsl?raw';

/** Both shaders can use lens.glsl and search.glsl. */
export function createMaterial(
  vertex: string,
  fragment: string,
  more: ShaderMaterialParameters = {},
): RawShaderMaterial {
  return new RawShaderMaterial({
    vertexShader: lens + search + vertex,
    fragmentShader: lens + search + fragment,
    glslVersion: GLSL3,
    transparent: true,
    premultipliedAlpha: true,
    forceSinglePass: true,
    ...more,
  });
}

export function setUniforms({ uniforms }: RawShaderMaterial, values: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(values)) (uniforms[name] ??= { value }).value = value;
}

/** The shaders mix colours as they are displayed, like the 2D plan, so that the two always agree. */
export function colourOf(hex: string): Vector3 {
  return new Vector3(...rgbOf(hex)).divideScalar(255);
}
