import { defineStore } from 'pinia';
import { ref } from 'vue';
import type { Screen } from '../../../shared/bridge';
import { useNotices } from './notices';

export const useNavigation = defineStore('navigation', () => {
  const screen = ref<Screen>('library');
  /** The batch that Classify shows; if none, the newest. */
  const batchId = ref<number>();

  function go(next: Screen): void {
    useNotices().failure = null;
    screen.value = next;
  }

  /** The document that the library was last asked for others like. */
  const like = ref<{ id: number; name: string }>();

  function findLike(id: number, name: string): void {
    like.value = { id, name };
    go('library');
  }

  return { screen, batchId, like, go, findLike };
});
