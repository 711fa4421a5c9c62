import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { generateOptions, GENERATORS } from '../../generate/generate.ts';
import type { GenerateOptions } from '../../generate/generator.ts';
import { messageOf } from '../../maze/error.ts';
import { checkSize, PAGE_LIMIT } from '../../maze/limits.ts';
import { formatSize, plural } from '../../maze/words.ts';
import { type Creation, EMPTY } from '../../state/creation.ts';
import { storedSetting } from '../../storage/settings.ts';
import { levelsImageOf } from '../../view/plan/thumbnail.ts';
import { palette } from '../browser.ts';
import { Button } from '../components/button.tsx';
import { Checkbox } from '../components/checkbox.tsx';
import { Dialog } from '../components/dialog.tsx';
import { NumberField, SizeFields } from '../components/number-field.tsx';

const KINDS = [...GENERATORS, { id: EMPTY, name: 'Empty grid', settings: [] }];
const SHARES = [
  ['walls', 'Walls, %'],
  ['loops', 'Loops, %'],
  ['climb', 'Level changes, %'],
] as const;
const FIRST_OPTIONS = generateOptions({ levels: 3, rows: 11, cols: 25, solvable: true });
/** A larger maze would take too long to make for every keystroke. */
const MAX_PREVIEW_CELLS = 250_000;

const remembered = storedSetting('localStorage', 'new-maze');

function check(options: GenerateOptions): GenerateOptions {
  checkSize(options, PAGE_LIMIT);
  generateOptions({ ...options, kind: options.kind === EMPTY ? undefined : options.kind });
  return options;
}

function rememberedOptions(): GenerateOptions {
  try {
    return check({ ...FIRST_OPTIONS, ...(JSON.parse(remembered.get() ?? '{}') as object) });
  } catch {
    return FIRST_OPTIONS;
  }
}

export function NewDialog({ creation, onClose }: { creation: Creation; onClose: () => void }): JSX.Element {
  const [options, setOptions] = useState(rememberedOptions);
  const change = (changes: Partial<GenerateOptions>): void => setOptions({ ...options, ...changes });
  const settings: readonly string[] = KINDS.find(({ id }) => id === options.kind)!.settings;
  const submit = (): void => {
    remembered.set(JSON.stringify(check(options)));
    creation.generate(options);
    onClose();
  };
  return (
    <Dialog title="New maze" onClose={onClose} onSubmit={submit}>
      <div class="choices" role="radiogroup" aria-label="Kind">
        {KINDS.map(({ id, name }) => (
          <label key={id}>
            <input type="radio" name="kind" checked={id === options.kind} onChange={() => change({ kind: id })} />
            {name}
          </label>
        ))}
      </div>
      <SizeFields size={options} onChange={change} />
      <Checkbox
        label="Rooms with thin walls"
        checked={options.layout === 'rooms'}
        onChange={(isRooms) => change({ layout: isRooms ? 'rooms' : 'cells' })}
      />
      {options.kind !== EMPTY && (
        <div class="fields">
          <div class="seed">
            <NumberField label="Seed" min={0} value={options.seed} onChange={(seed) => change({ seed })} />
            <Button
              label="Shuffle"
              hint="Another seed"
              icon={Dices}
              look="icon"
              onClick={() => change({ seed: Math.floor(Math.random() * 1e5) })}
            />
          </div>
          {SHARES.filter(([key]) => settings.includes(key)).map(([key, label]) => (
            <NumberField
              key={key}
              label={label}
              min={0}
              max={100}
              value={Math.round(100 * options[key])}
              onChange={(percent) => change({ [key]: percent / 100 })}
            />
          ))}
          {settings.includes('solvable') && (
            <Checkbox label="Solvable only" checked={options.solvable} onChange={(solvable) => change({ solvable })} />
          )}
        </div>
      )}
      <Preview options={options} creation={creation} />
      <div class="actions">
        <Button label="Generate" look="primary" submits />
      </div>
    </Dialog>
  );
}

function Preview({ options, creation }: { options: GenerateOptions; creation: Creation }): JSX.Element {
  const [shown, setShown] = useState<{ image?: string; text: string }>({ text: '' });
  useEffect(() => {
    const controller = new AbortController();
    const preview = async (): Promise<typeof shown> => {
      if (Object.values(options).some(Number.isNaN)) return { text: 'Fill in every field.' };
      const count = checkSize(check(options));
      if (count > MAX_PREVIEW_CELLS) return { text: `${plural(count, 'cell')}: too many for a preview.` };
      const maze = await creation.build(options, controller.signal);
      return { image: levelsImageOf(maze, 476, 170, palette.peek()), text: `Preview of ${formatSize(maze)}` };
    };
    preview().then(setShown, (error: unknown) => !controller.signal.aborted && setShown({ text: messageOf(error) }));
    return () => controller.abort();
  }, [options]);
  return (
    <div class="preview">
      {shown.image ? <img src={shown.image} alt={shown.text} /> : <p class="hint">{shown.text}</p>}
    </div>
  );
}
