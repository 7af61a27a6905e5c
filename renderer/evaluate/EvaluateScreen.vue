<script setup lang="ts">
import { Grid3x3 } from '@lucide/vue';
import { NButton, NSelect } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { ref } from 'vue';
import EmptyState from '../common/EmptyState.vue';
import { documents, inHundred, modelName, percent } from '../common/format';
import { useNavigation } from '../common/navigation';
import NeedsModel from '../common/NeedsModel.vue';
import { useOverview } from '../common/overview';
import ScreenFrame from '../common/ScreenFrame.vue';
import CellPanel from './CellPanel.vue';
import ClassTable from './ClassTable.vue';
import ConfusionMatrix from './ConfusionMatrix.vue';
import { useEvaluate } from './store';
import TellingWords from './TellingWords.vue';

const TABS = ['matrix', 'classes', 'words'] as const;

const { library } = storeToRefs(useOverview());
const { modelId, shown, cell } = storeToRefs(useEvaluate());
const { go } = useNavigation();
const tab = ref<(typeof TABS)[number]>('matrix');
</script>

<template>
  <ScreenFrame :title="$t('evaluate.title')">
    <template v-if="modelId" #actions>
      <NSelect
        v-model:value="modelId"
        class="models"
        :options="
          library.models.map((model) => ({
            value: model.id,
            label: `${modelName(model)} · F1 ${percent(model.macroF1)}`,
          }))
        "
      />
    </template>
    <NeedsModel v-if="!modelId" :icon="Grid3x3" :text="$t('evaluate.needsModel')" />
    <EmptyState
      v-else-if="shown?.documents === 0"
      :icon="Grid3x3"
      :title="$t('common.noScore')"
      :text="$t('common.noScoreText')"
    >
      <NButton type="primary" @click="go('library')">{{ $t('train.goLibrary') }}</NButton>
    </EmptyState>
    <template v-else-if="shown">
      <div class="column">
        <div class="headline">
          <div class="grow">
            <h2>{{ $t('common.verdict', { n: inHundred(shown.accuracy) }) }}</h2>
            <p class="small muted">{{ $t('evaluate.basis', { documents: documents(shown.documents) }) }}</p>
          </div>
          <dl
            v-for="name in ['accuracy', 'macroF1'] as const"
            :key="name"
            :title="$t(`metrics.${name}.help`)"
          >
            <dt class="small muted number">{{ $t(`metrics.${name}.name`) }}</dt>
            <dd class="number">{{ percent(shown[name]) }}</dd>
          </dl>
        </div>
        <div class="tabs">
          <button v-for="name in TABS" :key="name" :aria-pressed="tab === name" @click="tab = name">
            {{ $t(`evaluate.tabs.${name}`) }}
          </button>
        </div>
        <ConfusionMatrix v-if="tab === 'matrix'" v-model="cell" :confusion="shown.confusion" />
        <ClassTable v-else-if="tab === 'classes'" :classes="shown.perClass" />
        <TellingWords v-else :model-id="shown.modelId" />
      </div>
      <CellPanel v-model="cell" :model-id="shown.modelId" :confusion="shown.confusion" />
    </template>
  </ScreenFrame>
</template>

<style scoped>
.models {
  width: 200px;
}
.headline {
  display: flex;
  align-items: center;
  gap: 28px;
  padding: 14px 20px 4px;
}
dd {
  font-size: 22px;
  font-weight: 600;
  line-height: 1.2;
}
</style>
