/** Runs in the page before it loads, and counts what it asks of WebGL. */
export function countGl() {
  const counts = (globalThis.glCounts = { draws: 0, alive: 0, widths: [] });
  const { prototype } = WebGL2RenderingContext;
  const watch = (name, note) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      note(...args);
      return original.apply(this, args);
    };
  };
  for (const name of ['drawArrays', 'drawElements']) watch(name, () => counts.draws++);
  watch('viewport', (x, y, width) => (counts.widths = [...counts.widths.slice(-3), width]));
  for (const kind of ['Texture', 'Buffer', 'VertexArray', 'Program']) {
    watch(`create${kind}`, () => counts.alive++);
    watch(`delete${kind}`, () => counts.alive--);
  }
}
