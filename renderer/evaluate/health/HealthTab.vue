<script setup lang="ts">
import { NButton } from 'naive-ui';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { LIKELY_WRONG } from '../../../shared/evaluate/confusion';
import RailItem from '../../common/components/RailItem.vue';
import { useEdits } from '../../common/documents/edits';
import { count, dateTime, documents, inHundred } from '../../common/format';
import { call } from '../../common/host';
import { useLatest } from '../../common/latest';
import { useJobs } from '../../common/stores/jobs';
import { useOverview } from '../../common/stores/overview';
import PredictedDocuments from '../PredictedDocuments.vue';
import CopyGroups from './CopyGroups.vue';
import LearningCurve from './LearningCurve.vue';
import SmallClasses from './SmallClasses.vue';

const FINDINGS = ['suspects', 'conflicts', 'copies', 'nearCopies', 'smallClasses'] as const;

defineProps<{ modelId: number }>();
const { t } = useI18n();
const [overview, jobs, edits] = [useOverview(), useJobs(), useEdits()];
const health = useLatest(
  () => overview.revision,
  () => call('health.get'),
);
const finding = ref<(typeof FINDINGS)[number] | 'curve'>('suspects');
const sizes = computed(() => {
  const { suspects, conflicts, copies, nearCopies, smallClasses, checkedAt, judged } = health.value!;
  return {
    suspects: judged ? suspects : undefined,
    conflicts: conflicts.count,
    copies: copies.count,
    nearCopies: checkedAt ? nearCopies.count : undefined,
    smallClasses: smallClasses.length,
  };
});

const relabel = (size: number): Promise<void> =>
  edits.edit(call('health.relabel'), () => t('health.relabelled', { documents: documents(size) }));
const keepOneOfEach = (kind: 'copies' | 'nearCopies', extra: number): Promise<void> =>
  edits.edit(call('health.keepOne', { kind }), () => t('edits.removed', { documents: documents(extra) }));
</script>

<template>
  <div v-if="health" class="panes">
    <div class="rail">
      <RailItem
        v-for="name in FINDINGS"
        :key="name"
        :name="$t(`health.${name}.name`)"
        :size="sizes[name]"
        :current="finding === name"
        :on-choose="() => (finding = name)"
      />
      <button class="item" :aria-current="finding === 'curve'" @click="finding = 'curve'">
        {{ $t('health.curve.name') }}
      </button>
      <div class="check small muted">
        <NButton
          size="small"
          block
          secondary
          type="primary"
          :loading="jobs.has('check')"
          @click="call('health.check')"
          >{{ $t('health.check') }}</NButton
        >
        <p v-if="health.judged?.at">{{ $t('health.judged', { time: dateTime(health.judged.at) }) }}</p>
        <p v-if="health.judged?.isComplete === false">{{ $t('health.partial') }}</p>
        <p>
          {{
            health.checkedAt
              ? $t('health.checked', { time: dateTime(health.checkedAt) })
              : $t('health.unchecked')
          }}
        </p>
      </div>
    </div>
    <div class="column">
      <div class="tools">
        <span class="grow small muted">{{ $t(`health.${finding}.help`) }}</span>
        <NButton
          v-if="finding === 'suspects' && health.likelyWrong"
          size="small"
          :title="$t('health.relabelHelp', { n: inHundred(LIKELY_WRONG) })"
          @click="relabel(health.likelyWrong)"
        >
          {{ $t('health.relabel', { n: count(health.likelyWrong) }) }}
        </NButton>
        <NButton
          v-if="(finding === 'copies' || finding === 'nearCopies') && health[finding].count"
          size="small"
          @click="keepOneOfEach(finding, health[finding].extra)"
        >
          {{ $t('health.keepOneOfEach') }}
        </NButton>
      </div>
      <PredictedDocuments
        v-if="finding === 'suspects'"
        :query="{ in: 'suspects' }"
        :model-id="modelId"
        :empty-text="$t(health.judged ? 'health.none' : 'health.unjudged')"
      />
      <LearningCurve
        v-else-if="finding === 'curve'"
        :curve="health.curve"
        :is-outdated="health.isCurveOutdated"
      />
      <p v-else-if="!sizes[finding]" class="nothing">
        {{ $t(finding === 'nearCopies' && !health.checkedAt ? 'health.unchecked' : 'health.none') }}
      </p>
      <SmallClasses v-else-if="finding === 'smallClasses'" :classes="health.smallClasses" />
      <CopyGroups v-else :key="finding" :kind="finding" :groups="health[finding]" />
    </div>
  </div>
</template>

<style scoped>
.rail {
  width: 200px;
}
.check {
  display: grid;
  gap: 8px;
  grid-template-columns: minmax(0, 1fr);
  padding: 16px 6px;
}
</style>
