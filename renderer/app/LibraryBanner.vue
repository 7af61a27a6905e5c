<script setup lang="ts">
import { NButton } from 'naive-ui';
import { storeToRefs } from 'pinia';
import { ref } from 'vue';
import { baseName, failureText } from '../common/format';
import { useOverview } from '../common/stores/overview';
import { leaveSample, libraryName, openLibraryAt } from '../library/libraries';

const { library } = storeToRefs(useOverview());
/** The path of the library whose banner was dismissed. */
const dismissed = ref('');
</script>

<template>
  <div v-if="library.isSample" class="banner small">
    <span class="grow clip">{{ $t('app.inSample') }}</span>
    <NButton text type="primary" size="small" @click="leaveSample">{{ $t('app.leaveSample') }}</NButton>
  </div>
  <div
    v-else-if="library.arrival && dismissed !== library.path"
    class="banner small"
    :class="library.arrival.kind"
    role="status"
  >
    <span v-if="library.arrival.kind === 'restored'" class="grow">
      {{ $t('libraries.restored', { backup: baseName(library.arrival.path), path: library.path }) }}
    </span>
    <template v-else>
      <span class="grow">
        {{
          $t('libraries.replaced', {
            name: libraryName(library.path),
            cause: failureText(library.arrival.failure),
          })
        }}
      </span>
      <NButton text type="primary" size="small" @click="openLibraryAt(library.arrival.path)">
        {{ $t('libraries.tryAgain') }}
      </NButton>
    </template>
    <NButton text size="small" @click="dismissed = library.path">{{ $t('libraries.dismiss') }}</NButton>
  </div>
</template>

<style scoped>
/* Whatever is added now goes into another library than the user expects. */
.banner.replaced {
  background: var(--warning-wash);
}
</style>
