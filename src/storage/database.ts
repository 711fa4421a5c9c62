import { promisifyRequest } from 'idb-keyval';
import { messageOf } from '../maze/error.ts';

/** Resolves once the write is safe. The request is awaited too, as Firefox gives the cause of a failure only there. */
export async function committed(request: IDBRequest): Promise<void> {
  const transaction = request.transaction!;
  // Without this the commit would wait for the page, which may be about to unload.
  transaction.commit();
  await Promise.all([
    promisifyRequest(request),
    new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    }),
  ]);
}

/** Completes "the browser's storage …". */
export function storageTrouble(error: unknown): string {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'is full';
  return ['SecurityError', 'InvalidStateError'].includes(name) ? 'is blocked' : `failed (${messageOf(error)})`;
}
