import type { JSX } from 'preact';
import { matchesRow } from '../../formats/scenario.ts';
import { formatCell, formatNumber, plural } from '../../maze/words.ts';
import { ALGORITHMS, findAlgorithm } from '../../search/options.ts';
import type { Analysis } from '../../state/analysis.ts';
import type { Scenario, Scenarios } from '../../state/scenarios.ts';
import type { Searches } from '../../state/searches.ts';
import { Button } from '../parts/button.tsx';
import { Checkbox } from '../parts/checkbox.tsx';
import { LongList } from '../parts/long-list.tsx';
import { Select } from '../parts/select.tsx';
import type { Camera } from '../stage/camera.ts';

interface Props {
  readonly searches: Searches;
  readonly analysis: Analysis;
  readonly scenarios: Scenarios;
  readonly camera: Camera;
}

const CHOICES = ALGORITHMS.map(({ id, name }) => [id, name] as const);

export function ComparePanel({ searches, analysis, scenarios, camera }: Props): JSX.Element {
  const { algorithm, diagonal } = searches.options.value;
  const versus = searches.versus.value;
  const scenario = scenarios.current.value;
  return (
    <>
      {scenario && <ScenarioRows scenario={scenario} scenarios={scenarios} searches={searches} camera={camera} />}
      <section>
        <Select
          label="Search"
          value={algorithm}
          choices={CHOICES}
          onChange={(id) => searches.setOptions({ algorithm: id })}
        />
        <p class="hint">{findAlgorithm(algorithm).guarantee}</p>
        <Select<string | null>
          label="Side by side with"
          value={versus}
          choices={[[null, 'Nothing'], ...CHOICES]}
          onChange={(id) => (searches.versus.value = id)}
        />
        {versus && <p class="hint">{findAlgorithm(versus).guarantee}</p>}
        <Checkbox
          label="Diagonal moves"
          checked={diagonal}
          onChange={(value) => searches.setOptions({ diagonal: value })}
        />
      </section>
      <Scores analysis={analysis} shown={[algorithm, versus]} />
    </>
  );
}

function Scores({ analysis, shown }: { analysis: Analysis; shown: readonly (string | null)[] }): JSX.Element {
  const { result, error } = analysis.scores.value;
  if (analysis.scoresWait.value)
    return <Button label="Run every search on this large maze" look="outlined" onClick={analysis.askForScores} />;
  if (!result) return <p class="hint">{error ?? 'Running every search…'}</p>;
  const figure = (value: number | null, digits = 0): string => {
    if (value === null) return '–';
    return value < 1e5
      ? formatNumber(Number(value.toFixed(value < 100 ? digits : 0)))
      : `${formatNumber(Math.round(value / 1e3))}k`;
  };
  return (
    <table class="scores">
      <caption class="unseen">Every search on this maze</caption>
      <thead>
        <tr>
          {['Search', 'Moves', 'Cost', 'Cells expanded', 'Largest frontier', 'ms'].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {result.map(({ algorithm, moves, cost, expanded, largestFrontier, milliseconds }) => (
          <tr key={algorithm} class={shown.includes(algorithm) ? 'shown' : ''}>
            <th scope="row">{findAlgorithm(algorithm).name}</th>
            {[figure(moves), figure(cost, 1), figure(expanded), figure(largestFrontier), figure(milliseconds, 1)].map(
              (text, i) => (
                <td key={i}>{text}</td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ScenarioRows({
  scenario: { name, rows },
  scenarios,
  searches,
  camera,
}: { scenario: Scenario } & Omit<Props, 'analysis'>): JSX.Element {
  const watched = scenarios.watched.value;
  const outcome = searches.main.value?.result?.outcome;
  const matches = watched && outcome && matchesRow(watched, outcome.cost);
  return (
    <section class="queue scenario">
      <h2>
        {name} <small>{plural(rows.length, 'row')}</small>
      </h2>
      <p class={watched && outcome ? `verdict ${matches ? 'right' : 'wrong'}` : 'verdict'}>
        {watched && outcome
          ? `Published ${watched.length.toFixed(2)}, ours ${outcome.cost?.toFixed(2) ?? 'no path'}: ${matches ? 'a match' : 'no match'}.`
          : 'Pick a row to watch.'}
      </p>
      <LongList
        label="Scenario rows"
        length={rows.length}
        row={(place) => (
          <button
            type="button"
            class={`entry ${rows[place] === watched ? 'lit' : ''}`}
            onClick={() => {
              scenarios.watch(rows[place]);
              camera.closeInOnEnds();
            }}
          >
            <b>
              {formatCell(rows[place].start)} to {formatCell(rows[place].end)}
            </b>{' '}
            <span>{rows[place].length.toFixed(2)}</span>
          </button>
        )}
      />
    </section>
  );
}
