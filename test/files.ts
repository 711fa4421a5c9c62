import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const fixture = (name) => new Uint8Array(readFileSync(fixturePath(name)));
export const fixtureText = (name) => readFileSync(fixturePath(name), 'utf8');
export const bytesOf = (content) => (typeof content === 'string' ? new TextEncoder().encode(content) : content);
