import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Meanings, nameSymbol, rolesOf } from '../../../formats/roles.ts';
import type { Role, Sheet } from '../../../formats/sheet.ts';
import { isCostDigit } from '../../../formats/symbols.ts';
import { plural } from '../../../maze/words.ts';
import { type StoredSetting, storedSetting } from '../../../storage/settings.ts';
import { Button } from '../../components/button.tsx';
import { Select } from '../../components/select.tsx';
import { PictureChoices } from './picture-choices.tsx';

type Roles = Readonly<Record<string, Role>>;

const ROLES = [
  ['wall', 'Wall'],
  ['open', 'Open'],
  ['start', 'Start'],
  ['end', 'End'],
  ['stairs', 'Stairs'],
  ['cost', 'That cost'],
] as const;

/** The two commonest symbols are the ones that may be wall and ground. */
function rivalsOf({ symbols }: Sheet): string[] {
  const terrain = symbols.filter(({ role }) => role !== 'start' && role !== 'end');
  const zeroAndOne = terrain.filter(({ text }) => text === '0' || text === '1');
  const rivals = zeroAndOne.length === 2 ? zeroAndOne : terrain.toSorted((a, b) => b.count - a.count).slice(0, 2);
  return rivals.map(({ text }) => text).sort((a, b) => a.localeCompare(b));
}

/** A choice is remembered for the pair of symbols that it was about. */
function lastWallOf(sheet: Sheet): StoredSetting {
  return storedSetting('localStorage', `wall.${rivalsOf(sheet).join()}`);
}

export function rememberWall(sheet: Sheet, roles: Roles): void {
  const walls = rivalsOf(sheet).filter((text) => roles[text] === 'wall');
  if (walls.length === 1) lastWallOf(sheet).set(walls[0]);
}

export function lacksWall(sheet: Sheet, meanings: Meanings): boolean {
  return !rolesOf(sheet, meanings).includes('wall');
}

/** What was chosen, or the file says, or was chosen last time. The rest is open or, if lone, an end. */
export function suggestRoles(sheet: Sheet, chosen?: Roles): Roles {
  const rivals = rivalsOf(sheet);
  const last = !chosen && lacksWall(sheet, {}) ? lastWallOf(sheet).get() : null;
  const stated = chosen ?? (last !== null && rivals.includes(last) ? { [last]: 'wall' as const } : {});
  const roles = rolesOf(sheet, { roles: stated });
  return Object.fromEntries(sheet.symbols.map(({ text }, code) => [text, roles[code] ?? 'open']));
}

/** Without what the file says by itself, which another reading of it may say differently. */
export function beyondFile({ symbols }: Sheet, roles: Roles): Roles {
  return Object.fromEntries(symbols.flatMap(({ text, role }) => (roles[text] === role ? [] : [[text, roles[text]]])));
}

interface Props {
  readonly sheet: Sheet;
  readonly roles: Roles;
  /** Shows the maze with each of the two likely walls. */
  readonly asksWall: boolean;
  readonly pictureOf: (roles: Roles) => string | null;
  readonly onChange: (changes: Roles) => void;
  /** Stands between the pictures and the list of symbols. */
  readonly children: ComponentChildren;
}

export function SymbolRoles({ sheet, roles, asksWall, pictureOf, onChange, children }: Props): JSX.Element {
  const { symbols, levels } = sheet;
  const rivals = asksWall ? rivalsOf(sheet) : [];
  const withWall = (wall: string): Roles =>
    Object.fromEntries(rivals.map((text) => [text, text === wall ? 'wall' : 'open']));
  const pictures = useMemo(() => rivals.map((wall) => pictureOf(withWall(wall))), [sheet]);
  const digits = symbols.map(({ text }) => text).filter(isCostDigit);
  return (
    <>
      {asksWall && (
        <PictureChoices
          label="Wall"
          choices={rivals.map((wall, i) => ({
            text: `${nameSymbol(wall).replaceAll('"', '')} is the wall`,
            picture: pictures[i],
            isChosen: rivals.every((text) => (roles[text] === 'wall') === (text === wall)),
            choose: () => onChange(withWall(wall)),
          }))}
        />
      )}
      {children}
      <div class="roles">
        {symbols.map(({ text, count }) => (
          <Select
            key={text}
            label={`${nameSymbol(text)} (${plural(count, 'cell')})`}
            value={roles[text]}
            choices={ROLES.filter(
              ([role]) => (role !== 'cost' || isCostDigit(text)) && (role !== 'stairs' || levels > 1),
            )}
            onChange={(role) => onChange({ ...beyondFile(sheet, roles), [text]: role })}
          />
        ))}
      </div>
      {digits.length > 1 && (
        <Button
          label="Digits are costs"
          look="outlined"
          onClick={() =>
            onChange({ ...beyondFile(sheet, roles), ...Object.fromEntries(digits.map((text) => [text, 'cost'])) })
          }
        />
      )}
    </>
  );
}
