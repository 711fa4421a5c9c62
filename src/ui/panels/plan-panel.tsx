import type { ReadonlySignal } from '@preact/signals';
import { Copy, Network } from 'lucide-preact';
import type { JSX } from 'preact';
import { markMatrix } from '../../search/mark-matrix.ts';
import type { Display } from '../../state/display.ts';
import type { Notices } from '../../state/notices.ts';
import type { Tools } from '../../state/tools.ts';
import type { Picture } from '../../view/picture.ts';
import { copyText } from '../browser.ts';
import { Button } from '../parts/button.tsx';
import { Plan } from '../plan/plan.tsx';

interface Props {
  readonly picture: ReadonlySignal<Picture>;
  readonly display: Display;
  readonly tools: Tools;
  readonly notices: Notices;
}

export function PlanPanel({ notices, ...plan }: Props): JSX.Element {
  const { tree, level } = plan.display.view.value;
  const copy = async (): Promise<void> => {
    await copyText(markMatrix(plan.picture.peek().moments[0], level));
    notices.tell(`Copied the marks of level ${level}.`);
  };
  return (
    <Plan {...plan}>
      <Button
        label="Arrows to parents"
        icon={Network}
        look="icon"
        pressed={tree}
        onClick={() => plan.display.setView({ tree: !tree })}
      />
      <Button label="Copy the marks" icon={Copy} look="icon" onClick={() => notices.attempt(copy)} />
    </Plan>
  );
}
