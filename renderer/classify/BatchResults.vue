<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { predictedLabels } from '../../shared/classes/label-sets';
import { STATUSES } from '../../shared/documents';
import { isStale, type Batch, type DocumentRow } from '../../shared/library';
import DocumentBrowser from '../common/documents/DocumentBrowser.vue';
import ListTools from '../common/documents/list/ListTools.vue';
import DocumentBody from '../common/documents/preview/DocumentBody.vue';
import { wordsOf } from '../common/documents/preview/words';
import { plainCertainty, unsureCertainty, type CertaintyOf } from '../common/documents/certainty';
import { count, inHundred } from '../common/format';
import ScanNotice from '../common/sources/ScanNotice.vue';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';
import BatchSummary from './BatchSummary.vue';
import { useDecision } from './decision';
import DecisionExplanation from './DecisionExplanation.vue';
import { useFilters } from './filters';
import KindGroups from './kinds/KindGroups.vue';
import PackNotice from './learning/PackNotice.vue';
import ListNotice from './ListNotice.vue';
import SpotCheckPane from './spot-check/SpotCheckPane.vue';
import { useSpotCheck } from './spot-check/store';
import { useClassify } from './store';

const props = defineProps<{ batch: Batch }>();
const [store, overview, jobs] = [useClassify(), useOverview(), useJobs()];
const filters = useFilters();
/** Undefined while only rules and the person have sorted it. */
const model = computed(() => overview.library.models.find(({ id }) => id === props.batch.modelId));
const precision = computed(() => inHundred(props.batch.threshold.precision));
const spotCheck = useSpotCheck();
const check = computed(() => spotCheck.isOpen && props.batch.spotCheck);
/** Confirmed, Filed and Changed are there only while they hold something, or are open. */
const tabs = computed(() => {
  const sizes = { ...props.batch.counts, untraced: props.batch.untraced };
  const others = (['confirmed', 'filed', 'untraced'] as const).filter(
    (tab) => sizes[tab] || tab === store.status,
  );
  return [...STATUSES, ...others, 'all' as const];
});

const emptyText = computed(() => {
  if (filters.isNarrowed) return 'lists.noHits';
  const { counts } = props.batch;
  return store.status === 'sure' && (counts.filed || !counts.unsure)
    ? 'classify.sure.noneLeft'
    : `classify.${store.status}.none`;
});

const row = shallowRef<DocumentRow>();
const { decisionOn, suggestions } = useDecision(() => model.value?.id ?? 0, row);
const certaintyOf: CertaintyOf = (shown) =>
  shown.status === 'unsure'
    ? unsureCertainty(
        { ...shown, stale: isStale(model.value, predictedLabels(shown)) },
        precision.value,
        decisionOn(shown.id)?.top,
      )
    : plainCertainty(shown);

/** Once the user works in a tab, it stays open even when its last document goes. */
function onSelect(selected: DocumentRow | undefined): void {
  row.value = selected;
  if (selected && !jobs.has('classify')) store.chosenStatus = store.status;
}
</script>

<template>
  <div class="column">
    <BatchSummary :batch="batch" :model="model" />
    <div class="tabs">
      <button
        v-for="status in tabs"
        :key="status"
        :aria-pressed="!check && status === store.status"
        @click="[store.chosenStatus, spotCheck.isOpen] = [status, false]"
      >
        {{ $t(`classify.${status}.name`) }} <span class="tag">{{ count(filters.sizeOf(status)) }}</span>
      </button>
      <button v-if="batch.spotCheck" :aria-pressed="Boolean(check)" @click="spotCheck.isOpen = true">
        {{ $t('spotCheck.name') }}
        <span v-if="batch.spotCheck.left" class="tag">{{ count(batch.spotCheck.left) }}</span>
      </button>
    </div>
    <PackNotice v-if="!check && model" :batch="batch" :model-id="model.id" />
    <ScanNotice v-if="!check && !jobs.has('classify')" :scans="batch.scans" />
    <KindGroups v-if="!check" :batch="batch" />
    <SpotCheckPane v-if="check && model" :batch="batch" :check="check" :model-id="model.id" />
    <DocumentBrowser
      v-else
      :query="filters.query"
      :empty-text="$t(emptyText)"
      :suggestions="suggestions"
      :certainty-of="certaintyOf"
      reviews
      @select="onSelect"
    >
      <template #tools>
        <ListTools
          v-model="store.view"
          :sorts="['confidence', 'class', 'name', 'type']"
          :types="filters.types"
        />
      </template>
      <template #notice="{ total }">
        <ListNotice :listed="total" :precision="precision" />
      </template>
      <template #default="{ document }">
        <DecisionExplanation
          v-if="model && !row?.rules"
          :decision="decisionOn(document.id)"
          :similar-to="{ modelId: model.id, documentId: document.id }"
        />
        <DocumentBody :document="document" :marks="wordsOf(decisionOn(document.id))?.marks" />
      </template>
    </DocumentBrowser>
  </div>
</template>

<style scoped>
.tabs {
  gap: clamp(10px, 1.1vw, 16px);
  padding: 0 12px 0 16px;
  overflow: auto hidden;
}
</style>
