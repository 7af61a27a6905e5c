<script setup lang="ts">
import { GraduationCap, Import } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { useClassList } from '../common/class-list/store';
import NeedsDocuments from '../common/components/NeedsDocuments.vue';
import ScreenFrame from '../common/components/ScreenFrame.vue';
import { usePicker } from '../common/sources/picker';
import { useOverview } from '../common/stores/overview';
import { useEstimates } from './estimates';
import { importModel } from './importing';
import ModelDetails from './ModelDetails.vue';
import ModelResult from './ModelResult.vue';
import ModelTable from './ModelTable.vue';
import TrainCard from './TrainCard.vue';

const { library, activeModel } = storeToRefs(useOverview());
const estimates = useEstimates();
</script>

<template>
  <ScreenFrame :title="$t('models.title')">
    <template #actions>
      <NButton quaternary @click="usePicker().withPath('model', importModel)">
        <template #icon><Import /></template>
        {{ $t('models.import') }}
      </NButton>
    </template>
    <NeedsDocuments
      v-if="
        !library.sources.length && !library.examples && !library.models.length && !useClassList().isEnough
      "
      :icon="GraduationCap"
    />
    <div v-else class="page">
      <TrainCard />
      <ModelResult
        v-if="activeModel"
        :model="activeModel"
        :estimate="estimates.accuracies.get(activeModel.id)"
      />
      <ModelTable v-if="library.models.length" :estimates="estimates" />
      <ModelDetails v-if="activeModel" :model="activeModel" />
    </div>
  </ScreenFrame>
</template>
