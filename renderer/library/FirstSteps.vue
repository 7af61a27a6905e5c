<script setup lang="ts">
import { Folder, FolderOpen, FolderTree } from '@lucide/vue';
import { NButton } from 'naive-ui';
import EmptyState from '../common/components/EmptyState.vue';
import ChoosePath from '../common/sources/ChoosePath.vue';
import { openSample } from './libraries';
import { useLibrary } from './store';

const store = useLibrary();
</script>

<template>
  <EmptyState :icon="FolderTree" :title="$t('library.welcome')" :text="$t('library.welcomeText')">
    <ChoosePath
      primary
      :folder="$t('library.addFolder')"
      :table="$t('library.addTable')"
      :on-path="store.add"
    />
    <NButton secondary type="primary" @click="openSample()">{{ $t('library.trySample') }}</NButton>
    <template #below>
      <NButton quaternary type="primary" @click="openSample(true)">{{ $t('library.tryUnsorted') }}</NButton>
      <figure class="card">
        <div class="item">
          <FolderOpen :size="16" /><strong>{{ $t('library.example.root') }}</strong>
        </div>
        <div v-for="name in ['a', 'b', 'c']" :key="name" class="item child">
          <Folder :size="16" class="muted" />
          <span class="grow">{{ $t(`library.example.${name}`) }}</span>
          <span class="small muted">{{ $t('library.example.class') }}</span>
        </div>
      </figure>
      <p class="small muted">{{ $t('library.promise') }}</p>
    </template>
  </EmptyState>
</template>

<style scoped>
figure {
  width: 300px;
  margin: 18px 0 6px;
  padding: 8px;
  text-align: left;
}
.child {
  padding-left: 34px;
}
</style>
