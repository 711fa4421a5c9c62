import type { JSX } from 'preact';
import { decodeLink } from '../formats/saved/link.ts';
import { messageOf } from '../maze/error.ts';
import { createDocument } from '../state/document.ts';
import { linkedPayload } from '../storage/links.ts';
import { listenToKeys, viewingShortcuts } from './keyboard.ts';
import { createPage, type Page } from './page.ts';
import { Result } from './result.tsx';
import { Legend } from './stage/legend.tsx';
import { LevelSelector } from './stage/level-selector.tsx';
import { CurrentNotice, NoticeBar } from './stage/notice-bar.tsx';
import { RideButton, RideStrip } from './stage/ride-strip.tsx';
import { Stage } from './stage/stage.tsx';
import { Transport } from './transport.tsx';

/** Only the scene and its controls, for an iframe. Nothing is edited or saved. */
export async function startEmbed(): Promise<JSX.Element> {
  const page = createPage(null, 'inspect');
  addEventListener('hashchange', () => location.reload());
  listenToKeys(viewingShortcuts(page));
  try {
    page.store.open(createDocument(await decodeLink(linkedPayload() ?? '')));
    return <Embed {...page} />;
  } catch (error) {
    return <NoticeBar notice={{ tone: 'error', text: messageOf(error) }} />;
  }
}

function Embed(page: Page): JSX.Element {
  const { store, notices, searches, playback, model, analysis, camera, viewMode, ride } = page;
  // The plain wheel belongs to the page around the frame. A pinch on a touchpad comes with Ctrl.
  const leaveWheelToHost = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  };
  return (
    <div class="app embed" onWheelCapture={leaveWheelToHost}>
      <main>
        <div class="notices">
          <CurrentNotice notices={notices} />
        </div>
        <div class="rail">
          <LevelSelector {...{ store, playback, camera, viewMode }} />
        </div>
        <Stage {...page} isReadOnly />
        <Legend model={model} analysis={analysis} />
        <RideStrip ride={ride} />
      </main>
      <footer>
        <div class="result">
          <Result searches={searches} store={store} />
          <RideButton ride={ride} />
        </div>
        <Transport store={store} playback={playback} searches={searches} />
      </footer>
    </div>
  );
}
