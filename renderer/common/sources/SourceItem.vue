<script setup lang="ts">
import { Eye, Unplug } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { useI18n } from 'vue-i18n';
import type { SourceSummary } from '../../../shared/library';
import ActionMenu from '../components/ActionMenu.vue';
import RailItem from '../components/RailItem.vue';
import { call } from '../host';
import { useJobs } from '../stores/jobs';
import { useOverview } from '../stores/overview';
import { useQuestions } from '../stores/questions';
import PassedOver from './PassedOver.vue';
import { usePicker } from './picker';
import { useSourceChoice } from './store';

/** Only a batch has `watched`. One that `isSorted` is part of a library's source, and cannot be removed alone. */
const props = defineProps<{
  source: SourceSummary & { watched?: boolean; isSorted?: boolean };
  current: boolean;
  onChoose: () => unknown;
}>();
const { t } = useI18n();
const [overview, jobs] = [useOverview(), useJobs()];

const rescan = (): Promise<unknown> =>
  call(props.source.watched === undefined ? 'library.add' : 'batches.classify', { path: props.source.path });

async function changeRoles(): Promise<void> {
  const { path, watched, isSorted } = props.source;
  const needsLabel = watched === undefined || Boolean(isSorted);
  const choice = await useSourceChoice().askRoles(path, needsLabel, props.source.choice);
  if (choice) await call(needsLabel ? 'library.add' : 'batches.classify', { path, choice });
}

const relink = (): Promise<void> =>
  usePicker().withPath(props.source.isTable ? 'table' : 'folder', (path) =>
    call('library.relink', { sourceId: props.source.id, path }),
  );

const toggleWatching = (): Promise<void> =>
  overview.after(call('batches.watch', { batchId: props.source.id, watched: !props.source.watched }));

async function remove(): Promise<void> {
  const { id, name, watched } = props.source;
  const text = t(watched === undefined ? 'sources.removeText' : 'sources.removeBatchText');
  const title = t('sources.removeTitle', { name });
  if (await useQuestions().confirm({ title, text, action: t('common.remove') }))
    await overview.after(call('library.remove', { sourceId: id }));
}
</script>

<template>
  <RailItem
    :name="source.choice.files ? $t('sources.someFiles', { name: source.name }) : source.name"
    :title="source.path"
    :size="source.documents"
    :current="current"
    :on-choose="onChoose"
  >
    <Unplug v-if="source.offline" :size="13" class="warned" />
    <span v-else-if="source.watched" class="watched" :title="$t('sources.watched')"><Eye :size="13" /></span>
    <template #menu>
      <ActionMenu
        :label="$t('common.actionsFor', { name: source.name })"
        :actions="[
          [$t('sources.rescan'), rescan],
          source.watched !== undefined &&
            !source.isTable &&
            !source.choice.files && [
              $t(source.watched ? 'sources.unwatch' : 'sources.watch'),
              toggleWatching,
            ],
          !source.isTable && !source.choice.files && !source.offline && [$t('folders.change'), changeRoles],
          [$t('sources.relink'), relink],
          !source.isSorted && [$t('common.remove'), remove],
        ]"
      />
    </template>
  </RailItem>
  <p v-if="source.offline" class="caution small">
    {{ $t('sources.offline') }}
    <NButton text size="tiny" type="primary" @click="relink">{{ $t('sources.relink') }}</NButton>
  </p>
  <p v-else-if="!source.complete && !jobs.unfinished.length" class="caution small">
    {{ $t('sources.incomplete') }}
    <NButton text size="tiny" type="primary" @click="rescan">{{ $t('sources.resume') }}</NButton>
  </p>
  <PassedOver v-else-if="source.passedOver" :source="source" />
</template>

<style scoped>
.watched {
  display: flex;
}
.caution {
  margin: 2px 0 6px;
}
</style>
