<script setup lang="ts">
import { NRadioButton, NRadioGroup, NSelect } from 'naive-ui';
import { computed, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { SPREADSHEET_FORMATS, type SpreadsheetFormat } from '../../shared/documents';
import { GuileiError } from '../../shared/errors';
import type { Batch } from '../../shared/library';
import { useAttempt } from '../common/attempt';
import FormDialog from '../common/components/FormDialog.vue';
import { columnTitle, count } from '../common/format';
import { call } from '../common/host';
import { useJobs } from '../common/stores/jobs';
import { exportBatch } from './export';

const props = defineProps<{ batch: Batch }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();
const format = shallowRef<SpreadsheetFormat>('xlsx');
const countBy = shallowRef<string | null>(null);
const { isBusy, failure, attempt } = useAttempt();
const columns = computed(() =>
  props.batch.otherColumns.map((value) => ({ value, label: columnTitle(value) })),
);
const explanation = computed(() =>
  t(format.value === 'csv' ? 'export.csv' : /\.xlsx$/i.test(props.batch.name) ? 'export.own' : 'export.new'),
);

const isChanged = computed(() => failure.value?.code === 'table-changed');

function save(): Promise<void> {
  const needsRescan = isChanged.value;
  return attempt(async () => {
    if (needsRescan) {
      const job = await useJobs().ending(call('batches.classify', { path: props.batch.path }));
      if (job.failure) throw new GuileiError(job.failure.code, job.failure.params);
      if (job.state !== 'done') return;
    }
    await exportBatch(props.batch, format.value, (format.value === 'xlsx' && countBy.value) || undefined);
    emit('close');
  });
}
</script>

<template>
  <FormDialog
    :title="$t('export.title', { name: batch.name })"
    :width="520"
    :action="$t(isChanged ? 'export.rescan' : 'common.export')"
    :is-complete="!isBusy"
    :failure="failure"
    :note="isBusy ? $t('export.busy') : undefined"
    :on-submit="save"
    :on-cancel="() => emit('close')"
  >
    <div class="parts">
      <NRadioGroup v-model:value="format" :aria-label="$t('export.format')">
        <NRadioButton v-for="value in SPREADSHEET_FORMATS" :key="value" :value="value">
          {{ $t(`formats.${value}`) }}
        </NRadioButton>
      </NRadioGroup>
      <p class="muted">{{ explanation }}</p>
      <label v-if="format === 'xlsx' && columns.length" class="field">
        <span>{{ $t('export.countBy') }}</span>
        <NSelect
          v-model:value="countBy"
          clearable
          :options="columns"
          :placeholder="$t('export.countByNone')"
        />
      </label>
      <p v-if="batch.counts.unsure" class="caution">
        {{ $t('export.unsure', { n: count(batch.counts.unsure) }, batch.counts.unsure) }}
      </p>
    </div>
  </FormDialog>
</template>

<style scoped>
.parts {
  display: grid;
  gap: 12px;
}
</style>
