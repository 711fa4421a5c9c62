import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Settings } from './settings-gui.ts';

export function SettingsPanel(settings: Settings): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = container.current!;
    const mounted = import('./settings-gui.ts').then(
      ({ mountSettings }) => mountSettings(element, settings),
      settings.notices.warn,
    );
    return () => void mounted.then((unmount) => typeof unmount === 'function' && unmount());
  }, []);
  return <div ref={container} />;
}
