<script setup lang="ts">
import { ChevronsUpDown } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import ActionMenu from '../common/components/ActionMenu.vue';
import { useOverview } from '../common/stores/overview';
import { backUp, libraryName, newLibrary, openLibrary, openLibraryAt, openSample } from './libraries';

const { library } = storeToRefs(useOverview());

/** Two libraries of one name are told apart by their paths. */
function recentName(path: string): string {
  const namesakes = [library.value.path, ...library.value.recent].filter(
    (other) => libraryName(other) === libraryName(path),
  );
  return namesakes.length > 1 ? path : libraryName(path);
}
</script>

<template>
  <ActionMenu
    :label="$t('libraries.menu')"
    :actions="[
      [$t('libraries.new'), newLibrary],
      [$t('libraries.open'), openLibrary],
      [$t('libraries.backUp'), backUp],
      !library.isSample && [$t('library.trySample'), () => openSample()],
      !library.isSample && [$t('library.tryUnsorted'), () => openSample(true)],
      ...library.recent.map((path): [string, () => unknown] => [
        $t('libraries.recent', { name: recentName(path) }),
        () => openLibraryAt(path),
      ]),
    ]"
  >
    <button class="item card" :title="library.path" :aria-label="$t('libraries.menu')">
      <span class="grow clip">{{ libraryName(library.path) }}</span>
      <ChevronsUpDown :size="14" class="muted" />
    </button>
  </ActionMenu>
</template>

<style scoped>
.item {
  margin-bottom: 10px;
}
</style>
