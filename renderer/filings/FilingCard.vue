<script setup lang="ts">
import { FolderSearch, Undo2 } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { SPREADSHEET_FORMATS, type SpreadsheetFormat } from '../../shared/documents';
import type { Overview } from '../../shared/library';
import ExportMenu from '../common/components/ExportMenu.vue';
import { baseName, count, dateTime, documents, isoDate } from '../common/format';
import { call, saveFile } from '../common/host';
import { usePicker } from '../common/sources/picker';
import { useJobs } from '../common/stores/jobs';
import { useOverview } from '../common/stores/overview';
import { useQuestions } from '../common/stores/questions';
import { useSettings } from '../common/stores/settings';
import AddTarget from './AddTarget.vue';
import FilingContents from './FilingContents.vue';

const props = defineProps<{ filing: Overview['filings'][number] }>();
const { t } = useI18n();
const jobs = useJobs();

/** The files that an undo would take back. */
const standing = computed(() => props.filing.filed + (props.filing.setAside ?? 0));
const title = computed(() => {
  const { filed, restored, move, setAside } = props.filing;
  if (restored && !standing.value) return t('filings.undone', { documents: documents(restored) });
  if (setAside && !filed) return t('filings.onlySetAside', { n: count(setAside) }, setAside);
  return t(move ? 'filings.moved' : 'filings.copied', { documents: documents(standing.value + restored) });
});

async function exportRegister(format: SpreadsheetFormat): Promise<void> {
  const { id, at } = props.filing;
  const { base64 } = await call('filings.register', {
    filingId: id,
    format,
    language: useSettings().language,
  });
  saveFile(`${t('filings.registerName')}-${isoDate(at)}.${format}`, base64);
}

async function undo(): Promise<void> {
  const { id, move } = props.filing;
  const text = t(move ? 'filings.undoMove' : 'filings.undoCopy', { documents: documents(standing.value) });
  if (await useQuestions().confirm({ title: t('filings.undo'), text, action: t('filings.takeBack') }))
    await call('filings.undo', { filingId: id });
}

const locate = (): Promise<void> =>
  usePicker().withPath('folder', (into) =>
    useOverview().after(call('filings.relink', { filingId: props.filing.id, into })),
  );
</script>

<template>
  <section class="card">
    <div class="actions">
      <div class="grow">
        <h2>{{ title }}</h2>
        <p class="small muted clip" :title="`${filing.root ?? ''} → ${filing.into}`">
          <span v-if="filing.isUnattended" class="tag">{{ $t('unattended.tag') }}</span>
          {{ dateTime(filing.at) }} · {{ filing.root && baseName(filing.root) }} → {{ filing.into }}
        </p>
      </div>
      <NButton v-if="filing.isLost && filing.filed" size="small" @click="locate">
        <template #icon><FolderSearch /></template>
        {{ $t('filings.locate') }}
      </NButton>
      <template v-else-if="!filing.isLost && (standing || filing.strays)">
        <ExportMenu
          v-if="filing.filed"
          :label="$t('filings.register')"
          :formats="SPREADSHEET_FORMATS"
          :on-choose="exportRegister"
        />
        <NButton size="small" :disabled="jobs.has('unfile')" @click="undo">
          <template #icon><Undo2 /></template>
          {{ $t('filings.undo') }}
        </NButton>
      </template>
    </div>
    <FilingContents v-if="filing.filed && !filing.isLost" :filing-id="filing.id" :into="filing.into" />
    <p v-if="filing.setAside" class="small muted">
      {{ $t('filings.setAside', { n: count(filing.setAside), folder: filing.asideFolder }, filing.setAside) }}
    </p>
    <AddTarget v-if="filing.filed && !filing.isLost" :into="filing.into" />
    <p v-if="filing.restored && standing" class="small">
      {{ $t('filings.partlyUndone', { restored: count(filing.restored), left: count(standing) }) }}
    </p>
    <p v-if="filing.isLost && filing.filed" class="caution small">{{ $t('filings.lost') }}</p>
    <p v-if="!filing.finished && !filing.restored" class="caution small">{{ $t('filings.interrupted') }}</p>
    <p v-if="filing.damagedLines" class="caution small">{{ $t('filings.damaged') }}</p>
    <div v-if="filing.kept.length || filing.failed.length" class="caution small left">
      <p v-for="{ path, reason } in filing.kept" :key="path">{{ $t(`filings.kept.${reason}`, { path }) }}</p>
      <p v-for="{ path, detail } in filing.failed" :key="path">
        {{
          $te(`filings.failures.${detail}`)
            ? $t(`filings.failures.${detail}`, { path })
            : $t('filings.failed', { path, detail })
        }}
      </p>
    </div>
  </section>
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
