import { effect } from '@preact/signals';
import { type Controller, GUI } from 'lil-gui';
import { findGenerator, GENERATORS } from '../../generate/generate.ts';
import { ALGORITHMS } from '../../search/options.ts';
import type { Creation } from '../../state/creation.ts';
import type { Display } from '../../state/display.ts';
import type { Notices } from '../../state/notices.ts';
import type { Searches } from '../../state/searches.ts';

export interface Settings {
  readonly creation: Creation;
  readonly searches: Searches;
  readonly display: Display;
  readonly notices: Notices;
}

/** lil-gui wants an object to change. This one holds nothing: it reads from a signal and writes through an action. */
function bind<Values extends object>(read: () => Values, write: (changes: Partial<Values>) => void): Values {
  return new Proxy({} as Values, {
    get: (_, key) => read()[key as keyof Values],
    set(_, key, value) {
      write({ [key]: value } as Partial<Values>);
      return true;
    },
  });
}

const byName = (items: readonly { id: string; name: string }[]): Record<string, string> =>
  Object.fromEntries(items.map(({ id, name }) => [name, id]));

export function mountSettings(container: HTMLElement, { creation, searches, display, notices }: Settings): () => void {
  const gui = new GUI({ container, title: 'Settings' });

  const made = bind(
    () => creation.options.value,
    (changes) => (creation.options.value = { ...creation.options.peek(), ...changes }),
  );
  const generator = gui.addFolder('Generator');
  generator.add(made, 'kind', byName(GENERATORS)).name('Kind');
  generator.add(made, 'levels').min(1).step(1).name('Levels');
  generator.add(made, 'rows').min(1).step(1).name('Rows');
  generator.add(made, 'cols').min(1).step(1).name('Columns');
  const particular = {
    walls: generator.add(made, 'walls', 0, 1, 0.01).decimals(2).name('Share of walls'),
    solvable: generator.add(made, 'solvable').name('Solvable only'),
    loops: generator.add(made, 'loops', 0, 1, 0.01).name('Loops'),
    climb: generator.add(made, 'climb', 0, 1, 0.01).name('Level changes'),
  };
  generator.add(made, 'seed').min(0).step(1).name('Seed');
  generator.add({ run: () => creation.generate() }, 'run').name('Generate');
  generator.add({ run: () => creation.generateAnother() }, 'run').name('Generate with a new seed');

  const options = bind(() => searches.options.value, searches.setOptions);
  const search = gui.addFolder('Search');
  search.add(options, 'algorithm', byName(ALGORITHMS)).name('Algorithm');
  // A half-typed order is not valid, so it is held here until the typing is done.
  let typed: string | null = null;
  search
    .add(
      bind(
        () => ({ order: typed ?? options.order }),
        ({ order }) => (typed = order!),
      ),
      'order',
    )
    .name('Neighbour order')
    .onFinishChange(function (this: Controller, order: string) {
      typed = null;
      notices.attempt(() => searches.setOptions({ order }));
      this.updateDisplay();
    });
  const rebuild = search
    .add(options, 'rebuild', { 'Follow parents': 'parents', 'Step down the marks': 'marks' })
    .name('Trace back');
  search.add(options, 'diagonal').name('Diagonal moves');
  search.add(options, 'flood').name('Flood past the end');

  const shown = bind(() => display.view.value, display.setView);
  const view = gui.addFolder('View');
  view.add(shown, 'follow').name('Follow the search');
  view.add(shown, 'links').name('Up and down marks');
  view.add(shown, 'tree').name('Arrows in the plan');
  view.add(shown, 'solid', { Walls: 'walls', Corridors: 'corridors' }).name('Solid view draws');

  const stop = effect(() => {
    const { settings } = findGenerator(made.kind);
    for (const [name, controller] of Object.entries(particular))
      controller.show(settings.some((setting) => setting === name));
    rebuild.enable(options.algorithm === ALGORITHMS[0].id);
    for (const controller of gui.controllersRecursive()) controller.updateDisplay();
  });
  return () => {
    stop();
    gui.destroy();
  };
}
