<script setup lang="ts">
// How good the model in use is: on the documents to be sorted where that can be estimated, else on held-out ones.
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ModelSummary } from '../../shared/library';
import type { Threshold } from '../../shared/threshold';
import { inHundred, modelName, nameList } from '../common/format';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';

const props = defineProps<{ model: ModelSummary; estimate?: number | null }>();
const { t } = useI18n();
const [overview, { go }] = [useOverview(), useNavigation()];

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
    title: t(overview.library.severalLabels ? 'severalLabels.verdict' : 'common.verdict', { n: heldOut }),
    lines: [
      t(model.imported ? 'train.heldOutElsewhere' : 'train.heldOut', { name }),
      forecastText(model.forecast),
    ],
  };
});
</script>

<template>
  <section class="card actions">
    <div class="grow">
      <h2>{{ result.title }}</h2>
      <p v-for="line in result.lines" :key="line" class="muted">{{ line }}</p>
      <p v-if="model.staleClasses.length" class="muted">
        {{ $t('learning.stale', { names: nameList(model.staleClasses) }) }}
      </p>
    </div>
    <NButton v-if="model.accuracy !== null" @click="go('evaluate')">{{ $t('train.seeMistakes') }}</NButton>
    <NButton type="primary" @click="go('classify')">{{ $t('train.goClassify') }}</NButton>
  </section>
</template>

<style scoped>
.card {
  padding: 16px 20px;
}
</style>
