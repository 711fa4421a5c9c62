import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fit } from '../../../formats/sheet.ts';
import { formatNumber } from '../../../maze/words.ts';
import type { HowToRead } from '../../../state/document.ts';

interface Props {
  readonly fit: Fit;
  readonly how: HowToRead;
  readonly onChange: (changes: Partial<HowToRead>) => void;
}

const SIDE = 900;
/** Lines any closer would hide the picture. */
const CLOSEST_LINES = 6;

function paintFit(canvas: HTMLCanvasElement, { width, height, preview, rulings }: Fit, threshold: number): void {
  const picture = new ImageData(preview.width, preview.height);
  preview.light.forEach((light, pixel) =>
    picture.data.fill(light < threshold ? 40 : 255, 4 * pixel, 4 * pixel + 3).fill(255, 4 * pixel + 3, 4 * pixel + 4),
  );
  const small = new OffscreenCanvas(preview.width, preview.height);
  small.getContext('2d')!.putImageData(picture, 0, 0);
  const scale = SIDE / Math.max(width, height);
  const pen = Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) }).getContext(
    '2d',
  )!;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(small, 0, 0, canvas.width, canvas.height);
  const [xs, ys] = rulings.map(({ first, pitch, count }) => {
    const places = pitch * scale < CLOSEST_LINES ? [0, count] : Array.from({ length: count + 1 }, (_, line) => line);
    return places.map((line) => (first + line * pitch) * scale);
  });
  pen.fillStyle = '#ff2d87';
  for (const x of xs) pen.fillRect(x - 1, ys[0], 2, ys.at(-1)! - ys[0]);
  for (const y of ys) pen.fillRect(xs[0], y - 1, xs.at(-1)! - xs[0], 2);
}

/** The picture's dark pixels with the grid that was fitted to them, and the two numbers that change the fit. */
export function PictureSource({ fit, how, onChange }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const threshold = how.threshold ?? fit.threshold;
  useLayoutEffect(() => paintFit(canvas.current!, fit, threshold), [fit, threshold]);
  return (
    <div class="source">
      <canvas ref={canvas} role="img" aria-label="The picture, with the fitted grid over it" />
      <label class="number-field">
        <span>Threshold: darker than {threshold} is a wall</span>
        <input
          type="range"
          min={1}
          max={255}
          value={threshold}
          onInput={({ currentTarget }) => onChange({ threshold: currentTarget.valueAsNumber })}
        />
      </label>
      <label class="number-field">
        <span>Pitch: pixels from cell to cell</span>
        <input
          type="number"
          min={1}
          step="any"
          placeholder={`${formatNumber(fit.rulings[0].pitch)}, as found`}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            onChange({ pitch: valueAsNumber >= 1 ? valueAsNumber : undefined })
          }
        />
      </label>
    </div>
  );
}
