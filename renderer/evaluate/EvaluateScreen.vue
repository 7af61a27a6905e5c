<script setup lang="ts">
import { FlaskConical, Grid3x3 } from '@lucide/vue';
import { NButton, NSelect } from 'naive-ui';
import { storeToRefs } from 'pinia';
import ActionMenu from '../common/components/ActionMenu.vue';
import EmptyState from '../common/components/EmptyState.vue';
import ExportMenu from '../common/components/ExportMenu.vue';
import JobProgress from '../common/components/JobProgress.vue';
import NeedsModel from '../common/components/NeedsModel.vue';
import RetrainButton from '../common/components/RetrainButton.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import { modelName } from '../common/format';
import { call } from '../common/host';
import { usePicker } from '../common/sources/picker';
import { useJobs } from '../common/stores/jobs';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import ClassTable from './ClassTable.vue';
import ConfidenceCharts from './ConfidenceCharts.vue';
import ModelContrast from './contrast/ModelContrast.vue';
import HeadlineScores from './HeadlineScores.vue';
import HealthTab from './health/HealthTab.vue';
import CellPanel from './matrix/CellPanel.vue';
import MatrixTab from './matrix/MatrixTab.vue';
import OutdatedNotice from './OutdatedNotice.vue';
import { EXPORTS, TABS, useEvaluate } from './store';
import TellingWords from './TellingWords.vue';

const [store, overview, jobs, picker] = [useEvaluate(), useOverview(), useJobs(), usePicker()];
const { library } = storeToRefs(overview);
const { modelId, testId, testSource, shown, tab } = storeToRefs(store);
const { go } = useNavigation();

const relink = (): Promise<void> =>
  picker.withPath(testSource.value!.isTable ? 'table' : 'folder', store.relinkTest);

/** Two test sources of one name are told apart by their paths. */
function testName({ name, path }: { name: string; path: string }): string {
  return library.value.tests.filter((other) => other.name === name).length > 1 ? path : name;
}
</script>

<template>
  <ScreenFrame :title="$t('evaluate.title')">
    <template v-if="modelId" #subject>
      <NSelect
        v-model:value="modelId"
        class="choice"
        :options="library.models.map((model) => ({ value: model.id, label: modelName(model) }))"
        :consistent-menu-width="false"
      />
      <NSelect
        class="choice wide"
        :value="testId ?? 0"
        :options="[
          { value: 0, label: $t('evaluate.heldOut') },
          ...library.tests.map((source) => ({ value: source.id, label: testName(source) })),
        ]"
        :consistent-menu-width="false"
        @update:value="testId = $event || undefined"
      />
      <ActionMenu
        :label="$t('evaluate.testOn')"
        :actions="[
          [$t('evaluate.testFolder'), () => picker.withPath('folder', store.addTest)],
          [$t('evaluate.testTable'), () => picker.withPath('table', store.addTest)],
          testSource && [$t('evaluate.testAgain'), () => store.test(testSource!.path)],
          testSource && [$t('sources.relink'), relink],
          testSource && [
            $t('evaluate.removeTest', { name: testSource.name }),
            () => overview.after(call('library.remove', { sourceId: testId! })),
          ],
        ]"
      >
        <NButton quaternary>
          <template #icon><FlaskConical /></template>
          {{ $t('evaluate.testOn') }}
        </NButton>
      </ActionMenu>
    </template>
    <template v-if="modelId" #actions>
      <RetrainButton :on-trained="store.afterRetraining" />
      <ExportMenu v-if="shown?.evaluation?.documents" :formats="EXPORTS" :on-choose="store.exportAs" />
    </template>
    <NeedsModel v-if="!modelId" :icon="Grid3x3" :text="$t('evaluate.needsModel')" />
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
      <p v-if="testSource?.offline" class="caution small offline">
        {{ $t('evaluate.testOffline', { path: testSource.path }) }}
        <NButton text size="tiny" type="primary" @click="relink">{{ $t('sources.relink') }}</NButton>
      </p>
      <OutdatedNotice :changes="shown.evaluation.changes" />
      <div class="tabs">
        <button v-for="name in TABS" :key="name" :aria-pressed="tab === name" @click="tab = name">
          {{ $t(`evaluate.tabs.${name}`) }}
        </button>
      </div>
      <div v-if="tab === 'matrix'" class="panes">
        <div class="column"><MatrixTab :confusion="store.matrix!" /></div>
        <CellPanel
          :basis="shown.basis"
          :confusion="store.matrix!"
          :kinds="shown.evaluation.mistakes"
          :model-names="shown.evaluation.modelNames"
        />
      </div>
      <ClassTable v-else-if="tab === 'classes'" :classes="shown.evaluation.perClass" />
      <ConfidenceCharts v-else-if="tab === 'trust'" :evaluation="shown.evaluation" />
      <TellingWords v-else-if="tab === 'words'" :model-id="shown.basis.modelId" />
      <ModelContrast v-else-if="tab === 'contrast'" :basis="shown.basis" />
      <HealthTab v-else :model-id="shown.basis.modelId" />
    </div>
  </ScreenFrame>
</template>

<style scoped>
.choice {
  width: 130px;
}
.offline {
  margin: 6px 20px 0;
  padding-block: 4px;
}
.wide {
  width: 180px;
}
</style>
