<script setup lang="ts">
import { Grid3x3, Languages, Library, SunMoon, Tags } from '@lucide/vue';
import { NDropdown } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { PLACES, SCREENS_UNDER, type Place, type Screen } from '../../shared/bridge';
import JobProgress from '../common/components/JobProgress.vue';
import { useJobs } from '../common/stores/jobs';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import { useSettings } from '../common/stores/settings';
import LibrarySwitch from '../library/LibrarySwitch.vue';
import AppNews from './AppNews.vue';
import PackItem from './PackItem.vue';
import ScanProgress from './ScanProgress.vue';

const ICONS = { library: Library, classify: Tags, evaluate: Grid3x3 };

const { t } = useI18n();
const navigation = useNavigation();
const jobs = useJobs();
const settings = useSettings();
const overview = useOverview();

/** A place's further screens are listed while it is open, and the filings as soon as there is anything to file. */
function listedUnder(place: Place): readonly Screen[] {
  const { batches, filings } = overview.library;
  const isListed = place === 'classify' ? batches.length + filings.length > 0 : navigation.place === place;
  return isListed ? SCREENS_UNDER[place] : [];
}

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
      <template v-for="place in PLACES" :key="place">
        <button class="item" :aria-current="navigation.screen === place" @click="navigation.go(place)">
          <component :is="ICONS[place]" :size="17" />{{ $t(`${place}.title`) }}
        </button>
        <button
          v-for="screen in listedUnder(place)"
          :key="screen"
          class="item under"
          :aria-current="navigation.screen === screen"
          @click="navigation.go(screen)"
        >
          {{ $t(`${screen}.title`) }}
        </button>
      </template>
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
nav .under {
  height: 28px;
  padding-left: 37px;
  color: var(--muted);
  font-size: 13px;
}
aside > :deep(.item.muted) {
  gap: 8px;
  padding-right: 0;
  white-space: nowrap;
}
.tray {
  overflow: auto;
}
.tray .card {
  margin-bottom: 8px;
  padding: 8px 10px;
}
</style>
