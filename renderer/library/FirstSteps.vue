<script setup lang="ts">
import { FolderTree, ListChecks, ListPlus } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { READY_LIST_NAMES } from '../../shared/classes/ready-lists';
import { useClassList } from '../common/class-list/store';
import ActionMenu from '../common/components/ActionMenu.vue';
import EmptyState from '../common/components/EmptyState.vue';
import ChoosePath from '../common/sources/ChoosePath.vue';
import { openSample } from './libraries';
import { useLibrary } from './store';

const [store, classList] = [useLibrary(), useClassList()];
</script>

<template>
  <EmptyState :icon="FolderTree" :title="$t('library.welcome')" :text="$t('library.welcomeText')">
    <template #below>
      <div class="starts">
        <section class="card">
          <h3>{{ $t('library.has.list') }}</h3>
          <p class="muted grow">{{ $t('library.has.listText') }}</p>
          <NButton @click="classList.open()">
            <template #icon><ListPlus /></template>
            {{ $t('classList.write') }}
          </NButton>
          <ActionMenu
            :label="$t('classList.ready')"
            :actions="
              READY_LIST_NAMES.map((name) => [$t(`classList.lists.${name}`), () => classList.addReady(name)])
            "
          >
            <NButton>
              <template #icon><ListChecks /></template>
              {{ $t('classList.ready') }}
            </NButton>
          </ActionMenu>
        </section>
        <section class="card">
          <h3>{{ $t('library.has.sorted') }}</h3>
          <p class="muted grow">{{ $t('library.has.sortedText') }}</p>
          <ChoosePath
            :folder="$t('library.addFolder')"
            :table="$t('library.addTable')"
            :on-path="store.add"
          />
        </section>
        <section class="card">
          <h3>{{ $t('library.has.pile') }}</h3>
          <p class="muted grow">{{ $t('library.has.pileText') }}</p>
          <ChoosePath
            :folder="$t('classify.folder')"
            :table="$t('classify.table')"
            :on-path="store.addPile"
          />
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
  grid-template-columns: repeat(3, 1fr);
  gap: 16px;
  width: 780px;
  text-align: left;
  text-wrap: wrap;
}
.card {
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 18px 20px;
}
h3 {
  margin: 0;
  font-size: 15px;
}
.card p {
  margin-bottom: 8px;
}
</style>
