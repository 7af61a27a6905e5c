<script setup lang="ts">
// The language pack's place in the sidebar, until it is installed.
import { Download } from '@lucide/vue';
import { NButton } from 'naive-ui';
import FormDialog from '../common/components/FormDialog.vue';
import { usePack } from '../common/pack/store';
import { usePicker } from '../common/sources/picker';

const [pack, picker] = [usePack(), usePicker()];

function chooseFolder(): Promise<void> {
  pack.isDialogOpen = false;
  return picker.withPath('folder', pack.install);
}
</script>

<template>
  <button
    v-if="pack.isMissing || pack.lacksOcr"
    class="item muted"
    :title="$t(pack.isInstalled ? 'pack.lacksOcr' : 'pack.offer')"
    @click="pack.isDialogOpen = true"
  >
    <Download :size="16" />{{ $t('pack.name') }}
  </button>
  <FormDialog
    v-if="pack.isDialogOpen"
    :title="$t('pack.name')"
    :width="480"
    :action="pack.action"
    is-complete
    @submit="() => pack.install()"
    @cancel="pack.isDialogOpen = false"
  >
    <div class="about">
      <p>{{ $t(pack.isInstalled ? 'pack.lacksOcr' : 'pack.purpose') }}</p>
      <p class="muted">{{ $t('pack.privacy', { size: pack.size }) }}</p>
      <NButton text type="primary" @click="chooseFolder">{{ $t('pack.fromFolder') }}</NButton>
    </div>
  </FormDialog>
</template>

<style scoped>
/* In a narrow sidebar the name takes two lines. */
.item {
  height: auto;
  min-height: 30px;
  line-height: 1.15;
}
.item svg {
  flex: none;
}
.about {
  display: grid;
  justify-items: start;
  gap: 12px;
}
</style>
