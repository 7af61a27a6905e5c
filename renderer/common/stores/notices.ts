import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import { toGuileiError, type Failure } from '../../../shared/errors';

const NEWS_MILLISECONDS = 8000;

export const useNotices = defineStore('notices', () => {
  /** AppFailure shows it, and decides when it leaves. */
  const failure = ref<Failure | null>(null);
  /** What has just been done. It goes by itself. `word` runs as it is shown, so that it follows the language. */
  const news = shallowRef<{ word: () => string; canUndo: boolean }>();
  let timer = 0;

  function report(error: unknown): void {
    const reported = toGuileiError(error).failure;
    // Calls that are under way are cancelled when another library is opened, which is no failure.
    if (reported.code !== 'cancelled') failure.value = reported;
  }

  function tell(word: () => string, canUndo = false): void {
    news.value = { word, canUndo };
    clearTimeout(timer);
    timer = setTimeout(() => (news.value = undefined), NEWS_MILLISECONDS);
  }

  return { failure, news, report, tell };
});
