import { useOsTheme } from 'naive-ui';
import { defineStore } from 'pinia';
import { computed, ref, watchEffect } from 'vue';
import type { Language, Settings } from '../../../shared/calls';
import { i18n } from '../../locales';
import { call } from '../host';

export const useSettings = defineStore('settings', () => {
  const chosen = ref<Settings>({ language: 'system', theme: 'system' });
  const systemTheme = useOsTheme();
  const language = computed((): Language => {
    if (chosen.value.language !== 'system') return chosen.value.language;
    return navigator.language.startsWith('zh') ? 'zh' : 'en';
  });
  const isDark = computed(
    () => (chosen.value.theme === 'system' ? systemTheme.value : chosen.value.theme) === 'dark',
  );

  watchEffect(() => {
    i18n.global.locale.value = language.value;
    document.documentElement.lang = language.value === 'zh' ? 'zh-CN' : 'en';
    document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
    document.title = i18n.global.t('app.name');
  });

  async function load(): Promise<void> {
    chosen.value = await call('settings.get');
  }

  async function change(part: Partial<Settings>): Promise<void> {
    chosen.value = { ...chosen.value, ...part };
    await call('settings.set', chosen.value);
  }

  return { chosen, language, isDark, load, change };
});
