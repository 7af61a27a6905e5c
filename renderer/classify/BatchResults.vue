<script setup lang="ts">
import { FolderInput } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed, shallowRef } from 'vue';
import { SPREADSHEET_FORMATS, STATUSES } from '../../shared/documents';
import { BATCH_STATUSES, type Batch, type DocumentRow } from '../../shared/library';
import DocumentBrowser from '../common/documents/DocumentBrowser.vue';
import ExportMenu from '../common/components/ExportMenu.vue';
import { confidence, count, documents, inHundred, modelName } from '../common/format';
import { call } from '../common/host';
import { useJobs } from '../common/stores/jobs';
import { useLatest } from '../common/latest';
import ListTools from '../common/documents/ListTools.vue';
import { useOverview } from '../common/stores/overview';
import FilingDialog from './filing/FilingDialog.vue';
import ScanNotice from '../common/sources/ScanNotice.vue';
import DecisionExplanation from './DecisionExplanation.vue';
import PrecisionControl from './PrecisionControl.vue';
import { useClassify } from './store';

const props = defineProps<{ batch: Batch }>();
const [store, overview, jobs] = [useClassify(), useOverview(), useJobs()];
const model = computed(() => overview.library.models.find(({ id }) => id === props.batch.modelId)!);
const tabs = computed(() =>
  BATCH_STATUSES.filter(
    (status) =>
      (STATUSES as readonly string[]).includes(status) ||
      props.batch.counts[status] ||
      status === store.status,
  ),
);
const waiting = computed(
  () => props.batch.documents - Object.values(props.batch.counts).reduce((sum, size) => sum + size),
);
const isFiling = shallowRef(false);

const row = shallowRef<DocumentRow>();
const decision = useLatest(
  () => (row.value && !row.value.reason ? `${model.value.id} ${row.value.id}` : undefined),
  async () => {
    const input = { modelId: model.value.id, documentId: row.value!.id };
    return { ...input, ...(await call('explanations.decision', input)) };
  },
);
const suggestions = computed(() => {
  const first = row.value?.label ?? row.value?.predicted;
  const top = decision.value?.documentId === row.value?.id ? (decision.value?.top ?? []) : [];
  const labels = [...new Set([...(first ? [first] : []), ...top.map(({ label }) => label)])].slice(0, 3);
  return labels.map((label) => {
    const guess = top.find((other) => other.label === label);
    return { label, note: guess && confidence(guess.confidence) };
  });
});

/** Once the user works in a tab, it stays on show though it runs empty. */
function onSelect(selected: DocumentRow | undefined): void {
  row.value = selected;
  if (selected && !jobs.ofKind('classify')) store.chosenStatus = store.status;
}
</script>

<template>
  <div class="column">
    <PrecisionControl :assurance="model.assurance" />
    <div class="tabs">
      <button
        v-for="status in tabs"
        :key="status"
        :aria-pressed="status === store.status"
        @click="store.chosenStatus = status"
      >
        {{ $t(`classify.${status}.name`) }} <span class="tag">{{ count(batch.counts[status]) }}</span>
      </button>
      <span class="grow"></span>
      <div class="actions">
        <ExportMenu v-if="!waiting" :formats="SPREADSHEET_FORMATS" :on-choose="store.exportAs" />
        <NButton
          v-if="!batch.isTable"
          size="small"
          type="primary"
          :disabled="
            !(batch.counts.sure + batch.counts.confirmed) ||
            batch.offline ||
            Boolean(jobs.ofKind('file') ?? jobs.ofKind('classify'))
          "
          @click="isFiling = true"
        >
          <template #icon><FolderInput /></template>
          {{ $t('filing.start') }}
        </NButton>
      </div>
    </div>
    <div class="tools">
      <span class="help small muted">{{
        $t(`classify.${store.status}.help`, { n: inHundred(model.assurance.precision) })
      }}</span>
      <ListTools v-model="store.view" :sorts="['confidence', 'class', 'name', 'type']" />
    </div>
    <div v-if="(!model.active || waiting) && !jobs.ofKind('classify')" class="meaning actions">
      <span class="grow">
        {{
          model.active
            ? $t('classify.unfinished', { documents: documents(waiting) })
            : $t('classify.older', { name: modelName(model) })
        }}
      </span>
      <NButton size="tiny" type="primary" @click="store.classifyAgain()">{{ $t('classify.again') }}</NButton>
    </div>
    <ScanNotice
      v-if="!jobs.ofKind('classify')"
      :scans="batch.scans"
      :on-read="() => store.classifyAgain({ ocr: true })"
    />
    <DocumentBrowser
      v-slot="{ row: { id: documentId }, text, hits }"
      :query="{ in: 'batch', batchId: batch.id, status: store.status, ...store.view }"
      :empty-text="$t(store.view.search ? 'lists.noHits' : `classify.${store.status}.none`)"
      :suggestions="suggestions"
      :reviews="store.status === 'unsure'"
      @select="onSelect"
    >
      <DecisionExplanation
        :decision="decision?.documentId === documentId ? decision : undefined"
        :similar-to="{ modelId: model.id, documentId }"
        :text="text"
        :hits="hits"
      />
    </DocumentBrowser>
    <FilingDialog v-if="isFiling" :batch="batch" @close="isFiling = false" />
  </div>
</template>

<style scoped>
.tabs {
  gap: 16px;
  padding: 0 12px 0 16px;
}
.help {
  flex: 2;
  line-height: 1.25;
}
</style>
