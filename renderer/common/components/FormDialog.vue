<script setup lang="ts">
import { NButton, NModal } from 'naive-ui';
import type { Failure } from '../../../shared/errors';
import { failureText } from '../format';
import { isComposing } from '../keyboard';

/** A dialog whose fields submit on Enter. A click beside it does not close it, since that would lose what was typed. */
const props = defineProps<{
  title: string;
  width: number;
  /** The name of the button that submits. Without one there is no such button. */
  action?: string;
  isComplete: boolean;
  failure?: Failure;
  /** A few words beside the buttons. */
  note?: string;
  onSubmit: () => unknown;
  onCancel: () => unknown;
}>();

/** Buttons, open lists and fields marked `data-own-enter` have a use of their own for Enter. */
const OWN_ENTER = 'button, summary, textarea, .n-base-selection--active, [data-own-enter]';

function onEnter(event: KeyboardEvent): void {
  if (isComposing(event) || event.repeat || !props.isComplete || (event.target as Element).closest(OWN_ENTER))
    return;
  event.preventDefault();
  event.stopPropagation();
  props.onSubmit();
}
</script>

<template>
  <NModal
    show
    preset="card"
    :title="title"
    :closable="false"
    :mask-closable="false"
    :style="{ width: `${width}px` }"
    @update:show="onCancel"
  >
    <div @keydown.enter.capture="onEnter">
      <slot />
      <p v-if="failure" class="caution" role="alert">{{ failureText(failure) }}</p>
    </div>
    <template #footer>
      <div class="actions">
        <span class="grow clip small muted" :title="note">{{ note }}</span>
        <NButton @click="onCancel">{{ $t('common.cancel') }}</NButton>
        <NButton v-if="action" type="primary" :disabled="!isComplete" @click="onSubmit">{{ action }}</NButton>
      </div>
    </template>
  </NModal>
</template>

<style scoped>
.caution {
  margin-top: 10px;
}
</style>
