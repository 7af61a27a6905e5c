<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import { NButton, NDropdown } from 'naive-ui';

/** A falsy entry is left out, so that one can be offered on a condition. */
const props = defineProps<{
  label: string;
  actions: (false | null | undefined | 0 | [name: string, run: () => unknown])[];
}>();

function choose(position: number): unknown {
  const action = props.actions[position];
  return action && action[1]();
}
</script>

<template>
  <NDropdown
    trigger="click"
    placement="bottom-start"
    :options="actions.flatMap((action, key) => (action ? { key, label: action[0] } : []))"
    @select="choose"
  >
    <slot>
      <NButton quaternary size="tiny" :title="label" :aria-label="label">
        <template #icon><Ellipsis /></template>
      </NButton>
    </slot>
  </NDropdown>
</template>
