import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { interpret, nameSymbol } from '../../formats/interpret.ts';
import type { Role, Sheet, SheetSymbol } from '../../formats/sheet.ts';
import { isCostDigit } from '../../formats/symbols.ts';
import { formatSize, plural } from '../../maze/words.ts';
import type { Question } from '../../state/opening.ts';
import { memo } from '../browser.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Select } from '../parts/select.tsx';
import { thumbnailOf } from '../plan/thumbnail.ts';

const ROLES = [
  ['wall', 'Wall'],
  ['open', 'Open'],
  ['start', 'Start'],
  ['end', 'End'],
  ['cost', 'That cost'],
] as const;

/** The two commonest symbols are the ones that may be wall and ground. */
function rivalsOf({ symbols }: Sheet): SheetSymbol[] {
  const terrain = symbols.filter(({ role }) => role !== 'start' && role !== 'end');
  const zeroAndOne = terrain.filter(({ text }) => text === '0' || text === '1');
  const rivals = zeroAndOne.length === 2 ? zeroAndOne : terrain.toSorted((a, b) => b.count - a.count).slice(0, 2);
  return rivals.toSorted((a, b) => a.text.localeCompare(b.text));
}

/** What the file says, with lone strangers offered as the ends that it lacks. Nothing is made a wall. */
function suggestRoles(sheet: Sheet): Role[] {
  const rivals = rivalsOf(sheet);
  const lone = sheet.symbols
    .filter((symbol) => !symbol.role && symbol.count === 1 && !rivals.includes(symbol))
    .sort((a, b) => a.text.localeCompare(b.text));
  const lacking = (['start', 'end'] as const).filter((end) => !sheet.symbols.some(({ role }) => role === end));
  return sheet.symbols.map(
    (symbol) => symbol.role ?? (lone.length <= lacking.length ? lacking[lone.indexOf(symbol)] : null) ?? 'open',
  );
}

function previewOf(sheet: Sheet, roles: readonly Role[]): string | null {
  try {
    return thumbnailOf(interpret(sheet, { roles }).maze, 400);
  } catch {
    return null;
  }
}

export function RolesDialog({
  question: { sheet, answer },
  onClose,
}: {
  question: Question;
  onClose: () => void;
}): JSX.Element {
  const { symbols } = sheet;
  const rivals = rivalsOf(sheet);
  // A choice is remembered for the pair of symbols that it was about.
  const remembered = memo('localStorage', `wall.${rivals.map(({ text }) => text).join()}`);
  const withWall = (from: readonly Role[], wall: SheetSymbol): Role[] =>
    from.map((role, code) =>
      symbols[code] === wall ? 'wall' : rivals.includes(symbols[code]) && role === 'wall' ? 'open' : role,
    );
  const lastWall = symbols.some(({ role }) => role === 'wall')
    ? undefined
    : rivals.find(({ text }) => text === remembered.get());
  const [roles, setRoles] = useState(() => (lastWall ? withWall(suggestRoles(sheet), lastWall) : suggestRoles(sheet)));
  const [isTouched, setTouched] = useState(false);
  const choose = (next: Role[]): void => {
    setRoles(next);
    setTouched(true);
  };
  const readings = useMemo(
    () =>
      rivals
        .map((wall) => ({ wall, roles: withWall(roles, wall) }))
        .map((reading) => ({ ...reading, image: previewOf(sheet, reading.roles) })),
    [roles],
  );
  const chosen = readings.find((reading) => String(reading.roles) === String(roles));

  const submit = (): void => {
    answer(roles);
    if (chosen) remembered.set(chosen.wall.text);
  };
  return (
    <Dialog title="Which is the wall?" onClose={onClose} onSubmit={submit}>
      <p>
        This is {sheet.format}, {formatSize(sheet)}. Pick the picture that looks like your maze: walls are grey.
      </p>
      <div class="readings" role="radiogroup" aria-label="Readings">
        {readings.map((reading) => (
          <label key={reading.wall.text}>
            {reading.image ? <img src={reading.image} alt="" /> : <span class="hint">This reading makes no maze.</span>}
            <span>
              <input
                type="radio"
                name="wall"
                checked={reading === chosen}
                autofocus={reading === chosen}
                onChange={() => choose(reading.roles)}
              />
              {nameSymbol(reading.wall.text).replaceAll('"', '')} is the wall
            </span>
          </label>
        ))}
      </div>
      <div class="roles">
        {symbols.map(({ text, count }, code) => (
          <Select
            key={text}
            label={`${nameSymbol(text)} (${plural(count, 'cell')})`}
            value={roles[code]}
            choices={ROLES.filter(([role]) => role !== 'cost' || isCostDigit(text))}
            onChange={(role) => choose(roles.with(code, role))}
          />
        ))}
      </div>
      <div class="actions">
        {symbols.filter(({ text }) => isCostDigit(text)).length > 1 && (
          <Button
            label="Digits are costs"
            look="outlined"
            onClick={() => choose(roles.map((role, code) => (isCostDigit(symbols[code].text) ? 'cost' : role)))}
          />
        )}
        <Button label="Open maze" look="primary" submits disabled={!isTouched && !roles.includes('wall')} />
      </div>
    </Dialog>
  );
}
