import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** A component whose code is fetched when it is first shown, which keeps it out of the first load. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  return (props) => {
    useLayoutEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => (loaded.value = 'failed'),
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded === 'failed')
      return (
        <p class="problem" role="alert">
          This part of the page could not be fetched. Reload when you are online.
        </p>
      );
    return Loaded && <Loaded {...props} />;
  };
}
