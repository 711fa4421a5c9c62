import type { Read } from '../reader.ts';
import { decodeSaved } from '../saved.ts';

export const read: Read = async (bytes, limit) => [await decodeSaved(new TextDecoder().decode(bytes), limit)];
