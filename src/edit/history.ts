import type { Maze } from '../maze/maze.ts';
import { applyEdit, bytesOf, type Edit, editBetween } from './edit.ts';

const MOST_BYTES = 64 * 2 ** 20;
const BYTES_PER_ENTRY = 200;

/** A maze and whatever else undo should bring back with it. */
export interface Version<Label> {
  readonly maze: Maze;
  readonly label: Label;
}

interface Entry<Label> {
  readonly edit: Edit;
  readonly label: Label;
}

export interface History<Label> {
  readonly present: Version<Label>;
  readonly past: readonly Entry<Label>[];
  readonly future: readonly Entry<Label>[];
}

/** Moves on to `next`. The oldest entries go once the past outgrows `mostBytes`; the newest always stays. */
export function record<Label>(history: History<Label>, next: Version<Label>, mostBytes = MOST_BYTES): History<Label> {
  const past = [...history.past, entryFor(next, history.present)];
  let bytes = 0;
  const tooOld = past.findLastIndex(({ edit }) => (bytes += bytesOf(edit) + BYTES_PER_ENTRY) > mostBytes);
  return { present: next, past: past.slice(Math.min(tooOld + 1, past.length - 1)), future: [] };
}

export function undo<Label>(history: History<Label>): History<Label> {
  const entry = history.past.at(-1);
  if (!entry) return history;
  const present = { maze: applyEdit(history.present.maze, entry.edit), label: entry.label };
  return { present, past: history.past.slice(0, -1), future: [...history.future, entryFor(present, history.present)] };
}

export function redo<Label>(history: History<Label>): History<Label> {
  return mirror(undo(mirror(history)));
}

function mirror<Label>({ present, past, future }: History<Label>): History<Label> {
  return { present, past: future, future: past };
}

function entryFor<Label>(from: Version<Label>, to: Version<Label>): Entry<Label> {
  return { edit: editBetween(from.maze, to.maze), label: to.label };
}
