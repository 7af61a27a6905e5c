import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { heededOptions, type Method, type MethodOptions } from '../../shared/methods';
import { parseWordList } from '../../shared/word-lists';
import { call } from '../common/host';
import { useOverview } from '../common/overview';

export const useTrain = defineStore('train', () => {
  const method = ref<Method>('auto');
  const options = ref<MethodOptions>({});

  const overview = useOverview();
  const typedLists = ref({ userWords: '', stopWords: '' });
  let loading = Promise.resolve();

  async function loadLists(): Promise<void> {
    const { userWords, stopWords } = await call('library.wordLists');
    typedLists.value = { userWords: userWords.join('\n'), stopWords: stopWords.join('\n') };
  }
  watch(
    () => overview.library.path,
    () => (loading = loadLists()),
    { immediate: true },
  );

  async function saveLists(): Promise<void> {
    // Saving before the stored lists have come would erase them.
    await loading;
    const { userWords, stopWords } = typedLists.value;
    await call('library.setWordLists', {
      userWords: parseWordList(userWords),
      stopWords: parseWordList(stopWords),
    });
  }

  async function start(): Promise<void> {
    await saveLists();
    await call('models.train', {
      method: method.value,
      options: heededOptions([method.value], options.value),
    });
  }

  return { method, options, typedLists, saveLists, start };
});
