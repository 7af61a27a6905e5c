<script setup lang="ts">
// A batch's files with no text, as ready groups: one decision settles all the pictures, or all the programs.
import { NButton } from 'naive-ui';
import { shallowRef } from 'vue';
import type { KindGroup } from '../../../shared/rules/rule-calls';
import type { Batch } from '../../../shared/library';
import { call, unlessSwitched } from '../../common/host';
import { useLatest } from '../../common/latest';
import RuleOffer from '../../common/rules/RuleOffer.vue';
import { kindCount } from '../../common/rules/words';
import { useJobs } from '../../common/stores/jobs';
import { useOverview } from '../../common/stores/overview';
import KindDialog from './KindDialog.vue';

const props = defineProps<{ batch: Batch }>();
const [overview, jobs] = [useOverview(), useJobs()];
const groups = useLatest(
  () => (props.batch.counts.unreadable ? overview.revision : undefined),
  () => call('rules.groups', { batchId: props.batch.id }).catch(unlessSwitched),
);
const named = shallowRef<KindGroup>();
</script>

<template>
  <RuleOffer v-if="!jobs.has('classify', 'group')">
    <div v-if="groups?.length" class="meaning actions groups">
      <span>{{ $t('rules.groups') }}</span>
      <NButton v-for="group in groups" :key="group.kind" size="tiny" @click="named = group">
        {{ kindCount(group.kind, group.size) }}
      </NButton>
    </div>
  </RuleOffer>
  <KindDialog v-if="named" :batch-id="batch.id" :group="named" @close="named = undefined" />
</template>

<style scoped>
.groups {
  flex-wrap: wrap;
  gap: 4px 6px;
}
</style>
