import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

export interface ButtonProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** `icon` hides the label from sight, and `adaptive` does so on small screens. */
  readonly look?: 'icon' | 'adaptive' | 'plain' | 'outlined' | 'primary';
  /** The tooltip, where it says more than the label. */
  readonly hint?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly submits?: boolean;
  readonly popoverTarget?: string;
  readonly className?: string;
  readonly onClick?: () => void;
  readonly children?: ComponentChildren;
}

export function Button({
  label,
  icon: Icon,
  look = 'plain',
  hint,
  pressed,
  submits,
  className = '',
  children,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type={submits ? 'submit' : 'button'}
      class={`button ${look} ${className}`}
      title={hint ?? (look === 'icon' || look === 'adaptive' ? label : undefined)}
      aria-pressed={pressed}
      {...rest}
      onClick={() => rest.onClick?.()}
    >
      {Icon && <Icon size={18} aria-hidden="true" />}
      <span class="label">{label}</span>
      {children}
    </button>
  );
}
