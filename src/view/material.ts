import { GLSL3, ShaderMaterial, type ShaderMaterialParameters, Vector3 } from 'three';
import { rgbOf } from './palette.ts';

export function createMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({ glslVersion: GLSL3, transparent: true, premultipliedAlpha: true, ...parameters });
}

export function setUniforms({ uniforms }: ShaderMaterial, values: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(values)) (uniforms[name] ??= { value }).value = value;
}

/** The shaders mix colours as they are displayed, like the 2D plan, so that the two always agree. */
export function colourOf(hex: string): Vector3 {
  return new Vector3(...rgbOf(hex)).divideScalar(255);
}
