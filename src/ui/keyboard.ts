import { effect, type Signal, signal } from '@preact/signals';
import type { Display } from '../state/display.ts';
import type { Editor } from '../state/editor.ts';
import type { Playback } from '../state/playback.ts';
import type { Tools } from '../state/tools.ts';
import { memo } from './browser.ts';
import type { Camera } from './stage/camera.ts';
import { TOOLS } from './stage/toolbar.tsx';
import { MODES } from './stage/view-bar.tsx';

export interface Shortcut {
  readonly shown: string;
  readonly does: string;
  readonly actions: Readonly<Record<string, () => unknown>>;
}

export interface Keyboard {
  readonly shortcuts: readonly Shortcut[];
  /** Can be turned off for speech input, which types letters by accident. */
  readonly usesLetters: Signal<boolean>;
}

export function viewingShortcuts(playback: Playback, display: Display, camera: Camera): Shortcut[] {
  const climb = (by: number) => () => display.setView({ level: display.view.peek().level + by });
  const nextMode = (): void =>
    camera.setMode(MODES[(MODES.findIndex(([mode]) => mode === display.view.peek().mode) + 1) % MODES.length][0]);
  const nudge = (by: Parameters<Camera['nudge']>[0]) => () => camera.nudge(by);
  return [
    { shown: 'Space', does: 'Play or pause', actions: { ' ': playback.toggle } },
    { shown: '← →', does: 'Step back, forward', actions: { arrowleft: playback.back, arrowright: playback.forward } },
    { shown: 'Home, End', does: 'Restart, jump to the end', actions: { home: playback.restart, end: playback.finish } },
    {
      shown: '↑ ↓',
      does: 'Level above, below',
      actions: { arrowup: climb(1), arrowdown: climb(-1), pageup: climb(1), pagedown: climb(-1) },
    },
    { shown: 'V, F, T', does: 'Next view, fit, top view', actions: { v: nextMode, f: camera.fit, t: camera.top } },
    {
      shown: '+ −',
      does: 'Zoom',
      actions: { '+': nudge({ zoom: 1.3 }), '=': nudge({ zoom: 1.3 }), '-': nudge({ zoom: 1 / 1.3 }) },
    },
    {
      shown: 'Shift + arrows',
      does: 'Orbit',
      actions: {
        'shift+arrowleft': nudge({ turn: -0.15 }),
        'shift+arrowright': nudge({ turn: 0.15 }),
        'shift+arrowup': nudge({ tilt: 0.1 }),
        'shift+arrowdown': nudge({ tilt: -0.1 }),
      },
    },
  ];
}

export function editingShortcuts(editor: Editor, tools: Tools, showHelp: () => void): Shortcut[] {
  return [
    {
      shown: `1 to ${TOOLS.length}`,
      does: TOOLS.map(([, name]) => name).join(', '),
      actions: Object.fromEntries(TOOLS.map(([tool], i) => [i + 1, () => (tools.tool.value = tool)])),
    },
    {
      shown: 'Ctrl + Z, Y',
      does: 'Undo, redo',
      actions: { 'ctrl+z': tools.undo, 'ctrl+shift+z': editor.redo, 'ctrl+y': editor.redo },
    },
    { shown: '?', does: 'This sheet', actions: { '?': showHelp } },
  ];
}

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.closest('textarea, input:not([type=range], [type=checkbox], [type=file]), dialog') !== null
  );
}

export function listenToKeys(shortcuts: readonly Shortcut[]): Keyboard {
  const stored = memo('localStorage', 'letter-keys');
  const usesLetters = signal(stored.get() !== 'false');
  effect(() => stored.set(String(usesLetters.value)));
  const actions = new Map(shortcuts.flatMap((shortcut) => Object.entries(shortcut.actions)));

  // A button that was clicked keeps the focus, but its user still expects Space to play.
  let clicked: Element | null = null;
  addEventListener('pointerdown', ({ target }) => (clicked = (target as Element).closest('button, select')), true);
  const handle = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const key = event.key.toLowerCase();
    if (key === 'tab') clicked = null;
    const command = event.ctrlKey || event.metaKey;
    const isCharacter = key.length === 1 && key !== ' ' && !command;
    const action = actions.get(`${command ? 'ctrl+' : ''}${event.shiftKey && !isCharacter ? 'shift+' : ''}${key}`);
    if (!action || event.defaultPrevented || event.altKey || isTyping(target) || (isCharacter && !usesLetters.value))
      return;
    const ownsSpace = target !== clicked && target.matches('button, select, [type=checkbox]');
    const ownsArrows = target.closest('select, [type=range]:not([aria-label=Timeline])') !== null;
    const scrolls = target.closest('.long-list, .menu') !== null && !/left|right/.test(key);
    if (key === ' ' ? ownsSpace : !command && key.length > 1 && (ownsArrows || scrolls)) return;
    event.preventDefault();
    action();
  };
  addEventListener('keydown', handle);
  // lil-gui keeps every key to itself, which is right for all but undo and redo.
  addEventListener('keydown', (event) => (event.ctrlKey || event.metaKey) && handle(event), true);
  return { shortcuts, usesLetters };
}
