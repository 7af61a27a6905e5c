<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { CONTROL_KEY } from '../../keyboard';
import { useOverview } from '../../stores/overview';
import { useEdits } from '../edits';

const { library } = storeToRefs(useOverview());
const edits = useEdits();
</script>

<template>
  <NButton
    v-if="library.lastEdit"
    quaternary
    :title="$t('edits.undoHelp', { edit: $t(`edits.kinds.${library.lastEdit}`), keys: `${CONTROL_KEY}Z` })"
    @click="edits.undo"
  >
    <template #icon><Undo2 /></template>
    {{ $t('edits.undo') }}
  </NButton>
</template>
