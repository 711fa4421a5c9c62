import type { SearchRequest } from './protocol.ts';
import { createSearchHost } from './search-host.ts';

// A message to itself yields without the 4 ms that browsers add to nested timers.
const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port1.onmessage = () => waiting.shift()?.();

const handle = createSearchHost({
  post: (reply, transfer) => postMessage(reply, { transfer }),
  yieldToEventLoop: () => new Promise((resolve) => port2.postMessage(waiting.push(resolve))),
});

addEventListener('message', ({ data }: MessageEvent<SearchRequest>) => void handle(data));
