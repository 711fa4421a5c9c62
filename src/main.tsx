import { computed, signal } from '@preact/signals';
import { render } from 'preact';
import { WELCOME } from './generate/examples.ts';
import { createAnalysis } from './state/analysis.ts';
import { createAnswer } from './state/answer.ts';
import { createCreation } from './state/creation.ts';
import { createDisplay } from './state/display.ts';
import { createEditor, newId } from './state/editor.ts';
import { countFrontier, followSearch } from './state/levels.ts';
import { createNotices } from './state/notices.ts';
import { createOpening } from './state/opening.ts';
import { createPlayback } from './state/playback.ts';
import { createScenarios } from './state/scenarios.ts';
import { createSearches } from './state/searches.ts';
import { createSession } from './state/session.ts';
import { createTools } from './state/tools.ts';
import { watchMedia } from './ui/browser.ts';
import { runClock } from './ui/clock.ts';
import { HelpDialog } from './ui/dialogs/help-dialog.tsx';
import { PasteDialog } from './ui/dialogs/paste-dialog.tsx';
import { ResizeDialog } from './ui/dialogs/resize-dialog.tsx';
import { ShareDialog } from './ui/dialogs/share-dialog.tsx';
import { acceptDropAndPaste } from './ui/drop-and-paste.ts';
import { openFirstMaze } from './ui/first-maze.ts';
import { Header } from './ui/header.tsx';
import { editingShortcuts, listenToKeys, viewingShortcuts } from './ui/keyboard.ts';
import {
  ComparePanel,
  ExportDialog,
  LibraryDialog,
  PathPanel,
  RolesDialog,
  SettingsPanel,
  StepsPanel,
} from './ui/lazy-parts.ts';
import { PlanPanel } from './ui/panels/plan-panel.tsx';
import { SidePanel } from './ui/panels/side-panel.tsx';
import type { DialogName } from './ui/parts/dialog.tsx';
import { createPicture } from './ui/picture.ts';
import { Result, ResultAction } from './ui/result.tsx';
import { createCamera } from './ui/stage/camera.ts';
import { MazePicker, Readout, ViewportCaptions } from './ui/stage/captions.tsx';
import { Inspector } from './ui/stage/inspector.tsx';
import { Legend } from './ui/stage/legend.tsx';
import { LevelSelector } from './ui/stage/level-selector.tsx';
import { NoticeBar } from './ui/stage/notice-bar.tsx';
import type { SceneHandle } from './ui/stage/scene-view.tsx';
import { Stage } from './ui/stage/stage.tsx';
import { Toolbar } from './ui/stage/toolbar.tsx';
import { ViewBar } from './ui/stage/view-bar.tsx';
import { createAutosave } from './ui/storage/autosave.ts';
import { createSharing, downloadAction, isEmbedded } from './ui/storage/links.ts';
import { openShelf } from './ui/storage/shelf.ts';
import './ui/styles/index.css';
import { Transport } from './ui/transport.tsx';
import { createSearchClient } from './worker/search-client.ts';
import { createTaskRunner } from './worker/task-client.ts';

const root = document.getElementById('root')!;
const reducesMotion = watchMedia('(prefers-reduced-motion: reduce)');
const runTask = createTaskRunner();
const notices = createNotices();
const editor = createEditor(WELCOME.source(), { id: newId(), name: WELCOME.name, kept: false });
const searches = createSearches(editor.maze, createSearchClient(), notices);
const playback = createPlayback(searches.runs, () => !reducesMotion.peek());
const display = createDisplay(editor.maze, innerWidth > 1000 && !isEmbedded() ? 'plan' : null);
const answer = createAnswer(editor, searches, runTask);
const tools = createTools(editor, display, answer);
const session = createSession({ editor, searches, playback, display, answer, notices });
const analysis = createAnalysis({ editor, searches, playback, display, runTask });
const picture = createPicture({ editor, playback, display, analysis, answer });
const sharing = createSharing(session, notices);
const scene: SceneHandle = signal(undefined);
const camera = createCamera(scene, display, () => editor.maze.peek().levels);
const frontierCounts = countFrontier(playback);
followSearch(playback, display, frontierCounts);
runClock(playback);

const stage = { scene, picture, display, tools };
const captions = <ViewportCaptions searches={searches} playback={playback} />;
const levels = <LevelSelector maze={editor.maze} display={display} frontierCounts={frontierCounts} />;
const notice = <NoticeBar notice={notices.current} onDismiss={notices.dismiss} />;
const result = <Result searches={searches} editor={editor} />;
const transport = <Transport playback={playback} searches={searches} />;

async function showEmbed(): Promise<void> {
  tools.tool.value = 'inspect';
  addEventListener('hashchange', () => location.reload());
  listenToKeys(viewingShortcuts(playback, display, camera));
  const isOpened = await sharing.openLink().catch(notices.warn);
  render(
    <div class="app embed">
      <main>
        <div class="notices">{notice}</div>
        {isOpened && (
          <>
            <Stage {...stage} isReadOnly overScene={captions} />
            <Legend picture={picture} />
          </>
        )}
      </main>
      {isOpened && (
        <footer>
          <div class="result">{result}</div>
          {transport}
        </footer>
      )}
    </div>,
    root,
  );
}

async function showApp(): Promise<void> {
  const shelf = openShelf();
  const autosave = createAutosave({ shelf, editor, session, searches, display, answer, notices });
  const creation = createCreation(session, notices, runTask);
  const scenarios = createScenarios({ editor, searches, playback, display });
  const opening = createOpening({ editor, session, scenarios, notices, runTask });
  const dialog = signal<DialogName | null>(null);
  const pasted = signal('');
  const keyboard = listenToKeys([
    ...viewingShortcuts(playback, display, camera),
    ...editingShortcuts(editor, tools, () => (dialog.value = 'help')),
  ]);
  acceptDropAndPaste(opening, display, answer);
  await openFirstMaze({ editor, sharing, autosave, opening, notices });

  const onClose = (): void => void (dialog.value = opening.question.value = sharing.shown.value = null);
  const dialogs = computed(() => {
    const [question, links] = [opening.question.value, sharing.shown.value];
    if (question) return <RolesDialog key={question} question={question} onClose={onClose} />;
    if (links) return <ShareDialog links={links} onClose={onClose} />;
    return (
      dialog.value &&
      {
        export: <ExportDialog {...{ session, searches, notices, runTask, onClose }} scene={scene.value} />,
        library: <LibraryDialog shelf={shelf} onOpen={autosave.open} onClose={onClose} />,
        paste: <PasteDialog text={pasted} onOpen={opening.openText} onClose={onClose} />,
        resize: <ResizeDialog editor={editor} onClose={onClose} />,
        help: <HelpDialog keyboard={keyboard} onClose={onClose} />,
      }[dialog.value]
    );
  });
  const unsaved = computed(() =>
    autosave.failure.value
      ? { tone: 'error' as const, text: autosave.failure.value, action: downloadAction(session, notices) }
      : null,
  );
  const panels = {
    plan: <PlanPanel {...{ picture, display, tools, notices }} />,
    steps: <StepsPanel {...{ editor, searches, playback, display, notices }} />,
    path: <PathPanel {...{ searches, playback, display, tools, analysis, answer }} />,
    compare: <ComparePanel {...{ searches, analysis, scenarios, camera }} />,
    settings: <SettingsPanel {...{ creation, searches, display, notices }} />,
  };

  render(
    <div class="app">
      <Header {...{ editor, display, tools, creation, opening, notices, dialog }} onShare={sharing.share} />
      <main>
        <div class="notices">
          <NoticeBar notice={unsaved} />
          {notice}
          <MazePicker opening={opening} />
        </div>
        <div class="rail">
          <Toolbar tools={tools} />
          {levels}
        </div>
        <Stage
          {...stage}
          overScene={
            <>
              {captions}
              <ViewBar camera={camera} display={display} />
            </>
          }
        >
          <Inspector {...{ searches, playback, display }} />
          <Readout picture={picture} display={display} editor={editor} />
        </Stage>
        <Legend picture={picture} />
      </main>
      <footer>
        <div class="result">
          {result}
          <ResultAction {...{ searches, editor, analysis, notices }} />
        </div>
        {transport}
      </footer>
      <SidePanel display={display} panels={panels} />
      {dialogs}
    </div>,
    root,
  );
}

await (isEmbedded() ? showEmbed() : showApp());
// Without it the page still works, only not offline.
if (import.meta.env.PROD) navigator.serviceWorker?.register('./offline.js').catch(() => {});
