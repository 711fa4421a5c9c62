import type { Signal } from '@preact/signals';
import { CircleHelp, Download, FilePlus2, FolderOpen, Link, Redo2, Shapes, SquarePen, Undo2 } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { addLevel, clear, invert, removeLevel } from '../edit/changes.ts';
import { MOST_NAME_LENGTH } from '../formats/saved.ts';
import { EXAMPLES } from '../generate/examples.ts';
import { GENERATORS } from '../generate/generate.ts';
import type { Maze } from '../maze/maze.ts';
import { formatSize } from '../maze/words.ts';
import type { Creation } from '../state/creation.ts';
import type { Display } from '../state/display.ts';
import type { Editor } from '../state/editor.ts';
import type { Notices } from '../state/notices.ts';
import type { Opening } from '../state/opening.ts';
import type { Tools } from '../state/tools.ts';
import { Button } from './parts/button.tsx';
import type { DialogName } from './parts/dialog.tsx';
import { Menu } from './parts/menu.tsx';

interface Props {
  readonly editor: Editor;
  readonly display: Display;
  readonly tools: Tools;
  readonly creation: Creation;
  readonly opening: Opening;
  readonly notices: Notices;
  readonly dialog: Signal<DialogName | null>;
  readonly onShare: () => void;
}

export function Header({ editor, display, tools, creation, opening, notices, dialog, onShare }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const maze = editor.settled.value;
  const { name } = editor.label.value;
  const { level } = display.view.value;
  const show = (which: DialogName) => () => (dialog.value = which);
  const apply =
    (change: (from: Maze) => Maze, nextLevel = level) =>
    () =>
      notices.attempt(() => {
        editor.change(change(maze));
        display.setView({ level: nextLevel });
      });

  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" width={26} height={26} />
        <span>Mazestack</span>
      </h1>
      <div class="title">
        <input
          aria-label="Maze name"
          maxLength={MOST_NAME_LENGTH}
          value={name}
          spellcheck={false}
          onInput={({ currentTarget }) => editor.rename(currentTarget.value)}
          onBlur={() => name.trim() === '' && editor.rename('Untitled maze')}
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
          disabled={!editor.canRedo.value}
          onClick={editor.redo}
        />
      </div>
      <nav aria-label="Maze">
        <Menu label="Examples" icon={Shapes} look="plain">
          {EXAMPLES.map((example, i) => (
            <Fragment key={example.name}>
              {example.group !== EXAMPLES[i - 1]?.group && <p class="caption">{example.group}</p>}
              <Button label={example.name} hint={example.about} onClick={() => creation.openExample(example)} />
            </Fragment>
          ))}
        </Menu>
        <Menu label="New" icon={FilePlus2} look="plain">
          <p class="caption">{formatSize(creation.options.value)}</p>
          {GENERATORS.map(({ id, name: kind }) => (
            <Button key={id} label={kind} onClick={() => creation.generateAnother({ kind: id })} />
          ))}
          <Button label="Empty grid" onClick={creation.openEmpty} />
          <hr />
          <Button label="Size, seed and more…" onClick={() => (display.tab.value = 'settings')} />
        </Menu>
        <Menu label="Edit" icon={SquarePen} look="plain">
          <Button label="Resize…" onClick={show('resize')} />
          <Button label={`Add a level above ${level}`} onClick={apply((from) => addLevel(from, level), level + 1)} />
          <Button
            label={`Remove level ${level}`}
            disabled={maze.levels === 1}
            onClick={apply((from) => removeLevel(from, level))}
          />
          <hr />
          <Button label="Swap walls and open" onClick={apply(invert)} />
          <Button label="Clear" onClick={apply(clear)} />
        </Menu>
        <Menu label="Open" icon={FolderOpen} look="plain">
          <Button label="A file…" onClick={() => picker.current!.click()} />
          <Button label="Pasted text…" onClick={show('paste')} />
          <Button label="My mazes…" onClick={show('library')} />
          <p>Or drop a file, or paste, anywhere on the page.</p>
        </Menu>
        <Button label="Export" icon={Download} onClick={show('export')} />
        <Button
          label="Share"
          hint="Copy a link to this maze, as it is now"
          icon={Link}
          look="primary"
          onClick={onShare}
        />
      </nav>
      <Button
        label="Help"
        hint="Help and shortcuts (?)"
        icon={CircleHelp}
        look="icon"
        className="help"
        onClick={show('help')}
      />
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
