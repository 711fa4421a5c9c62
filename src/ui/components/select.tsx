import type { JSX } from 'preact';

interface Props<Value> {
  readonly label: string;
  readonly hidesLabel?: boolean;
  readonly value: Value;
  readonly choices: readonly (readonly [value: Value, name: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({ label, hidesLabel, value, choices, onChange }: Props<Value>): JSX.Element {
  return (
    <label class="field" title={hidesLabel ? label : undefined}>
      <span class={hidesLabel ? 'unseen' : ''}>{label}</span>
      <select
        aria-label={label}
        value={String(value)}
        onChange={({ currentTarget }) => {
          const [choice] = choices[currentTarget.selectedIndex];
          // It shows what is in force, so a choice that is refused or cancelled does not stay.
          currentTarget.value = String(value);
          onChange(choice);
        }}
      >
        {choices.map(([choice, name]) => (
          <option key={String(choice)} value={String(choice)}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
