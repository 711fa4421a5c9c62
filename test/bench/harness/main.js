// The page's own scene and worker, without the panels, so that single frames and single searches can be timed.
import * as THREE from 'three';
import { generateMaze } from '../../../src/generate/generate.ts';
import { cellAt } from '../../../src/maze/maze.ts';
import { Board } from '../../../src/search/board.ts';
import { momentAt } from '../../../src/search/moment.ts';
import { searchOptions } from '../../../src/search/options.ts';
import { runSearch, runToEnd } from '../../../src/search/run.ts';
import { searchSteps } from '../../../src/search/steps.ts';
import { Trace, traceSearch } from '../../../src/search/trace.ts';
import { viewFor } from '../../../src/state/display.ts';
import { DARK } from '../../../src/view/palette.ts';
import { MazeScene } from '../../../src/view/scene.ts';
import { createSearchClient } from '../../../src/worker/search-client.ts';
import { timeInTurns } from '../measure.js';

const options = searchOptions();
const blocks = ([levels, rows, cols], walls) =>
  generateMaze({ levels, rows, cols, walls, kind: 'random', solvable: true });

function newCanvas() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: absolute; width: 1280px; height: 720px; visibility: hidden';
  return canvas;
}

/** Reading a pixel back waits for the frame to be finished. */
function finished(canvas, draw) {
  const gl = canvas.getContext('webgl2');
  return () => {
    draw();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  };
}

function frameOf(size, changes) {
  const maze = blocks(size);
  const trace = traceSearch(maze, options);
  const canvas = newCanvas();
  const scene = MazeScene.create(canvas, () => {});
  const moments = [momentAt(trace, Math.floor(searchSteps(trace) / 2))];
  const view = { ...viewFor(maze), ...changes };
  scene.show(
    { maze, moments, view, palette: DARK, shades: null, pointed: -1, current: -1, route: null, fault: null },
    null,
  );
  return finished(canvas, () => scene.draw(1));
}

globalThis.bench = {
  async frames(cases) {
    const frames = cases.map(([size, view]) => frameOf(size, view));
    // Lets each scene's own first frames pass.
    await new Promise((resolve) => setTimeout(resolve, 4_000));
    return timeInTurns(frames, 15);
  },

  async instancedFrame(size) {
    const { cells } = blocks(size);
    const canvas = newCanvas();
    const renderer = new THREE.WebGLRenderer({ canvas });
    renderer.setSize(1280, 720, false);
    const cubes = new THREE.InstancedMesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial(), cells.length);
    const [levels, rows, cols] = size;
    cells.forEach((cell, i) => {
      const [level, row, col] = cellAt({ levels, rows, cols }, i);
      cubes.setMatrixAt(i, new THREE.Matrix4().makeScale(1, cell ? 0.1 : 0.6, 1).setPosition(col, level, row));
    });
    const camera = new THREE.OrthographicCamera(-1.4 * cols, 1.4 * cols, 0.8 * cols, -0.8 * cols, 0, 10 * cols);
    camera.position.set(cols, 2.5 * levels, 2.5 * rows);
    camera.lookAt(cols / 2, levels / 2, rows / 2);
    return (await timeInTurns([finished(canvas, () => renderer.render(new THREE.Scene().add(cubes), camera))], 1))[0];
  },

  /** From handing over the maze until the page's trace is whole, beside the same search run in place. */
  async streaming(size, walls, rounds) {
    const maze = blocks(size, walls);
    const start = createSearchClient();
    let board, trace;
    const bare = () => runToEnd(runSearch((board = new Board(maze, options)), maze, options));
    const streamed = () =>
      new Promise((resolve, failure) => {
        trace = new Trace(maze, options);
        const progress = ({ batch, result }) => {
          trace.append(batch);
          if (result) resolve();
        };
        start(maze, [options], { progress, failure });
      });
    const times = await timeInTurns([bare, streamed], rounds);
    // The page and the worker each hold the maze. These are all their arrays at the last step of a search.
    const arrays = [
      maze.cells,
      maze.cells,
      board.state,
      board.opened,
      board.waveEnds.items,
      trace.waveEnds.items,
      ...new Set([trace.opened, trace.closed, trace.openRank, trace.closeRank, trace.costs]),
    ];
    return [...times, arrays.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) / maze.cells.length];
  },
};
