import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { PLACES, SCREENS_UNDER, type Screen } from '../../../shared/bridge';
import { useNotices } from './notices';

export const useNavigation = defineStore('navigation', () => {
  const screen = ref<Screen>('library');
  const place = computed(() => PLACES.find((one) => [one, ...SCREENS_UNDER[one]].includes(screen.value))!);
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

  return { screen, place, batchId, like, go, findLike };
});
