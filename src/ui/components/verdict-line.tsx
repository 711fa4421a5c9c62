import { CircleCheck, CircleX } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

export function VerdictLine({ isRight, children }: { isRight: boolean; children: ComponentChildren }): JSX.Element {
  const Icon = isRight ? CircleCheck : CircleX;
  return (
    <p class={`verdict ${isRight ? 'right' : 'wrong'}`}>
      <Icon size={18} aria-hidden="true" />
      <span>{children}</span>
    </p>
  );
}
