import type { JSX } from 'preact';
import { capitalise } from '../../maze/words.ts';
import { PredictPanel, PresentPanel, WalkPanel } from '../lazy-parts.ts';
import type { Page } from '../page.ts';

export interface ActivityProps {
  readonly page: Page;
  /** An embed keeps to its exercise. */
  readonly isFixed?: boolean;
}

const PANELS = { predict: PredictPanel, walk: WalkPanel, present: PresentPanel };

/** Stands in for the side panel. */
export function ActivityPanel(props: ActivityProps): JSX.Element | null {
  const kind = props.page.store.current.activity.value?.kind;
  if (!kind) return null;
  const Panel = PANELS[kind];
  return (
    <aside class="open activity" aria-label={capitalise(kind)}>
      <Panel {...props} />
    </aside>
  );
}
