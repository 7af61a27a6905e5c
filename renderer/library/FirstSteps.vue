<script setup lang="ts">
import { FolderTree, ListPlus } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { READY_LIST_NAMES } from '../../shared/classes/ready-lists';
import { useClassList } from '../common/class-list/store';
import EmptyState from '../common/components/EmptyState.vue';
import ChoosePath from '../common/sources/ChoosePath.vue';
import { openSample } from './libraries';
import { useLibrary } from './store';

const [store, classList] = [useLibrary(), useClassList()];
</script>

<template>
  <EmptyState :icon="FolderTree" :title="$t('library.welcome')" :text="$t('classList.welcome')">
    <template #below>
      <div class="starts">
        <section class="card">
          <h3>{{ $t('classList.start') }}</h3>
          <p class="muted grow">{{ $t('classList.startText') }}</p>
          <div class="actions">
            <NButton
              v-for="name in READY_LIST_NAMES"
              :key="name"
              size="small"
              secondary
              @click="classList.addReady(name)"
            >
              {{ $t(`classList.lists.${name}`) }}
            </NButton>
          </div>
          <div class="actions">
            <NButton type="primary" @click="classList.open()">
              <template #icon><ListPlus /></template>
              {{ $t('classList.write') }}
            </NButton>
          </div>
        </section>
        <section class="card">
          <h3>{{ $t('classList.show') }}</h3>
          <p class="muted grow">{{ $t('library.welcomeText') }}</p>
          <div class="actions">
            <ChoosePath
              :folder="$t('library.addFolder')"
              :table="$t('library.addTable')"
              :on-path="store.add"
            />
          </div>
        </section>
      </div>
      <div class="actions">
        <NButton quaternary type="primary" @click="openSample()">{{ $t('library.trySample') }}</NButton>
        <NButton quaternary type="primary" @click="openSample(true)">{{ $t('library.tryUnsorted') }}</NButton>
      </div>
      <p class="small muted">{{ $t('library.promise') }}</p>
    </template>
  </EmptyState>
</template>

<style scoped>
.starts {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 16px;
  width: 700px;
  text-align: left;
  text-wrap: wrap;
}
.card {
  display: flex;
  flex-direction: column;
  gap: 12px;
  padding: 18px 20px;
}
h3 {
  margin: 0;
  font-size: 15px;
}
.card .actions {
  flex-wrap: wrap;
}
</style>
