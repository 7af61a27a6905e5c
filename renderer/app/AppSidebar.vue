<script setup lang="ts">
import { Archive, GraduationCap, Grid3x3, Languages, Library, Scale, SunMoon, Tags } from '@lucide/vue';
import { NDropdown } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { SCREENS } from '../../shared/bridge';
import JobProgress from '../common/components/JobProgress.vue';
import { useJobs } from '../common/stores/jobs';
import { useNavigation } from '../common/stores/navigation';
import { useSettings } from '../common/stores/settings';
import LibrarySwitch from '../library/LibrarySwitch.vue';
import AppNews from './AppNews.vue';
import PackItem from './PackItem.vue';
import ScanProgress from './ScanProgress.vue';

const ICONS = {
  library: Library,
  train: GraduationCap,
  classify: Tags,
  filings: Archive,
  evaluate: Grid3x3,
  compare: Scale,
};

const { t } = useI18n();
const navigation = useNavigation();
const jobs = useJobs();
const settings = useSettings();

const options = (keys: string[]): { key: string; label: string }[] =>
  keys.map((key) => ({ key, label: t(`settings.${key}`) }));
const menus = computed(() => [
  {
    name: 'language' as const,
    icon: Languages,
    shown: settings.language,
    options: options(['system', 'zh', 'en']),
  },
  {
    name: 'theme' as const,
    icon: SunMoon,
    shown: settings.isDark ? 'dark' : 'light',
    options: options(['system', 'light', 'dark']),
  },
]);
</script>

<template>
  <aside>
    <div class="brand"><img src="./icon.svg" alt="" width="26" height="26" />{{ $t('app.name') }}</div>
    <LibrarySwitch />
    <nav class="grow">
      <button
        v-for="screen in SCREENS"
        :key="screen"
        class="item"
        :aria-current="navigation.screen === screen"
        @click="navigation.go(screen)"
      >
        <component :is="ICONS[screen]" :size="17" />{{ $t(`${screen}.title`) }}
      </button>
    </nav>
    <AppNews />
    <div class="tray" role="status">
      <JobProgress v-for="job in jobs.shown" :key="job.id" class="card" :job="job" />
      <ScanProgress v-if="!jobs.unfinished.length" />
    </div>
    <PackItem />
    <NDropdown
      v-for="menu in menus"
      :key="menu.name"
      trigger="click"
      placement="right-end"
      :options="menu.options"
      :value="settings.chosen[menu.name]"
      @select="(key: string) => settings.change({ [menu.name]: key })"
    >
      <button class="item muted" :title="$t(`settings.${menu.name}`)">
        <component :is="menu.icon" :size="16" />{{ $t(`settings.${menu.shown}`) }}
      </button>
    </NDropdown>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(152px, 13vw, 184px);
  padding: 0 10px 10px;
  border-right: 1px solid var(--line);
  background: var(--panel);
}
.brand {
  display: flex;
  align-items: center;
  gap: 10px;
  height: 56px;
  padding: 0 6px;
  font-size: 17px;
  font-weight: 600;
}
nav .item {
  height: 36px;
  margin-bottom: 2px;
  font-size: 14px;
}
.tray {
  overflow: auto;
}
.tray .card {
  margin-bottom: 8px;
  padding: 8px 10px;
}
</style>
