<script setup lang="ts">
import { Tags } from '@lucide/vue';
import { NButton } from 'naive-ui';
import EmptyState from '../common/components/EmptyState.vue';
import ChoosePath from '../common/sources/ChoosePath.vue';
import { useGroups } from './groups/store';
import { useClassify } from './store';

const [store, groups] = [useClassify(), useGroups()];
</script>

<template>
  <EmptyState
    :icon="Tags"
    :title="$t('classify.empty')"
    :text="$t(groups.areNeeded ? 'groups.emptyText' : 'classify.emptyText')"
  >
    <ChoosePath
      primary
      :folder="$t('classify.folder')"
      :table="$t('classify.table')"
      :on-path="store.classify"
    />
    <template #below>
      <div class="actions">
        <NButton quaternary type="primary" @click="store.chooseFiles">{{ $t('classify.files') }}</NButton>
        <NButton quaternary type="primary" @click="store.chooseInbox">{{ $t('classify.inbox') }}</NButton>
      </div>
    </template>
  </EmptyState>
</template>
