import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CANNOT_REOPEN, lossesOf, refusalOf, WRITERS } from '../../formats/write.ts';
import { printout } from '../../formats/writers/worksheet.ts';
import type { AppState } from '../../state/app-state.ts';
import { toShared } from '../../state/document.ts';
import type { MazeScene } from '../../view/scene/scene.ts';
import { copyText, download, printPages } from '../browser.ts';
import { Button } from '../components/button.tsx';
import { Checkbox } from '../components/checkbox.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Select } from '../components/select.tsx';

interface Props extends Pick<AppState, 'store' | 'searches' | 'playback' | 'notices' | 'jobs' | 'runTask'> {
  readonly scene: MazeScene | null | undefined;
  readonly firstExtension?: string;
  readonly onClose: () => void;
}

const PICTURE = 'png';

export function ExportDialog({
  store,
  searches,
  playback,
  notices,
  jobs,
  scene,
  runTask,
  firstExtension = WRITERS[0].extension,
  onClose,
}: Props): JSX.Element {
  const [saved] = useState(() => toShared(store.document.peek(), playback.step.peek()));
  const [extension, setExtension] = useState(firstExtension);
  const [wall, setWall] = useState<0 | 1>(0);
  const [withAnswer, setWithAnswer] = useState(false);
  const writer = WRITERS.find((known) => known.extension === extension);
  const isPrintout = writer === printout;
  const refusal = writer && refusalOf(writer, saved.maze);
  const losses = useMemo(() => (writer ? lossesOf(writer, saved) : [CANNOT_REOPEN]), [writer]);
  const formats = [...WRITERS, ...(scene ? [{ extension: PICTURE, name: 'Picture of the view' }] : [])];

  const deliver = (to: (content: Promise<Blob>) => Promise<void>): void => {
    const runs = searches.runs.peek();
    const captions = runs.length > 1 ? runs.map(({ trace, result }) => [trace.name, result?.headline ?? '']) : [];
    const picture = (): Promise<Blob> =>
      new Promise((resolve) => scene!.capture(captions).toBlob((blob) => resolve(blob!)));
    void jobs.run('Writing…', (abort) =>
      to(writer ? runTask('write', [extension, saved, { wall, withAnswer }], abort) : picture()),
    );
    onClose();
  };
  const copy = async (content: Promise<Blob>): Promise<void> => {
    await copyText(content.then((blob) => blob.text()));
    notices.tell(`Copied the maze as ${writer!.name}.`);
  };
  const save = async (content: Promise<Blob>): Promise<void> => download(await content, saved.name, extension);
  const print = async (content: Promise<Blob>): Promise<void> => printPages(await (await content).text());

  return (
    <Dialog title="Export" onClose={onClose} onSubmit={() => deliver(isPrintout ? print : save)}>
      <div class="choices" role="radiogroup" aria-label="Format">
        {formats.map((format) => (
          <label key={format.extension}>
            <input
              type="radio"
              name="format"
              checked={format.extension === extension}
              onChange={() => setExtension(format.extension)}
            />
            {format.name} <small>.{format.extension}</small>
          </label>
        ))}
      </div>
      {writer?.uses.includes('wall') && (
        <Select<0 | 1>
          label="Write a wall as"
          value={wall}
          choices={[
            [0, '0, and open as 1'],
            [1, '1, and open as 0'],
          ]}
          onChange={setWall}
        />
      )}
      {writer?.uses.includes('answer') && (
        <Checkbox
          label={isPrintout ? 'Add a key, on pages of its own' : 'Draw the answer'}
          checked={withAnswer}
          onChange={setWithAnswer}
        />
      )}
      <p class={refusal ? 'problem' : 'hint'} aria-live="polite">
        {refusal ?? losses.join(' ')}
      </p>
      <div class="actions">
        {isPrintout && <Button label="Download" look="outlined" disabled={!!refusal} onClick={() => deliver(save)} />}
        {writer && !writer.isBinary && !isPrintout && (
          <Button label="Copy as text" look="outlined" disabled={!!refusal} onClick={() => deliver(copy)} />
        )}
        <Button label={isPrintout ? 'Print' : 'Download'} look="primary" submits disabled={!!refusal} />
      </div>
    </Dialog>
  );
}
