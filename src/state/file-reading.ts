// From a file's bytes to a maze on screen, with a question where its reading is in doubt.

import { computed, type ReadonlySignal, signal, type Signal } from '@preact/signals';
import { changesNothing, editBetween } from '../edit/edit.ts';
import type { Bytes } from '../formats/bytes.ts';
import type { Reading } from '../formats/interpret.ts';
import { isSheet, type Offer, offersOf, readOffer, sizeOfFound } from '../formats/offers.ts';
import type { Candidate, Found, ReadOptions } from '../formats/reader.ts';
import { rolesOf } from '../formats/roles.ts';
import { MAX_NAME_LENGTH, type Saved } from '../formats/saved/codec.ts';
import { formatSize } from '../maze/words.ts';
import type { SearchOptions } from '../search/engine/options.ts';
import { readAgain } from './actions.ts';
import type { AppState } from './app-state.ts';
import { createDocument, type HowToRead, type MazeDocument, newId, type SourceFile, toSaved } from './document.ts';

/** One of a file's mazes, and what has been said about it. */
interface Wanted {
  readonly file: SourceFile;
  readonly place: number;
  readonly how: HowToRead;
}

/** A file that waits for someone to say how it is meant. */
export interface Question extends Wanted {
  readonly candidates: readonly Candidate[];
  readonly reread: (options: ReadOptions, abort: AbortSignal) => Promise<Candidate[]>;
  /** Rejects if that makes no maze. */
  readonly answer: (candidates: readonly Candidate[], how: HowToRead) => Promise<void>;
}

export interface FileReading {
  readonly question: Signal<Question | null>;
  /** Asks again about the file that the maze on screen came from, while the page still holds it. */
  readonly readDifferently: ReadonlySignal<(() => void) | undefined>;
  /** `then` follows the first reading, which may have to wait for an answer. */
  readonly read: (wanted: Wanted, abort: AbortSignal, then?: () => void) => Promise<void>;
}

interface Openers {
  readonly openWhole: (saved: Saved, abort: AbortSignal) => Promise<void>;
  readonly openOurs: (all: readonly Saved[], abort: AbortSignal) => Promise<void>;
}

export function idIn(file: SourceFile, place: number): string {
  return `${file.id}/${place}`;
}

function documentOf(
  { file, place, how }: Wanted,
  offer: Offer,
  { maze, endsNote }: Reading,
  { order, rebuild }: SearchOptions,
): MazeDocument {
  const stem = file.name.replace(/(?<=.)\.\w+$/, '').slice(0, MAX_NAME_LENGTH - 20);
  const sizes = offer.value.map((each) => formatSize(sizeOfFound(each, how.layout)));
  const collection = sizes.length > 1 ? { file, sizes, place, how } : null;
  const name = collection ? `${stem}, maze ${place + 1}` : stem;
  // The neighbour order is how someone's own code works, so it outlives a maze that does not set one.
  const setup = { search: { order, rebuild }, endsNote };
  return createDocument({ name, maze, setup }, { id: idIn(file, place), isOwn: true, collection });
}

export function createFileReading(
  { store, notices, runTask }: Pick<AppState, 'store' | 'notices' | 'runTask'>,
  { openWhole, openOurs }: Openers,
): FileReading {
  const question = signal<Question | null>(null);
  const asksByDocument = signal<ReadonlyMap<string, () => void>>(new Map());

  /** `last` is the document that the file's last reading made. Another takes its place, unless it has been edited. */
  const show = async (
    wanted: Wanted,
    candidates: readonly Candidate[],
    last: MazeDocument | null,
    abort: AbortSignal,
  ): Promise<Reading> => {
    const offer = offersOf(candidates, wanted.how).all[wanted.how.reading ?? 0];
    const place = Math.min(wanted.place, offer.value.length - 1);
    const reading = readOffer(offer, place, { ...wanted.how, endsOnSurface: true });
    const shown = store.document.peek();
    // The mazes of a file are found again by its id, so those of another reading need another.
    const file = last ? { ...wanted.file, id: newId() } : wanted.file;
    const fresh = documentOf({ ...wanted, file, place }, offer, reading, shown.search);
    const isUnedited = last?.id === shown.id && last.maze === shown.maze;
    if (isUnedited && changesNothing(shown.maze, editBetween(shown.maze, reading.maze))) return reading;
    if (fresh.collection) store.open(fresh);
    else if (isUnedited && !shown.collection) store.dispatch(readAgain(reading.maze, reading.endsNote));
    else await openWhole(toSaved(fresh), abort);
    return reading;
  };

  const read: FileReading['read'] = async (wanted, abort, then) => {
    const reread: Question['reread'] = (options, stop) => runTask('read', [wanted.file.bytes, options], stop);
    let said: Pick<Question, 'candidates' | 'how'> = { candidates: await reread(wanted.how, abort), how: wanted.how };
    let last: MazeDocument | null = null;
    const ask = (): void => void (question.value = { ...wanted, ...said, reread, answer });
    const again = { name: 'Read differently', run: ask };
    const answer: Question['answer'] = async (candidates, how) => {
      const { summary } = await show({ ...wanted, how }, candidates, last, abort);
      question.value = null;
      notices.tell(summary, again);
      if (!last) notices.attempt(() => then?.());
      [said, last] = [{ candidates, how }, store.document.peek()];
      asksByDocument.value = new Map([...asksByDocument.peek()].filter(([id]) => store.find(id))).set(last.id, ask);
    };

    const { how, place } = wanted;
    const { all, fault, isClose } = offersOf(said.candidates, how);
    const found = all.at(how.reading ?? 0)?.value[place];
    const isAnswered = how.reading !== undefined;
    if (!found || (fault !== null && !isAnswered))
      return notices.warn(fault ?? 'The file does not hold that maze.', again);
    if (!isSheet(found)) return openOurs(all[0].value as Saved[], abort).then(then);
    if ((isClose && !isAnswered) || rolesOf(found, how).includes(null)) return ask();
    // Two starts, say, which other roles for the symbols may settle.
    await answer(said.candidates, how).catch((error: unknown) => abort.aborted || notices.warn(error, again));
  };
  return { question, read, readDifferently: computed(() => asksByDocument.value.get(store.current.id.value)) };
}

/** For a text that may be something else than a maze. */
export async function likeliestMazeIn(
  bytes: Bytes,
  runTask: AppState['runTask'],
  abort: AbortSignal,
): Promise<Found | undefined> {
  const [likeliest] = await runTask('read', [bytes, {}], abort).catch(() => []);
  return typeof likeliest?.value === 'object' ? likeliest.value[0] : undefined;
}
