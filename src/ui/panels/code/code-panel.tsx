import { useComputed } from '@preact/signals';
import { Copy, FlaskConical, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { isLogFor } from '../../../formats/answers/log.ts';
import {
  isOnlyForCli,
  LANGUAGE_NAMES,
  PAGE_LANGUAGES,
  refusalInPage,
  solverLanguageOf,
} from '../../../formats/languages.ts';
import type { Program } from '../../../formats/saved/codec.ts';
import { STARTERS } from '../../../program/starters.ts';
import { replaceProgram, writeProgram } from '../../../state/actions.ts';
import type { AppState } from '../../../state/app-state.ts';
import type { SolverReport } from '../../../state/solver.ts';
import { copyText } from '../../browser.ts';
import { Button } from '../../components/button.tsx';
import { Select } from '../../components/select.tsx';
import { VerdictLine } from '../../components/verdict-line.tsx';
import { ConventionLine } from './convention-line.tsx';
import { Editor } from './editor.tsx';
import './code.css';

type Props = Pick<AppState, 'store' | 'solver' | 'searches' | 'playback' | 'notices'>;

const LANGUAGES = [
  ...PAGE_LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]] as const),
  ['log', 'A printed log'],
] as const;
const MAX_LINES_SHOWN = 300;

export function CodePanel({ store, solver, searches, playback, notices }: Props): JSX.Element {
  const program = solver.program.value ?? { language: 'python', source: STARTERS.python };
  const { language, source, hints = {} } = program;
  const [progress, report] = [solver.progress.value, solver.report.value];
  const isUntouched = source.trim() === '' || source === STARTERS[language];
  const isLog = language === 'log';
  const replayed = useComputed(
    () => solver.step.value && [solver.step.value.line, Number(solver.step.value.isBad)].join(),
  ).value;
  const [litLine, isBad] = replayed?.split(',').map(Number) ?? [report?.line ?? 0, 1];
  const write = (changes: Partial<Program>): void => store.dispatch(writeProgram({ ...program, ...changes }));
  const choose = (next: Program['language']): void =>
    write(isUntouched ? { language: next, source: STARTERS[next], hints: undefined } : { language: next });
  // Pasted into the example, a solver would stand beside ours, and ours might be the one that is tested.
  const takeWhole = (text: string, replacesAll: boolean): boolean => {
    const found =
      (isUntouched || replacesAll) && (solverLanguageOf(text) ?? (isLogFor(text, store.document.peek().maze) && 'log'));
    if (!found) return false;
    if (isOnlyForCli(found)) notices.warn(refusalInPage(found));
    else store.dispatch(replaceProgram({ language: found, source: text }));
    return true;
  };

  return (
    <>
      <div class="row">
        <Select label="Language" hidesLabel value={language} choices={LANGUAGES} onChange={choose} />
        <Button
          label={isLog ? 'Replay' : 'Run'}
          hint="Play your search on this maze (Ctrl+Enter)"
          icon={Play}
          look={isLog ? 'primary' : 'outlined'}
          onClick={() => void solver.run(program)}
        />
        {!isLog && (
          <Button
            label="Test"
            hint="Try it on 1,000 mazes, and show the smallest on which it fails"
            icon={FlaskConical}
            look="primary"
            onClick={() => void solver.test(program)}
          />
        )}
      </div>
      <Editor
        program={program}
        litLine={report?.program.source === source ? litLine : 0}
        isLineBad={Boolean(isBad)}
        onType={(typed) => write({ source: typed })}
        onPaste={takeWhole}
        onRun={() => void solver.run(program)}
      />
      <section class="findings" aria-label="Findings" aria-live="polite">
        {progress && (
          <div class="row">
            <span aria-hidden="true">{progress.doing}</span>
            <progress aria-label="Progress" {...(progress.share !== undefined && { value: progress.share })} />
            <Button label="Cancel" look="outlined" onClick={solver.cancel} />
          </div>
        )}
        {!progress && !report && !isLog && (
          <p class="hint">
            Paste your own solver over this one, as it is. It runs in your browser, cut off from the page and the
            network.
          </p>
        )}
        {report && <Findings report={report} notices={notices} isStale={report.program.source !== source} />}
        {report && <ConventionLine report={report} hints={hints} onChange={(next) => write({ hints: next })} />}
      </section>
      {searches.replay.value && <StepSentence solver={solver} playback={playback} />}
    </>
  );
}

function Findings({
  report,
  notices,
  isStale,
}: { report: SolverReport; isStale: boolean } & Pick<Props, 'notices'>): JSX.Element {
  const { isRight, text, line, literal, printed = [] } = report;
  const copy = async (): Promise<void> => {
    await copyText(literal!);
    notices.tell('Copied the failing maze, as your program takes it.');
  };
  return (
    <>
      <VerdictLine isRight={isRight}>
        {text} {line && !new RegExp(`line ${line}\\b`, 'i').test(text) ? `See line ${line}.` : ''}{' '}
        {isStale && <small>The program has changed since.</small>}
      </VerdictLine>
      {literal && (
        <div class="literal">
          <pre>{literal}</pre>
          <Button label="Copy as code" icon={Copy} look="icon" onClick={() => notices.attempt(copy)} />
        </div>
      )}
      {printed.length > 0 && (
        <ol class="printed" aria-label="What it printed" tabIndex={0}>
          {printed.length > MAX_LINES_SHOWN && <li>…</li>}
          {printed.slice(-MAX_LINES_SHOWN).map(([from, output], place) => (
            <li key={place}>
              <small>line {from}</small> {output.slice(0, 2000).trimEnd()}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

/** What the findings already say is not said twice. */
function StepSentence({ solver, playback }: Pick<Props, 'solver' | 'playback'>): JSX.Element {
  const step = solver.step.value;
  return (
    <p class="step-sentence" aria-live={playback.isPlaying.value ? 'off' : 'polite'}>
      {step?.isBad ? 'It goes wrong at this step. Use ← and → to see how it got here.' : step?.sentence}
    </p>
  );
}
