import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { describeOffer, type Offer, offersOf, readOffer, sizeOfFound } from '../../formats/offers.ts';
import type { Candidate } from '../../formats/reader.ts';
import { rolesOf } from '../../formats/roles.ts';
import type { Sheet } from '../../formats/sheet.ts';
import { messageOf } from '../../maze/error.ts';
import { formatSize } from '../../maze/words.ts';
import type { HowToRead } from '../../state/document.ts';
import type { Question } from '../../state/file-reading.ts';
import { levelsImageOf } from '../../view/plan/thumbnail.ts';
import { palette } from '../browser.ts';
import { Button } from '../components/button.tsx';
import { Checkbox } from '../components/checkbox.tsx';
import { Dialog } from '../components/dialog.tsx';
import { PictureChoices } from './reading/picture-choices.tsx';
import { PictureSource } from './reading/picture-source.tsx';
import { beyondFile, lacksWall, rememberWall, suggestRoles, SymbolRoles } from './reading/symbol-roles.tsx';
import { TextSource } from './reading/text-source.tsx';

/** The readings of a file as pictures, beside its source, with everything that can be said about it. */
export function ReadingDialog({ question, onClose }: { question: Question; onClose: () => void }): JSX.Element {
  const { file, place, reread, answer } = question;
  const [candidates, setCandidates] = useState(question.candidates);
  const [how, setHow] = useState(question.how);
  const [trouble, setTrouble] = useState('');
  const change = (changes: Partial<HowToRead>): void => setHow((now) => ({ ...now, ...changes }));

  const options = JSON.stringify([how.lines, how.threshold, how.pitch]);
  const [shownOptions, setShownOptions] = useState(options);
  useEffect(() => {
    if (options === shownOptions) return undefined;
    const controller = new AbortController();
    const settle = (found: readonly Candidate[], text: string): void => {
      if (controller.signal.aborted) return;
      setCandidates(found);
      setTrouble(text);
      setShownOptions(options);
      change({ reading: 0 });
    };
    reread(how, controller.signal).then(
      (found) => settle(found, ''),
      (error: unknown) => settle([], messageOf(error)),
    );
    return () => controller.abort();
  }, [options]);

  const { all, fault, isClose } = useMemo(() => offersOf(candidates, how), [candidates, how.roles]);
  const offer = all.at(Math.min(how.reading ?? 0, all.length - 1));
  const sheetOf = (each: Offer): Sheet => (each.value[place] ?? each.value[0]) as Sheet;
  const sheet = offer && sheetOf(offer);
  const [asksWall] = useState(() => sheet !== undefined && lacksWall(sheet, {}) && rolesOf(sheet, {}).includes(null));
  const meaningsFor = (each: Offer, roles = how.roles): HowToRead => ({
    ...how,
    roles: suggestRoles(sheetOf(each), roles),
  });
  const pictureOf = (each: Offer, roles?: HowToRead['roles']): string | null => {
    try {
      const { maze } = readOffer(each, each.value.indexOf(sheetOf(each)), meaningsFor(each, roles));
      return levelsImageOf(maze, 200, 200, palette.peek());
    } catch {
      return null;
    }
  };

  const roles = offer && meaningsFor(offer).roles!;
  const isWallSettled =
    sheet !== undefined &&
    (how.roles !== undefined || !lacksWall(sheet, { roles }) || sheet.symbols.length === 1 || !asksWall);
  // The wall comes first, and then only a true doubt, unless the others were asked for.
  const showsReadings =
    isWallSettled && (!asksWall || (all.length > 1 && (isClose || how.reading !== undefined || fault !== null)));
  const pictures = useMemo(
    () => (showsReadings ? all.map((each) => pictureOf(each)) : []),
    [all, how.layout, showsReadings],
  );
  const [fit] = useState(sheet?.fit);

  const submit = async (): Promise<void> => {
    await answer(candidates, { ...how, roles: beyondFile(sheet!, roles!), reading: all.indexOf(offer!) });
    rememberWall(sheet!, roles!);
  };
  return (
    <Dialog title={asksWall ? 'Which is the wall?' : 'How is it meant?'} isWide onClose={onClose} onSubmit={submit}>
      <div class="reading">
        <div>
          <p>
            {sheet &&
              `This is ${sheet.format}, ${formatSize(sizeOfFound(sheet, how.layout))}. Pick the picture that looks like your maze: walls are grey.`}
          </p>
          {(trouble || fault) && <p class="problem">{trouble || fault}</p>}
          {offer && (
            <SymbolRoles
              sheet={sheet!}
              roles={roles!}
              asksWall={asksWall}
              pictureOf={(each) => pictureOf(offer, each)}
              onChange={(next) => change({ roles: { ...how.roles, ...next } })}
            >
              {pictures.length > 0 && (
                <PictureChoices
                  label="Readings"
                  choices={all.map((each, i) => ({
                    text: describeOffer(each, how.layout),
                    picture: pictures[i],
                    isChosen: each === offer,
                    choose: () => change({ reading: i }),
                  }))}
                />
              )}
            </SymbolRoles>
          )}
          {sheet?.hasThinWalls && (
            <Checkbox
              label="Count the walls as cells too"
              checked={how.layout === 'cells'}
              onChange={(isOn) => change({ layout: isOn ? 'cells' : undefined })}
            />
          )}
        </div>
        {fit ? (
          <PictureSource fit={sheet?.fit ?? fit} how={how} onChange={change} />
        ) : (
          <TextSource
            bytes={file.bytes}
            used={how.lines ?? sheet?.lines}
            isPicked={how.lines !== undefined}
            onPick={(lines) => change({ lines })}
          />
        )}
      </div>
      <div class="actions">
        <Button label="Open maze" look="primary" submits disabled={!isWallSettled || options !== shownOptions} />
      </div>
    </Dialog>
  );
}
