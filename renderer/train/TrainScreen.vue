<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { assuranceText, inHundred } from '../common/format';
import { useNavigation } from '../common/navigation';
import NeedsDocuments from '../common/NeedsDocuments.vue';
import { useOverview } from '../common/overview';
import ScreenFrame from '../common/ScreenFrame.vue';
import ModelDetails from './ModelDetails.vue';
import ModelTable from './ModelTable.vue';
import TrainCard from './TrainCard.vue';

const { library, activeModel } = storeToRefs(useOverview());
const { go } = useNavigation();
</script>

<template>
  <ScreenFrame :title="$t('train.title')">
    <NeedsDocuments v-if="!library.sources.length && !library.models.length" :icon="GraduationCap" />
    <div v-else class="page">
      <TrainCard />
      <section v-if="activeModel" class="card result actions">
        <div class="grow">
          <h2>
            {{
              activeModel.accuracy === null
                ? $t('common.noScore')
                : $t('common.verdict', { n: inHundred(activeModel.accuracy) })
            }}
          </h2>
          <p class="muted">
            {{
              $t(activeModel.accuracy === null ? 'common.noScoreText' : 'train.heldOut', {
                id: activeModel.id,
              })
            }}
          </p>
          <p v-if="activeModel.accuracy !== null" class="muted">{{ assuranceText(activeModel.assurance) }}</p>
        </div>
        <NButton @click="go('evaluate')">{{ $t('train.seeMistakes') }}</NButton>
        <NButton type="primary" @click="go('classify')">{{ $t('train.goClassify') }}</NButton>
      </section>
      <ModelTable v-if="library.models.length" />
      <ModelDetails v-if="activeModel" :model="activeModel" />
    </div>
  </ScreenFrame>
</template>

<style scoped>
.page {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 920px);
  gap: 16px;
  place-content: start center;
  padding: 24px;
  overflow: auto;
}
.result {
  padding: 16px 20px;
}
</style>
