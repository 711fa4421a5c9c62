import {
  CircleHelp,
  Download,
  FilePlus2,
  FolderOpen,
  GraduationCap,
  Link,
  Redo2,
  Shapes,
  SquarePen,
  Undo2,
} from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { addLevel, clear, invert, removeLevel } from '../edit/changes.ts';
import { setCeilings } from '../edit/edge-changes.ts';
import { MAX_NAME_LENGTH, type Activity } from '../formats/saved/codec.ts';
import { EXAMPLES } from '../generate/examples.ts';
import { hasCeilings } from '../maze/edges.ts';
import type { Maze } from '../maze/maze.ts';
import { formatSize } from '../maze/words.ts';
import { editMaze, rename, setActivity } from '../state/actions.ts';
import { Button } from './components/button.tsx';
import type { DialogName } from './components/dialog.tsx';
import { Menu } from './components/menu.tsx';
import type { AppPage } from './page.ts';
import { share } from './share.ts';

type Props = Pick<AppPage, 'store' | 'playback' | 'tools' | 'creation' | 'opening' | 'notices' | 'dialog'>;

export function Header({ store, playback, tools, creation, opening, notices, dialog }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [maze, name, { level }] = [store.current.maze.value, store.current.name.value, store.current.view.value];
  const isBuilding = useMemo(() => hasCeilings(maze), [maze.edges]);
  const show = (which: DialogName) => () => (dialog.value = which);
  const begin = (activity: Activity) => () => {
    // What is said of an example may hold its answer.
    notices.dismiss();
    store.dispatch(setActivity(activity));
  };
  const apply = (change: (from: Maze) => Maze, nextLevel?: number) => () =>
    notices.attempt(() => store.dispatch(editMaze(change, nextLevel)));

  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" width={26} height={26} />
        <span>Mazestack</span>
      </h1>
      <div class="title">
        <input
          aria-label="Maze name"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          spellcheck={false}
          onInput={({ currentTarget }) => store.dispatch(rename(currentTarget.value))}
          onBlur={() => name.trim() === '' && store.dispatch(rename('Untitled maze'))}
        />
        <span title="Levels × rows × columns">{formatSize(maze)}</span>
      </div>
      <div class="history">
        <Button
          label="Undo"
          hint="Undo (Ctrl+Z)"
          icon={Undo2}
          look="icon"
          disabled={!tools.canUndo.value}
          onClick={tools.undo}
        />
        <Button
          label="Redo"
          hint="Redo (Ctrl+Shift+Z)"
          icon={Redo2}
          look="icon"
          disabled={!tools.canRedo.value}
          onClick={tools.redo}
        />
      </div>
      <Menu label="Learn" icon={GraduationCap} look="plain">
        <p class="caption">Do it yourself</p>
        <Button label="Predict the search" onClick={begin({ kind: 'predict', ask: 'taken' })} />
        <Button label="Walk the maze" onClick={begin({ kind: 'walk', isFirstPerson: false })} />
        <Button label="Walk in first person" onClick={begin({ kind: 'walk', isFirstPerson: true })} />
        <p class="caption">For a class</p>
        <Button label="Present" onClick={begin({ kind: 'present', isFlat: true })} />
        <Button label="Print this maze…" onClick={show('print')} />
        <Button label="Make a set of mazes…" onClick={show('set')} />
      </Menu>
      <nav aria-label="Maze">
        <Menu label="Examples" icon={Shapes} look="plain">
          {EXAMPLES.map((example, i) => (
            <Fragment key={example.name}>
              {example.group !== EXAMPLES[i - 1]?.group && <p class="caption">{example.group}</p>}
              <Button label={example.name} hint={example.about} onClick={() => creation.openExample(example)} />
            </Fragment>
          ))}
        </Menu>
        <Button label="New" icon={FilePlus2} onClick={show('new')} />
        <Menu label="Edit" icon={SquarePen} look="plain">
          <Button label="Resize…" onClick={show('resize')} />
          <Button label={`Add a level above ${level}`} onClick={apply((from) => addLevel(from, level), level + 1)} />
          <Button
            label={`Remove level ${level}`}
            disabled={maze.levels === 1}
            onClick={apply((from) => removeLevel(from, level))}
          />
          <Button
            label={isBuilding ? 'Join the levels everywhere' : 'Join the levels only at stairs'}
            disabled={maze.levels === 1}
            onClick={apply((from) => setCeilings(from, !isBuilding))}
          />
          <hr />
          <Button label="Swap walls and open" onClick={apply(invert)} />
          <Button label="Clear" onClick={apply(clear)} />
        </Menu>
        <Menu label="Open" icon={FolderOpen} look="plain">
          <Button label="A file…" onClick={() => picker.current!.click()} />
          <Button label="Pasted text…" onClick={show('paste')} />
          {opening.readDifferently.value && (
            <Button label="This file, read differently…" onClick={opening.readDifferently.value} />
          )}
          <Button label="My mazes…" onClick={show('mazes')} />
          <p>Or drop a file, or paste, anywhere on the page.</p>
        </Menu>
        <Button label="Export" icon={Download} onClick={show('export')} />
        <Button
          label="Share"
          hint="Copy a link to this maze, as it is now"
          icon={Link}
          look="primary"
          onClick={() => void share({ store, playback, notices, dialog })}
        />
      </nav>
      <Button label="Help" hint="Help and shortcuts (?)" icon={CircleHelp} look="icon" onClick={show('help')} />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const files = [...currentTarget.files!];
          // Emptied, so that choosing the same file again counts as a change.
          currentTarget.value = '';
          if (files.length > 0) void opening.openFiles(files);
        }}
      />
    </header>
  );
}
