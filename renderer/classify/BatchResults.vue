<script setup lang="ts">
import { RefreshCw } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { SPREADSHEET_FORMATS, STATUSES } from '../../shared/documents';
import type { Batch } from '../../shared/library';
import DocumentBrowser from '../common/DocumentBrowser.vue';
import ExportMenu from '../common/ExportMenu.vue';
import { count, inHundred } from '../common/format';
import { useOverview } from '../common/overview';
import ScanNotice from '../sources/ScanNotice.vue';
import DecisionReasons from './DecisionReasons.vue';
import PrecisionControl from './PrecisionControl.vue';
import { useClassify } from './store';

const props = defineProps<{ batch: Batch }>();
const store = useClassify();
const overview = useOverview();
const model = computed(() => overview.library.models.find(({ id }) => id === props.batch.modelId)!);
</script>

<template>
  <div class="column">
    <PrecisionControl :assurance="model.assurance" />
    <div class="tabs">
      <button
        v-for="status in STATUSES"
        :key="status"
        :aria-pressed="status === store.status"
        @click="store.chosenStatus = status"
      >
        {{ $t(`classify.${status}.name`) }} <span class="tag">{{ count(batch.counts[status]) }}</span>
      </button>
      <span class="grow"></span>
      <div class="actions">
        <NButton size="small" quaternary @click="store.classifyAgain()">
          <template #icon><RefreshCw /></template>
          {{ $t('classify.again') }}
        </NButton>
        <ExportMenu :formats="SPREADSHEET_FORMATS" :on-choose="store.exportAs" />
      </div>
    </div>
    <p class="meaning small muted">
      {{ $t(`classify.${store.status}.help`, { n: inHundred(model.assurance.precision) }) }}
      <strong v-if="!model.active">{{ $t('classify.older', { id: batch.modelId }) }}</strong>
    </p>
    <ScanNotice :scans="batch.scans" :on-read="() => store.classifyAgain({ ocr: true })" />
    <DocumentBrowser
      v-slot="shown"
      :query="{ in: 'batch', batchId: batch.id, status: store.status }"
      :empty-text="$t(`classify.${store.status}.none`)"
    >
      <DecisionReasons :model-id="model.id" v-bind="shown" />
    </DocumentBrowser>
  </div>
</template>

<style scoped>
.tabs {
  padding: 0 8px 0 16px;
}
.meaning {
  padding: 7px 16px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}
</style>
