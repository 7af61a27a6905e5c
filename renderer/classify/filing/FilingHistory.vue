<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { useI18n } from 'vue-i18n';
import { SPREADSHEET_FORMATS, type SpreadsheetFormat } from '../../../shared/documents';
import type { Overview } from '../../../shared/library';
import ExportMenu from '../../common/components/ExportMenu.vue';
import { dateTime, documents } from '../../common/format';
import { call, saveFile } from '../../common/host';
import { useJobs } from '../../common/stores/jobs';
import { useOverview } from '../../common/stores/overview';
import { useQuestions } from '../../common/stores/questions';

type Filing = Overview['filings'][number];

const { t } = useI18n();
const { library } = storeToRefs(useOverview());
const jobs = useJobs();

async function exportRegister({ id }: Filing, format: SpreadsheetFormat): Promise<void> {
  saveFile(
    `${t('filing.registerName')}-${id}.${format}`,
    (await call('filings.register', { filingId: id, format })).base64,
  );
}

async function undo({ id, move, filed }: Filing): Promise<void> {
  const text = t(move ? 'filing.undoMove' : 'filing.undoCopy', { documents: documents(filed) });
  if ((await useQuestions().ask({ title: t('filing.undo'), text, action: t('filing.takeBack') })) !== null)
    await call('filings.undo', { filingId: id });
}
</script>

<template>
  <div class="page">
    <section v-for="filing in library.filings" :key="filing.id" class="card">
      <div class="actions">
        <div class="grow">
          <h2>
            {{
              filing.restored && !filing.filed
                ? $t('filing.undone', { documents: documents(filing.restored) })
                : $t(filing.move ? 'filing.moved' : 'filing.copied', { documents: documents(filing.filed) })
            }}
          </h2>
          <p class="small muted clip" :title="filing.into">{{ dateTime(filing.at) }} · {{ filing.into }}</p>
        </div>
        <template v-if="filing.filed">
          <ExportMenu
            :label="$t('filing.register')"
            :formats="SPREADSHEET_FORMATS"
            :on-choose="(format) => exportRegister(filing, format)"
          />
          <NButton size="small" :disabled="Boolean(jobs.ofKind('unfile'))" @click="undo(filing)">
            <template #icon><Undo2 /></template>
            {{ $t('filing.undo') }}
          </NButton>
        </template>
      </div>
      <p v-if="!filing.finished && !filing.restored" class="caution small">{{ $t('filing.interrupted') }}</p>
      <div v-if="filing.kept.length || filing.failed.length" class="caution small left">
        <p v-if="filing.restored && filing.filed">
          {{ $t('filing.undone', { documents: documents(filing.restored) }) }}
        </p>
        <p v-for="{ path, reason } in filing.kept" :key="path">{{ $t(`filing.kept.${reason}`, { path }) }}</p>
        <p v-for="{ path, detail } in filing.failed" :key="path">
          {{ $t('filing.failed', { path, detail }) }}
        </p>
      </div>
    </section>
  </div>
</template>

<style scoped>
.card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 14px 16px 14px 20px;
}
.left {
  max-height: 160px;
  overflow: auto;
}
</style>
