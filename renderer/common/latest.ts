import { shallowRef, watch, type ShallowRef } from 'vue';

/** The result of loading for the current value of `source`. A slower, earlier answer never replaces a later one. */
export function useLatest<Key, Value>(
  source: () => Key | undefined,
  load: (key: Key) => Promise<Value>,
): ShallowRef<Value | undefined> {
  const value = shallowRef<Value>();
  watch(
    source,
    async (key, _, onCleanup) => {
      let isStale = false;
      onCleanup(() => (isStale = true));
      const loaded = key === undefined ? undefined : await load(key);
      if (!isStale) value.value = loaded;
    },
    { immediate: true },
  );
  return value;
}
