<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { NButton, NInputNumber, NSelect, NSwitch } from 'naive-ui';
import { computed, reactive, ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { toGuileiError, type Failure } from '../../../shared/errors';
import { AUTO_LAYOUT } from '../../../shared/filing';
import type { Batch } from '../../../shared/library';
import {
  PRESENCES,
  UNATTENDED_DEFAULTS,
  WAIT_MINUTES,
  type UnattendedSettings,
} from '../../../shared/unattended';
import FormDialog from '../../common/components/FormDialog.vue';
import { call, host } from '../../common/host';
import { usePicker } from '../../common/sources/picker';
import { useOverview } from '../../common/stores/overview';
import LayoutChoice from '../filing/LayoutChoice.vue';
import NamingChoice from '../filing/NamingChoice.vue';
import { likelyTarget } from '../filing/target';
import { waitName } from './wait';

const props = defineProps<{ batch: Batch }>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();
const overview = useOverview();

const wasOn = Boolean(props.batch.unattended);
const isOn = ref(true);
const settings = reactive<UnattendedSettings>({
  ...UNATTENDED_DEFAULTS,
  into: likelyTarget(overview.library, props.batch, t('filing.targetSuffix')),
  layout: AUTO_LAYOUT,
  naming: overview.library.naming,
  presence: 'window',
  ...props.batch.unattended?.settings,
});
const failure = shallowRef<Failure>();

const waits = computed(() => WAIT_MINUTES.map((value) => ({ value, label: waitName(value, t) })));
const isDesktop = 'onCommand' in host;
// On Linux a program cannot add itself to those that start at login.
const presences = computed(() =>
  PRESENCES.filter((value) => value !== 'login' || !navigator.userAgent.includes('Linux')).map((value) => ({
    value,
    label: t(`unattended.presences.${value}`),
  })),
);

async function save(): Promise<void> {
  try {
    await overview.after(
      call('unattended.set', { batchId: props.batch.id, settings: isOn.value ? settings : null }),
    );
    emit('close');
  } catch (error) {
    failure.value = toGuileiError(error).failure;
  }
}
</script>

<template>
  <FormDialog
    :title="$t('unattended.title', { name: batch.name })"
    :width="660"
    :action="$t(wasOn ? 'unattended.save' : 'unattended.turnOn')"
    :is-complete="settings.mostFiles > 0"
    :failure="failure"
    :note="isDesktop ? undefined : $t('unattended.inBrowser')"
    :on-submit="save"
    :on-cancel="() => emit('close')"
  >
    <p class="muted">{{ $t('unattended.text') }}</p>
    <div v-if="wasOn" class="actions">
      <span class="label muted">{{ $t('unattended.switch') }}</span>
      <NSwitch v-model:value="isOn" data-own-enter :aria-label="$t('unattended.switch')" />
    </div>
    <div :inert="!isOn" :class="{ off: !isOn }">
      <div class="actions">
        <span class="label muted">{{ $t('unattended.into') }}</span>
        <strong class="path clip" :title="settings.into"
          ><bdi>{{ settings.into }}</bdi></strong
        >
        <NButton size="small" @click="usePicker().withPath('folder', (path) => (settings.into = path))">
          <template #icon><FolderOpen /></template>
          {{ $t('filing.chooseFolder') }}
        </NButton>
      </div>
      <div class="actions">
        <span class="label muted">{{ $t('filing.layout') }}</span>
        <LayoutChoice v-model="settings.layout" class="choice" :plan="undefined" />
      </div>
      <div class="actions"><NamingChoice v-model="settings.naming" /></div>
      <div class="actions">
        <span class="label muted">{{ $t('unattended.wait') }}</span>
        <NSelect
          v-model:value="settings.waitMinutes"
          class="choice"
          size="small"
          :options="waits"
          :aria-label="$t('unattended.wait')"
        />
        <span class="muted">{{ $t('unattended.waitHelp') }}</span>
      </div>
      <div class="actions">
        <span class="label muted">{{ $t('unattended.most') }}</span>
        <NInputNumber
          v-model:value="settings.mostFiles"
          class="choice"
          size="small"
          :min="1"
          :max="100000"
          :precision="0"
          :input-props="{ 'aria-label': $t('unattended.most') }"
        />
        <span class="muted">{{ $t('unattended.mostHelp') }}</span>
      </div>
      <div v-if="isDesktop" class="actions">
        <span class="label muted">{{ $t('unattended.presence') }}</span>
        <NSelect
          v-model:value="settings.presence"
          class="grow"
          size="small"
          :options="presences"
          :aria-label="$t('unattended.presence')"
        />
      </div>
    </div>
  </FormDialog>
</template>

<style scoped>
.actions {
  margin-top: 12px;
}
.actions :deep(.label) {
  flex: none;
  width: 104px;
}
.choice {
  flex: none;
  width: 220px;
}
/* A long path loses its start, since its end says which folder it is. */
.path {
  direction: rtl;
}
.off {
  opacity: 0.4;
}
</style>
