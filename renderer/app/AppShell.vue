<script setup lang="ts">
import { darkTheme, enUS, NAlert, NConfigProvider, zhCN } from 'naive-ui';
import ClassifyScreen from '../classify/ClassifyScreen.vue';
import { failureText } from '../common/format';
import { useNavigation } from '../common/stores/navigation';
import { useNotices } from '../common/stores/notices';
import { useOverview } from '../common/stores/overview';
import QuestionDialog from '../common/components/QuestionDialog.vue';
import { useSettings } from '../common/stores/settings';
import CompareScreen from '../compare/CompareScreen.vue';
import EvaluateScreen from '../evaluate/EvaluateScreen.vue';
import LibraryScreen from '../library/LibraryScreen.vue';
import PathPicker from '../common/sources/PathPicker.vue';
import SourceDialog from '../common/sources/SourceDialog.vue';
import TrainScreen from '../train/TrainScreen.vue';
import AppSidebar from './AppSidebar.vue';
import LibraryBanner from './LibraryBanner.vue';
import { themeOverrides } from './theme';

const VIEWS = {
  library: LibraryScreen,
  train: TrainScreen,
  classify: ClassifyScreen,
  evaluate: EvaluateScreen,
  compare: CompareScreen,
};

const settings = useSettings();
const navigation = useNavigation();
const notices = useNotices();
const overview = useOverview();
</script>

<template>
  <NConfigProvider
    class="shell"
    :theme="settings.isDark ? darkTheme : null"
    :theme-overrides="themeOverrides(settings.isDark)"
    :locale="settings.language === 'zh' ? zhCN : enUS"
  >
    <AppSidebar />
    <main>
      <LibraryBanner />
      <component :is="VIEWS[navigation.screen]" :key="overview.library.path" />
      <NAlert v-if="notices.failure" class="failure" type="error" closable @close="notices.failure = null">
        {{ failureText(notices.failure) }}
      </NAlert>
    </main>
    <PathPicker />
    <SourceDialog />
    <QuestionDialog />
  </NConfigProvider>
</template>

<style scoped>
.shell {
  display: flex;
  min-width: 960px;
  height: 100vh;
}
main {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
.failure {
  position: absolute;
  inset: auto 0 60px;
  z-index: 10;
  width: min(680px, 90%);
  margin: auto;
  background: var(--surface);
  box-shadow: 0 6px 24px #0003;
  overflow-wrap: anywhere;
}
</style>
