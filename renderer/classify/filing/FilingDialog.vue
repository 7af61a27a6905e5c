<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { NButton, NModal, NRadio, NRadioGroup } from 'naive-ui';
import { computed, ref } from 'vue';
import { toGuileiError } from '../../../shared/errors';
import type { Batch } from '../../../shared/library';
import { useClassify } from '../store';
import { count, documents, failureText } from '../../common/format';
import { call } from '../../common/host';
import { useJobs } from '../../common/stores/jobs';
import { useLatest } from '../../common/latest';
import { useOverview } from '../../common/stores/overview';
import { usePicker } from '../../common/sources/picker';
import PlanRows from './PlanRows.vue';

const props = defineProps<{ batch: Batch }>();
const emit = defineEmits<{ close: [] }>();
const { library } = useOverview();

/** Where the last filing went, or else the folder that the classes came from. */
const into = ref(
  library.filings[0]?.into ??
    library.sources.find(
      ({ isTable, offline, choice }) => !isTable && !offline && (choice.classLevel ?? 1) === 1,
    )?.path,
);
const move = ref(false);
const answer = useLatest(
  () => into.value,
  (path) =>
    call('filings.plan', { batchId: props.batch.id, into: path }).then(
      (plan) => ({ path, plan, failure: undefined }),
      (error: unknown) => ({ path, plan: undefined, failure: toGuileiError(error).failure }),
    ),
);
const latest = computed(() => (answer.value?.path === into.value ? answer.value : undefined));
const plan = computed(() => latest.value?.plan);
const staying = computed(() => {
  const { unsure, unreadable } = props.batch.counts;
  return Object.entries({ unsure, unreadable, ...plan.value?.staying }).filter(([, size]) => size);
});

async function apply(): Promise<void> {
  const ending = useJobs().ending(call('filings.apply', { planId: plan.value!.planId, move: move.value }));
  const classify = useClassify();
  emit('close');
  if ((await ending).state === 'done') classify.pane = 'filings';
}
</script>

<template>
  <NModal
    show
    preset="card"
    :title="$t('filing.title')"
    :closable="false"
    style="width: 860px"
    @update:show="emit('close')"
  >
    <div class="actions">
      <span class="muted">{{ $t('filing.into') }}</span>
      <strong class="clip" :title="into">{{ into }}</strong>
      <NButton size="small" @click="usePicker().withPath('folder', (path) => (into = path))">
        <template #icon><FolderOpen /></template>
        {{ $t('filing.chooseFolder') }}
      </NButton>
      <span class="grow"></span>
      <NRadioGroup v-model:value="move" class="actions" name="how">
        <NRadio :value="false">{{ $t('filing.copy') }}</NRadio>
        <NRadio :value="true">{{ $t('filing.move') }}</NRadio>
      </NRadioGroup>
    </div>
    <div class="plan card column">
      <PlanRows v-if="plan?.steps.length" :steps="plan.steps" />
      <p v-else-if="latest?.failure" class="caution">{{ failureText(latest.failure) }}</p>
      <p v-else class="muted">
        {{ $t(!into ? 'filing.noFolder' : plan ? 'filing.nothing' : 'filing.planning') }}
      </p>
    </div>
    <p v-if="staying.length" class="small muted">
      {{ $t('filing.staying') }}
      {{
        staying
          .map(([reason, size]) => $t(`filing.stays.${reason}`, { n: count(size) }))
          .join($t('common.comma'))
      }}
    </p>
    <template #footer>
      <div class="actions">
        <span class="grow small muted">{{ $t('filing.promise') }}</span>
        <NButton @click="emit('close')">{{ $t('common.cancel') }}</NButton>
        <NButton type="primary" :disabled="!plan?.steps.length" @click="apply">
          {{
            $t(move ? 'filing.doMove' : 'filing.doCopy', { documents: documents(plan?.steps.length ?? 0) })
          }}
        </NButton>
      </div>
    </template>
  </NModal>
</template>

<style scoped>
.plan {
  height: min(340px, 46vh);
  margin: 12px 0 8px;
  overflow: hidden;
}
.plan > p {
  margin: auto;
}
</style>
