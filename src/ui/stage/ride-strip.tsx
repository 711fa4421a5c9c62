import { useComputed } from '@preact/signals';
import { ArrowDown, ArrowUp, Eye, Flag, Navigation, Pause, Play, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../maze/maze.ts';
import { plural } from '../../maze/words.ts';
import type { Ride } from '../../state/ride.ts';
import { Button } from '../components/button.tsx';

/** Of a path with more legs, those around the rider are listed. */
const MAX_LISTED = 81;

/** The path's legs in order, while it is being ridden. */
export function RideStrip({ ride }: { ride: Ride }): JSX.Element | null {
  const list = useRef<HTMLOListElement>(null);
  const legs = ride.legs.value;
  const current = useComputed(() => {
    const place = ride.place.value;
    return place === null ? null : ride.legs.value!.indexAt(Math.round(place));
  }).value;
  useEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current]);
  if (!legs || current === null) return null;

  const count = Math.min(legs.count, MAX_LISTED);
  const firstListed = clamp(current - (count >> 1), 0, legs.count - count);
  return (
    <section class="ride" aria-label="Ride">
      <Button
        label={ride.isMoving.value ? 'Pause the ride' : 'Ride on'}
        icon={ride.isMoving.value ? Pause : Play}
        look="icon"
        onClick={ride.toggle}
      />
      <ol ref={list}>
        {Array.from({ length: count }, (_, i) => firstListed + i).map((index) => {
          const { level, first, last, way } = legs.at(index);
          const [Icon, then] =
            way > 0 ? [ArrowUp, 'then up'] : way < 0 ? [ArrowDown, 'then down'] : [Flag, 'to the end'];
          return (
            <li key={index}>
              <button
                type="button"
                aria-current={index === current ? 'step' : undefined}
                onClick={() => ride.goTo(first)}
              >
                <b>Level {level}</b> {plural(last - first, 'move')}
                <span class="unseen">, {then}</span>
                <Icon size={14} aria-hidden="true" />
              </button>
            </li>
          );
        })}
      </ol>
      <Button
        label="First person"
        icon={Eye}
        pressed={ride.isFirstPerson.value}
        onClick={() => (ride.isFirstPerson.value = !ride.isFirstPerson.value)}
      />
      <Button label="Stop riding" icon={X} look="icon" onClick={ride.stop} />
    </section>
  );
}

export function RideButton({ ride }: { ride: Ride }): JSX.Element | null {
  const isRiding = useComputed(() => ride.place.value !== null).value;
  if (!ride.legs.value) return null;
  return (
    <Button
      label="Ride"
      hint="Follow the path from start to end"
      icon={Navigation}
      look="outlined"
      pressed={isRiding}
      onClick={isRiding ? ride.stop : ride.start}
    />
  );
}
