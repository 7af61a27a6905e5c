<script setup lang="ts">
import type { Evaluation } from '../../shared/evaluate/evaluation';
import { documents, inHundred, percent } from '../common/format';
import { rateName } from '../common/rate-name';

defineProps<{ evaluation: Evaluation; source?: string }>();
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
      :title="$t(`metrics.${rateName(name, evaluation.mistakes)}.help`)"
    >
      <dt class="small muted">{{ $t(`metrics.${rateName(name, evaluation.mistakes)}.name`) }}</dt>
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
/* A narrow window has a score's details under it, and not beside it. */
@media (width < 1200px) {
  dl {
    grid-auto-flow: row;
    grid-template-columns: auto 1fr;
    align-self: start;
    column-gap: 6px;
  }
  dd.small {
    grid-column: span 2;
  }
  .score {
    font-size: 18px;
  }
}
</style>
