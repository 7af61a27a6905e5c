<script setup lang="ts">
// The language pack's place in the sidebar, until it is installed.
import { Download, Info } from '@lucide/vue';
import { NButton } from 'naive-ui';
import FormDialog from '../common/components/FormDialog.vue';
import { failureText } from '../common/format';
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
    :title="pack.fault ? failureText(pack.fault) : $t(pack.isInstalled ? 'pack.lacksOcr' : 'pack.offer')"
    @click="pack.isDialogOpen = true"
  >
    <component :is="pack.fault ? Info : Download" :size="16" />{{ $t('pack.name') }}
  </button>
  <FormDialog
    v-if="pack.isDialogOpen"
    :title="$t('pack.name')"
    :width="480"
    :action="pack.fault ? undefined : pack.action"
    :is-complete="!pack.fault"
    :failure="pack.fault"
    @submit="() => pack.install()"
    @cancel="pack.isDialogOpen = false"
  >
    <div class="about">
      <p>{{ $t(pack.isInstalled ? 'pack.lacksOcr' : 'pack.purpose') }}</p>
      <template v-if="!pack.fault">
        <p class="muted">{{ $t('pack.privacy', { size: pack.size }) }}</p>
        <NButton text type="primary" @click="chooseFolder">{{ $t('pack.fromFolder') }}</NButton>
      </template>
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
