import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import { toGuileiError, type Failure } from '../../../shared/errors';

const NEWS_MILLISECONDS = 8000;

export const useNotices = defineStore('notices', () => {
  /** AppFailure shows it, and decides when it leaves. */
  const failure = ref<Failure | null>(null);
  /** What has just been done. It goes by itself. */
  const news = shallowRef<{ text: string; canUndo: boolean }>();
  let timer = 0;

  function report(error: unknown): void {
    const reported = toGuileiError(error).failure;
    // Calls that are under way are cancelled when another library is opened, which is no failure.
    if (reported.code !== 'cancelled') failure.value = reported;
  }

  function tell(text: string, canUndo = false): void {
    news.value = { text, canUndo };
    clearTimeout(timer);
    timer = setTimeout(() => (news.value = undefined), NEWS_MILLISECONDS);
  }

  /** Adds to the news on show, for work that goes on from what was just told. */
  const add = (text: string): void =>
    tell(news.value && !news.value.canUndo ? `${news.value.text} ${text}` : text);

  return { add, failure, news, report, tell };
});
