<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { predictedLabels } from '../../shared/classes/label-sets';
import { STATUSES } from '../../shared/documents';
import { isStale, type Batch, type DocumentRow } from '../../shared/library';
import DocumentBrowser from '../common/documents/DocumentBrowser.vue';
import ListTools from '../common/documents/list/ListTools.vue';
import DocumentBody from '../common/documents/preview/DocumentBody.vue';
import { wordsOf } from '../common/documents/preview/words';
import { plainCertainty, unsureCertainty, type CertaintyOf } from '../common/documents/certainty';
import type { Edit } from '../common/documents/edits';
import { count, inHundred } from '../common/format';
import RuleOffer from '../common/rules/RuleOffer.vue';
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
import { useClassify } from './store';

const props = defineProps<{ batch: Batch }>();
const [store, overview, jobs] = [useClassify(), useOverview(), useJobs()];
const filters = useFilters();
/** Undefined while only rules and the person have sorted it. */
const model = computed(() => overview.library.models.find(({ id }) => id === props.batch.modelId));
const precision = computed(() => inHundred(props.batch.threshold.precision));
const browser = useTemplateRef<{ apply(edit: Edit): unknown }>('browser');
/** Confirmed, Filed and Changed are there only while they hold something, or are open. */
const tabs = computed(() => {
  const sizes = { ...props.batch.counts, untraced: props.batch.untraced };
  const others = (['confirmed', 'filed', 'untraced'] as const).filter(
    (tab) => sizes[tab] || tab === store.status,
  );
  return [...STATUSES, ...others, 'all' as const];
});

const emptyText = computed(() => {
  if (filters.isNarrowed) return store.view.search ? 'lists.noHits.both' : 'lists.noHits.filters';
  const { counts } = props.batch;
  return store.status === 'sure' && (counts.filed || !counts.unsure)
    ? 'classify.sure.noneLeft'
    : `classify.${store.status}.none`;
});

const row = shallowRef<DocumentRow>();
const { decisionOn, suggestions } = useDecision(() => model.value?.id ?? 0, row);
/** In the review, a random document is shown as a guess even if it is sure: to know that would sway the answer. */
const isAsked = ({ isDrawn }: Partial<DocumentRow>): boolean => Boolean(isDrawn) && store.status === 'unsure';
const certaintyOf: CertaintyOf = (shown) =>
  shown.status === 'unsure' || isAsked(shown)
    ? unsureCertainty(
        { ...shown, stale: isStale(model.value, predictedLabels(shown)) },
        isAsked(shown) ? Infinity : precision.value,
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
        :aria-pressed="status === store.status"
        @click="store.chosenStatus = status"
      >
        {{ $t(`classify.${status}.name`) }} <span class="tag">{{ count(filters.sizeOf(status)) }}</span>
        <span
          v-if="status === 'unsure' && filters.drawnSure"
          class="drawn small muted"
          :title="$t('review.drawnSure', { n: filters.drawnSure })"
          >+<Dices :size="12" />{{ filters.drawnSure }}</span
        >
      </button>
    </div>
    <PackNotice v-if="model" :batch="batch" :model-id="model.id" />
    <ScanNotice v-if="!jobs.has('classify')" :scans="batch.scans" />
    <KindGroups v-if="store.status === 'unreadable'" :batch="batch" />
    <RuleOffer v-else-if="!jobs.has('classify')" />
    <DocumentBrowser
      ref="browser"
      :key="store.reviewStarts"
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
        <ListNotice :listed="total" :precision="precision" :on-edit="(edit) => browser?.apply(edit)" />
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
.drawn {
  display: inline-flex;
  align-items: center;
  gap: 2px;
  margin-left: 4px;
}
.tabs {
  gap: clamp(10px, 1.1vw, 16px);
  padding: 0 12px 0 16px;
  overflow: auto hidden;
}
</style>
