import type { ReadonlySignal } from '@preact/signals';
import { CircleAlert, Info, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Notice } from '../../state/notices.ts';
import { Button } from '../parts/button.tsx';

interface Props {
  readonly notice: ReadonlySignal<Notice | null>;
  readonly onDismiss?: () => void;
}

export function NoticeBar({ notice: { value: notice }, onDismiss }: Props): JSX.Element {
  const Icon = notice?.tone === 'error' ? CircleAlert : Info;
  return (
    <div aria-live="polite">
      {notice && (
        <div class={`notice ${notice.tone}`}>
          <Icon size={16} aria-hidden="true" />
          <p key={notice.tone} role={notice.tone === 'error' ? 'alert' : undefined}>
            {notice.text}
          </p>
          {notice.tone === 'busy' && <progress aria-label={notice.text} />}
          {notice.action && <Button label={notice.action.name} look="outlined" onClick={notice.action.run} />}
          {onDismiss && notice.tone !== 'busy' && <Button label="Dismiss" icon={X} look="icon" onClick={onDismiss} />}
        </div>
      )}
    </div>
  );
}
