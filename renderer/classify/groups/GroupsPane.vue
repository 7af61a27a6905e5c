<script setup lang="ts">
import { Shapes } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { MIN_GROUP } from '../../../shared/groups';
import type { Batch } from '../../../shared/library';
import EmptyState from '../../common/components/EmptyState.vue';
import JobProgress from '../../common/components/JobProgress.vue';
import { count, documents } from '../../common/format';
import ScanNotice from '../../common/sources/ScanNotice.vue';
import { useJobs } from '../../common/stores/jobs';
import KindGroups from '../kinds/KindGroups.vue';
import { useLearning } from '../learning/store';
import { useClassify } from '../store';
import GroupCard from './GroupCard.vue';
import { useGroups } from './store';

const props = defineProps<{ batch: Batch }>();
const { t } = useI18n();
const [groups, learning, classify, jobs] = [useGroups(), useLearning(), useClassify(), useJobs()];
const busyWith = computed(() => groups.job ?? jobs.ofKind('classify'));
const ungrouped = computed(() => groups.found?.ungrouped ?? 0);
const ready = computed(() =>
  count(props.batch.counts.sure + props.batch.counts.confirmed + props.batch.counts.filed),
);
const waitingSize = computed(() => groups.waiting.reduce((sum, { size }) => sum + size, 0));
const isLearning = computed(() => learning.isBehind);

// The first groups are found unasked, but only once: a person who cancels that is not overruled.
let hasAsked = false;
watch(
  () => groups.areNeeded && !groups.all.length && ungrouped.value > 0 && !jobs.unfinished.length,
  (isDue) => isDue && !hasAsked && (hasAsked = true) && groups.find('unsorted'),
  { immediate: true },
);

/** Reviewing comes next, so the results open at the unsure documents. */
function showResults(): void {
  if (props.batch.counts.unsure || isLearning.value) classify.chosenStatus = 'unsure';
  groups.isOpen = false;
}

// After the last group the bar has gone, so the focus goes to the button that leads on.
const onward = useTemplateRef<{ $el: HTMLElement }>('onward');
watch(onward, (button) => document.activeElement === document.body && button?.$el.focus(), { flush: 'post' });

/** What is said when no group waits. */
const ending = computed((): [title: string, text: string] => {
  if (props.batch.modelId && !groups.all.length) return [t('groups.noneAlike'), t('groups.noneAlikeText')];
  if (isLearning.value) return [t('groups.done'), t('learning.running')];
  if (props.batch.modelId || (classify.hasResults && !classify.waiting))
    return [
      t('groups.done'),
      t('groups.doneText', { ready: ready.value, unsure: count(props.batch.counts.unsure) }),
    ];
  if (groups.all.length) return [t('groups.tooFew'), t('groups.tooFewText')];
  return ungrouped.value
    ? [t('groups.start'), t('groups.startText', { documents: documents(ungrouped.value) })]
    : [t('groups.unreadable'), t('groups.unreadableText')];
});
</script>

<template>
  <JobProgress v-if="busyWith && !groups.all.length" class="waiting" :job="busyWith" />
  <div v-else class="column">
    <header v-if="groups.all.length">
      <div class="actions">
        <h2 class="grow clip">
          {{
            $t('groups.progress', { n: groups.all.length - groups.waiting.length, total: groups.all.length })
          }}
        </h2>
        <template v-if="groups.waiting.length">
          <NButton
            size="small"
            quaternary
            :disabled="Boolean(busyWith) || groups.waiting.length < 2"
            @click="groups.resize(false)"
          >
            {{ $t('groups.coarser') }}
          </NButton>
          <NButton
            size="small"
            quaternary
            :disabled="Boolean(busyWith) || waitingSize < MIN_GROUP * groups.waiting.length"
            @click="groups.resize(true)"
          >
            {{ $t('groups.finer') }}
          </NButton>
        </template>
        <NButton v-if="classify.hasResults && groups.current" size="small" @click="showResults">
          {{ $t('groups.results') }}
        </NButton>
      </div>
      <p class="muted clip">
        <template v-if="ungrouped && !batch.modelId">
          {{ $t('groups.ungrouped', { documents: documents(ungrouped) }) }}
          <NButton text type="primary" @click="groups.find('unsorted')">{{ $t('groups.again') }}</NButton>
        </template>
        <template v-else>{{ batch.modelId ? $t('groups.soFar', { ready }) : $t('groups.help') }}</template>
      </p>
    </header>
    <ScanNotice v-if="!busyWith && !batch.modelId" :scans="batch.scans" />
    <KindGroups :batch="batch" />
    <GroupCard v-if="groups.current" :group="groups.current" />
    <EmptyState v-else-if="groups.found" :icon="Shapes" :title="ending[0]" :text="ending[1]">
      <NButton v-if="classify.hasResults || isLearning" ref="onward" type="primary" @click="showResults">
        {{ $t('groups.results') }}
      </NButton>
      <NButton v-else-if="groups.all.length" type="primary" @click="groups.step(1)">{{
        $t('groups.goBack')
      }}</NButton>
      <NButton v-else-if="ungrouped" type="primary" @click="groups.find('unsorted')">{{
        $t('groups.find')
      }}</NButton>
    </EmptyState>
  </div>
</template>

<style scoped>
header {
  padding: 10px 20px 10px 16px;
  border-bottom: 1px solid var(--line);
}
header .actions {
  height: 28px;
}
</style>
