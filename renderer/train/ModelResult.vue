<script setup lang="ts">
// How good the model in use is: on the documents to be sorted where that can be estimated, else on held-out ones.
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ModelSummary } from '../../shared/library';
import type { Threshold } from '../../shared/threshold';
import { inHundred, modelName, nameList } from '../common/format';

const props = defineProps<{ model: ModelSummary; estimate?: number | null }>();
const { t } = useI18n();

function forecastText({ precision, obstacle, reviewShare }: Threshold): string {
  const n = inHundred(precision);
  return obstacle
    ? t(`threshold.${obstacle}`, { n })
    : t('threshold.given', { n, review: inHundred(reviewShare) });
}

const result = computed((): { title: string; lines: string[] } => {
  const { model, estimate } = props;
  if (!model.documents) return { title: t('classList.noScore'), lines: [t('classList.noScoreText')] };
  if (model.accuracy === null) return { title: t('common.noScore'), lines: [t('common.noScoreText')] };
  const [name, heldOut] = [modelName(model), inHundred(model.accuracy)];
  if (estimate)
    return {
      title: t('estimates.verdict', { n: inHundred(estimate) }),
      lines: [t('estimates.basis', { name, heldOut })],
    };
  return {
    title: t(model.hasSeveralLabels ? 'severalLabels.verdict' : 'common.verdict', { n: heldOut }),
    lines: [
      t(model.imported ? 'train.heldOutElsewhere' : 'train.heldOut', { name }),
      forecastText(model.forecast),
    ],
  };
});
</script>

<template>
  <section class="card">
    <h2>{{ result.title }}</h2>
    <p v-for="line in result.lines" :key="line" class="muted">{{ line }}</p>
    <p v-if="model.staleClasses.length" class="muted">
      {{ $t('learning.stale', { names: nameList(model.staleClasses) }) }}
    </p>
  </section>
</template>

<style scoped>
.card {
  padding: 16px 20px;
}
</style>
