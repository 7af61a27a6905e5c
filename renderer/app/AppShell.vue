<script setup lang="ts">
import { darkTheme, NConfigProvider } from 'naive-ui';
import ClassifyScreen from '../classify/ClassifyScreen.vue';
import { useLearning } from '../classify/learning/store';
import UnattendedBanner from '../classify/unattended/UnattendedBanner.vue';
import ClassListDialog from '../common/class-list/ClassListDialog.vue';
import { useClassList } from '../common/class-list/store';
import QuestionDialog from '../common/components/QuestionDialog.vue';
import PathPicker from '../common/sources/PathPicker.vue';
import SourceDialog from '../common/sources/SourceDialog.vue';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import { useSettings } from '../common/stores/settings';
import CompareScreen from '../compare/CompareScreen.vue';
import EvaluateScreen from '../evaluate/EvaluateScreen.vue';
import FilingsScreen from '../filings/FilingsScreen.vue';
import LibraryScreen from '../library/LibraryScreen.vue';
import ModelsScreen from '../train/ModelsScreen.vue';
import AppFailure from './AppFailure.vue';
import AppSidebar from './AppSidebar.vue';
import LibraryBanner from './LibraryBanner.vue';
import ReadAgainBanner from './ReadAgainBanner.vue';
import { NAIVE_LOCALES, themeOverrides } from './theme';

const VIEWS = {
  library: LibraryScreen,
  classify: ClassifyScreen,
  filings: FilingsScreen,
  evaluate: EvaluateScreen,
  models: ModelsScreen,
  compare: CompareScreen,
};

const settings = useSettings();
const navigation = useNavigation();
const overview = useOverview();
const classList = useClassList();
// Learning goes on whichever screen is open.
useLearning();
</script>

<template>
  <NConfigProvider
    class="shell"
    :theme="settings.isDark ? darkTheme : null"
    :theme-overrides="themeOverrides(settings.isDark)"
    :locale="NAIVE_LOCALES[settings.language]"
  >
    <AppSidebar />
    <main>
      <LibraryBanner />
      <ReadAgainBanner />
      <UnattendedBanner />
      <component :is="VIEWS[navigation.screen]" :key="overview.library.path" />
      <AppFailure />
    </main>
    <ClassListDialog v-if="classList.rows" />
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
</style>
