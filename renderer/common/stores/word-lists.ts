import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { parseWordList } from '../../../shared/train/word-lists';
import { call } from '../host';
import { useOverview } from './overview';

/** The open library's own words and stop words, as they are typed. */
export const useWordLists = defineStore('word-lists', () => {
  const overview = useOverview();
  const typed = ref({ userWords: '', stopWords: '' });
  let loading = Promise.resolve();

  async function load(): Promise<void> {
    const { userWords, stopWords } = await call('library.wordLists');
    typed.value = { userWords: userWords.join('\n'), stopWords: stopWords.join('\n') };
  }
  watch(
    () => overview.library.path,
    () => (loading = load()),
    { immediate: true },
  );

  async function save(): Promise<void> {
    // Saving before the stored lists have come would erase them.
    await loading;
    const { userWords, stopWords } = typed.value;
    await call('library.setWordLists', {
      userWords: parseWordList(userWords),
      stopWords: parseWordList(stopWords),
    });
  }

  return { typed, save };
});
