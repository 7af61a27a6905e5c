import { defineStore } from 'pinia';
import { ref } from 'vue';
import { useNotices } from './notices';

export const SCREENS = ['library', 'train', 'classify', 'evaluate', 'compare'] as const;
export type Screen = (typeof SCREENS)[number];

export const useNavigation = defineStore('navigation', () => {
  const screen = ref<Screen>('library');

  function go(next: Screen): void {
    useNotices().failure = null;
    screen.value = next;
  }

  return { screen, go };
});
