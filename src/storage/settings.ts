export interface StoredSetting {
  get(): string | null;
  set(value: string): void;
}

/** A small memory that the page can do without: where storage is blocked, it reads as null. */
export function storedSetting(area: 'localStorage' | 'sessionStorage', name: string): StoredSetting {
  const tryWith = <Result>(use: (storage: Storage, key: string) => Result): Result | null => {
    try {
      return use(globalThis[area], `mazestack.${name}`);
    } catch {
      return null;
    }
  };
  return {
    get: () => tryWith((storage, key) => storage.getItem(key)),
    set: (value) => void tryWith((storage, key) => storage.setItem(key, value)),
  };
}
