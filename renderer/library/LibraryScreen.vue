<script setup lang="ts">
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import ChoosePath from '../sources/ChoosePath.vue';
import DocumentBrowser from '../common/DocumentBrowser.vue';
import { documents } from '../common/format';
import JobProgress from '../common/JobProgress.vue';
import { useJobs } from '../common/jobs';
import { useNavigation } from '../common/navigation';
import { useOverview } from '../common/overview';
import ScreenFrame from '../common/ScreenFrame.vue';
import ScanNotice from '../sources/ScanNotice.vue';
import ClassRail from './ClassRail.vue';
import FirstSteps from './FirstSteps.vue';
import { useLibrary } from './store';

const { library } = storeToRefs(useOverview());
const store = useLibrary();
const jobs = useJobs();
const { go } = useNavigation();
</script>

<template>
  <ScreenFrame
    :title="$t('library.title')"
    :summary="
      library.sources.length
        ? $t(
            'common.inClasses',
            { documents: documents(library.documents), n: library.classes.length },
            library.classes.length,
          )
        : ''
    "
    :on-path="store.add"
  >
    <template v-if="library.sources.length" #actions>
      <ChoosePath :folder="$t('library.addFolder')" :table="$t('library.addTable')" :on-path="store.add" />
      <NButton v-if="!library.models.length" type="primary" @click="go('train')">{{
        $t('library.next')
      }}</NButton>
    </template>
    <template v-if="library.sources.length">
      <ClassRail />
      <div class="column">
        <ScanNotice
          v-if="!jobs.ofKind('import')"
          :scans="library.sources.reduce((sum, { scans }) => sum + scans, 0)"
          :on-read="store.readScans"
        />
        <DocumentBrowser :query="store.query" :empty-text="$t('library.noDocuments')" />
      </div>
    </template>
    <JobProgress v-else-if="jobs.ofKind('import')" class="waiting" :job="jobs.ofKind('import')!" />
    <FirstSteps v-else />
  </ScreenFrame>
</template>
