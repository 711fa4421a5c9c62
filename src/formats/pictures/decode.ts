import { MazeError, messageOf } from '../../maze/error.ts';
import { checkSize } from '../../maze/limits.ts';
import { formatNumber } from '../../maze/words.ts';
import type { Bytes } from '../bytes.ts';
import { type PictureKind, pictureKindOf } from '../file-kinds.ts';
import { decodeNetpbm } from './netpbm.ts';
import { type Raster, rasterOfRgba } from './raster.ts';

type Decode = (bytes: Bytes, limit: number) => Raster | Promise<Raster>;

const GIF_TRAILER = 0x3b;

// Each library is fetched only when it is needed.
const DECODERS: Readonly<Record<PictureKind, Decode>> = {
  PNG: async (bytes, limit) => (await import('./png.ts')).decodePng(bytes, limit),
  PGM: decodeNetpbm,
  async JPEG(bytes, limit) {
    const { decode } = await import('jpeg-js');
    const image = decode(bytes, {
      useTArray: true,
      maxResolutionInMP: limit / 1e6,
      maxMemoryUsageInMB: 32 + limit / 4e4,
    });
    return rasterOfRgba(image, limit, image.data, false);
  },
  async GIF(bytes, limit) {
    const { parseGIF, decompressFrame } = await import('gifuct-js');
    const { frames, gct } = parseGIF(bytes.slice().buffer);
    const first = frames.find((frame) => 'image' in frame)!;
    const { width, height } = first.image.descriptor;
    if (bytes.lastIndexOf(GIF_TRAILER) < first.image.data.blocks.length) throw new RangeError('It has no end.');
    checkSize({ levels: 1, rows: height, cols: width }, limit);
    return rasterOfRgba({ width, height }, limit, decompressFrame(first, gct, true).patch, true);
  },
  async BMP(bytes, limit) {
    // bmp-ts takes Node's Buffer for granted.
    const [{ decode }, { Buffer }] = await Promise.all([import('bmp-ts'), import('buffer')]);
    globalThis.Buffer ??= Buffer;
    const image = decode(Buffer.from(bytes), { toRGBA: true, maxResolutionInMP: limit / 1e6 });
    return rasterOfRgba(image, limit, image.data, false);
  },
};

export async function decodePicture(bytes: Bytes, limit: number): Promise<Raster> {
  const kind = pictureKindOf(bytes);
  if (!kind) throw new MazeError('Expected a PNG, JPEG, GIF, BMP or PGM picture.');
  try {
    return await DECODERS[kind](bytes, limit);
  } catch (cause) {
    if (cause instanceof MazeError) throw cause;
    const fault = /exceed/.test(messageOf(cause))
      ? `too large: the limit is ${formatNumber(limit)} pixels`
      : 'damaged or cut short';
    throw new MazeError(`This ${kind} is ${fault}.`, { cause });
  }
}
