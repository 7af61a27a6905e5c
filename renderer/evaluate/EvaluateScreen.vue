<script setup lang="ts">
import { FlaskConical, Grid3x3 } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import EmptyState from '../common/components/EmptyState.vue';
import ExportMenu from '../common/components/ExportMenu.vue';
import JobProgress from '../common/components/JobProgress.vue';
import NoModel from '../common/components/NoModel.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import { count } from '../common/format';
import { useJobs } from '../common/stores/jobs';
import { useModels } from '../common/stores/models';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import BasisChoice from './BasisChoice.vue';
import ClassTable from './ClassTable.vue';
import ConfidenceCharts from './ConfidenceCharts.vue';
import ModelContrast from './contrast/ModelContrast.vue';
import EvaluationNotes from './EvaluationNotes.vue';
import HeadlineScores from './HeadlineScores.vue';
import HealthTab from './health/HealthTab.vue';
import CellPanel from './matrix/CellPanel.vue';
import MatrixTab from './matrix/MatrixTab.vue';
import { EXPORTS, TABS, useEvaluate } from './store';
import TellingWords from './TellingWords.vue';

const [store, jobs, models] = [useEvaluate(), useJobs(), useModels()];
const { library } = storeToRefs(useOverview());
const { modelId, testSource, shown, tab } = storeToRefs(store);
const { go } = useNavigation();
</script>

<template>
  <ScreenFrame :title="$t('evaluate.title')">
    <template v-if="modelId" #subject>
      <BasisChoice />
    </template>
    <template v-if="modelId" #actions>
      <NButton
        v-if="models.offersRetraining"
        secondary
        type="primary"
        :disabled="jobs.has('train')"
        @click="store.retrain"
      >
        {{ $t('train.retrain', { n: count(library.newLabels) }, library.newLabels) }}
      </NButton>
      <ExportMenu v-if="shown?.evaluation?.documents" :formats="EXPORTS" :on-choose="store.exportAs" />
    </template>
    <NoModel v-if="!modelId" :icon="Grid3x3" />
    <JobProgress v-else-if="jobs.has('evaluate')" class="waiting" :job="jobs.ofKind('evaluate')!" />
    <EmptyState
      v-else-if="shown && !shown.evaluation && testSource"
      :icon="FlaskConical"
      :title="$t('evaluate.untested', { name: testSource.name })"
      :text="$t('evaluate.untestedText')"
    >
      <NButton type="primary" @click="store.test(testSource.path)">{{ $t('evaluate.testNow') }}</NButton>
    </EmptyState>
    <EmptyState
      v-else-if="
        shown?.evaluation?.documents === 0 && !library.models.find(({ id }) => id === modelId)?.documents
      "
      :icon="Grid3x3"
      :title="$t('classList.noScore')"
      :text="$t('classList.noScoreText')"
    >
      <NButton type="primary" @click="go('classify')">{{ $t('train.goClassify') }}</NButton>
    </EmptyState>
    <EmptyState
      v-else-if="shown?.evaluation?.documents === 0"
      :icon="Grid3x3"
      :title="$t('common.noScore')"
      :text="$t('common.noScoreText')"
    >
      <NButton type="primary" @click="go('library')">{{ $t('train.goLibrary') }}</NButton>
    </EmptyState>
    <div v-else-if="shown?.evaluation" class="column">
      <HeadlineScores
        :evaluation="shown.evaluation"
        :source="shown.basis.testId ? testSource?.path : undefined"
      />
      <EvaluationNotes :evaluation="shown.evaluation" />
      <div class="tabs">
        <button v-for="name in TABS" :key="name" :aria-pressed="tab === name" @click="tab = name">
          {{ $t(`evaluate.tabs.${name}`) }}
        </button>
      </div>
      <div v-if="tab === 'matrix'" class="panes">
        <div class="column"><MatrixTab :confusion="store.matrix!" /></div>
        <CellPanel :basis="shown.basis" :confusion="store.matrix!" :evaluation="shown.evaluation" />
      </div>
      <ClassTable v-else-if="tab === 'classes'" :classes="shown.evaluation.perClass" />
      <ConfidenceCharts v-else-if="tab === 'confidence'" :evaluation="shown.evaluation" />
      <TellingWords v-else-if="tab === 'words'" :model-id="shown.basis.modelId" />
      <ModelContrast v-else-if="tab === 'contrast'" :basis="shown.basis" />
      <HealthTab v-else :model-id="shown.basis.modelId" />
    </div>
  </ScreenFrame>
</template>
