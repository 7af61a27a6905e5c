<script setup lang="ts">
// Above every screen: what inboxes have filed by themselves since the person last looked, and what they ask.
import { NButton } from 'naive-ui';
import { computed, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Batch } from '../../../shared/library';
import { baseName, count, failureText } from '../../common/format';
import { call } from '../../common/host';
import { useJobs } from '../../common/stores/jobs';
import { useNavigation } from '../../common/stores/navigation';
import { useOverview } from '../../common/stores/overview';
import { useDrafts } from '../filing/draft';
import FilingDialog from '../filing/FilingDialog.vue';
import UnattendedDialog from './UnattendedDialog.vue';

const { t } = useI18n();
const [overview, jobs] = [useOverview(), useJobs()];

/** The newest first. */
const news = computed(() =>
  overview.library.filings.filter(({ isNews, filed, setAside }) => isNews && (filed || setAside)),
);
const newsText = computed(() => {
  const sum = (part: 'filed' | 'setAside'): number =>
    news.value.reduce((all, one) => all + (one[part] ?? 0), 0);
  const names = (part: 'root' | 'into'): string =>
    [...new Set(news.value.map((one) => baseName(one[part] ?? '')))].join(t('common.comma'));
  return (['filed', 'setAside'] as const)
    .filter(sum)
    .map((part) =>
      t(`unattended.${part}`, { n: count(sum(part)), name: names('root'), target: names('into') }, sum(part)),
    )
    .join(' ');
});
const markSeen = (): Promise<void> =>
  overview.after(call('unattended.seen', { filingId: news.value[0]!.id }));

function show(): Promise<void> {
  useNavigation().go('filings');
  return markSeen();
}

/** A filing that could not be taken back whole stays in the banner, and its card says why. */
async function undo(): Promise<void> {
  for (const { id } of news.value)
    if ((await jobs.ending(call('filings.undo', { filingId: id }))).state !== 'done') return;
}

const held = computed(() => overview.library.batches.filter(({ unattended }) => unattended?.hold));
const [reviewed, changed] = [shallowRef<Batch>(), shallowRef<Batch>()];

function questionOf({ name, unattended }: Batch): string {
  const { cause, files, folders, failure } = unattended!.hold!;
  const detail = failure
    ? failureText(failure)
    : (folders?.join(t('common.comma')) ?? unattended!.settings.into);
  return t(`unattended.holds.${cause}`, { name, n: count(files), detail }, files);
}

/** The usual preview, set as the run would have been. */
async function review(batch: Batch): Promise<void> {
  const { into, layout, naming } = batch.unattended!.settings;
  const draft = useDrafts().of(batch);
  const leftOut = new Set([...draft.leftOut, ...(await call('unattended.leftOut', { batchId: batch.id }))]);
  Object.assign(draft, { into, layout, naming, leftOut, move: true });
  reviewed.value = batch;
}
</script>

<template>
  <div v-if="news.length" class="banner small" role="status">
    <span class="grow">{{ newsText }}</span>
    <NButton text type="primary" size="small" @click="show">{{ $t('unattended.show') }}</NButton>
    <NButton text type="primary" size="small" :disabled="jobs.has('unfile')" @click="undo">{{
      $t('unattended.undo')
    }}</NButton>
    <NButton text size="small" @click="markSeen">{{ $t('unattended.seen') }}</NButton>
  </div>
  <div v-for="batch in held" :key="batch.id" class="banner small" role="status">
    <span class="grow">{{ questionOf(batch) }}</span>
    <NButton text type="primary" size="small" :disabled="jobs.has('file')" @click="review(batch)">{{
      $t('unattended.review')
    }}</NButton>
    <NButton text size="small" @click="changed = batch">{{ $t('unattended.settings') }}</NButton>
  </div>
  <FilingDialog v-if="reviewed" :batch="reviewed" @close="reviewed = undefined" />
  <UnattendedDialog v-if="changed" :batch="changed" @close="changed = undefined" />
</template>
