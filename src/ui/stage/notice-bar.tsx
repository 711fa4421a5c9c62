import { CircleAlert, Info, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { toSaved } from '../../state/document.ts';
import type { Jobs } from '../../state/jobs.ts';
import type { Notice, Notices } from '../../state/notices.ts';
import type { Autosave } from '../../storage/autosave.ts';
import { downloadMazes } from '../browser.ts';
import { Button } from '../components/button.tsx';

export function NoticeBar({ notice, onDismiss }: { notice: Notice; onDismiss?: () => void }): JSX.Element {
  const Icon = notice.tone === 'error' ? CircleAlert : Info;
  return (
    <div class={`notice ${notice.tone}`}>
      <Icon size={16} aria-hidden="true" />
      <p key={notice.tone} role={notice.tone === 'error' ? 'alert' : undefined}>
        {notice.text}
      </p>
      {notice.tone === 'busy' && <progress aria-label={notice.text} />}
      {notice.action && <Button label={notice.action.name} look="outlined" onClick={notice.action.run} />}
      {onDismiss && <Button label="Dismiss" icon={X} look="icon" onClick={onDismiss} />}
    </div>
  );
}

export function CurrentNotice({ notices: { current, dismiss } }: { notices: Notices }): JSX.Element {
  return <div aria-live="polite">{current.value && <NoticeBar notice={current.value} onDismiss={dismiss} />}</div>;
}

export function RunningJobs({ jobs }: { jobs: Jobs }): JSX.Element {
  return (
    <div aria-live="polite">
      {jobs.shown.value.map((job) => (
        <NoticeBar key={job} notice={job} />
      ))}
    </div>
  );
}

export function SaveWarning({ autosave, notices }: { autosave: Autosave; notices: Notices }): JSX.Element | null {
  const failure = autosave.failure.value;
  if (!failure) return null;
  const run = (): void => notices.attempt(() => downloadMazes(failure.documents.map(toSaved)));
  return <NoticeBar notice={{ tone: 'error', text: failure.text, action: { name: 'Download the file', run } }} />;
}
