<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { absentClasses } from '../../shared/evaluate/confusion';
import type { Evaluation } from '../../shared/evaluate/evaluation';
import { documents, inHundred, nameList, percent } from '../common/format';

const props = defineProps<{ evaluation: Evaluation; source?: string }>();
const { t } = useI18n();
/** With several labels, accuracy counts only whole sets, and goes by the name for that. */
const keyOf = (name: string): string =>
  name === 'accuracy' && props.evaluation.mistakes ? 'exactMatch' : name;
const cautions = computed(() => {
  const { seenDocuments, unknownClasses, unreadableDocuments, unlabelledDocuments } = props.evaluation;
  const absent = absentClasses(props.evaluation);
  return [
    absent && t('evaluate.absent', { names: nameList(absent.labels), score: percent(absent.macroF1) }),
    unlabelledDocuments && t('evaluate.unlabelled', { documents: documents(unlabelledDocuments) }),
    seenDocuments && t('evaluate.seen', { documents: documents(seenDocuments) }),
    unknownClasses.length && t('evaluate.unknown', { names: nameList(unknownClasses) }),
    unreadableDocuments && t('compare.unreadable', { documents: documents(unreadableDocuments) }),
  ].filter(Boolean);
});
</script>

<template>
  <div class="headline">
    <div class="grow">
      <h2>
        {{
          $t(evaluation.mistakes ? 'severalLabels.verdict' : 'common.verdict', {
            n: inHundred(evaluation.accuracy),
          })
        }}
      </h2>
      <p class="small muted">
        {{
          $t(source === undefined ? 'evaluate.basis' : 'evaluate.testBasis', {
            documents: documents(evaluation.documents),
            source,
          })
        }}
      </p>
      <p class="small muted">
        {{
          $t('evaluate.baseline', {
            label: evaluation.baseline.label,
            n: inHundred(evaluation.baseline.accuracy),
          })
        }}
      </p>
    </div>
    <dl
      v-for="name in ['accuracy', 'macroF1'] as const"
      :key="name"
      :title="$t(`metrics.${keyOf(name)}.help`)"
    >
      <dt class="small muted">{{ $t(`metrics.${keyOf(name)}.name`) }}</dt>
      <dd class="score number">{{ percent(evaluation[name]) }}</dd>
      <dd class="small muted number">
        {{
          $t('evaluate.interval', {
            from: percent(evaluation.intervals[name][0]),
            to: percent(evaluation.intervals[name][1]),
          })
        }}
      </dd>
      <dd class="small muted number">
        {{ $t('evaluate.guessing', { score: percent(evaluation.baseline[name]) }) }}
      </dd>
    </dl>
    <dl v-if="evaluation.microF1 !== undefined" :title="$t('metrics.microF1.help')">
      <dt class="small muted">{{ $t('metrics.microF1.name') }}</dt>
      <dd class="score number">{{ percent(evaluation.microF1) }}</dd>
    </dl>
  </div>
  <p v-if="cautions.length" class="caution strip">{{ cautions.join(' ') }}</p>
</template>

<style scoped>
.headline {
  display: flex;
  align-items: center;
  gap: 24px;
  padding: 12px 20px 2px;
  overflow-wrap: anywhere;
}
dl {
  display: grid;
  grid-auto-flow: column;
  grid-template-rows: auto auto;
  align-items: baseline;
  column-gap: 10px;
}
dl .small {
  text-align: left;
}
.score {
  font-size: 22px;
  font-weight: 600;
  line-height: 1.2;
  text-align: left;
}
</style>
