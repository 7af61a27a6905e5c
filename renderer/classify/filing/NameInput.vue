<script setup lang="ts">
// A filed file's name without its ending, which stays. It looks like text until it is pointed at, unless it is new.
const props = defineProps<{ stem: string; ending: string; isNew: boolean; label: string }>();
const emit = defineEmits<{ enter: [typed: string] }>();

/** The plan's answer is what is shown, since it may make the name safe or number it. */
function take(input: HTMLInputElement): void {
  emit('enter', input.value.trim());
  input.value = props.stem;
}
</script>

<template>
  <label :class="{ named: isNew }">
    <!-- Escape closes the dialog, so it first takes in what was being typed. -->
    <input
      :value="stem"
      :aria-label="label"
      maxlength="200"
      spellcheck="false"
      @change="take($event.target as HTMLInputElement)"
      @keydown.esc="($event.target as HTMLInputElement).blur()"
    />{{ ending }}
  </label>
</template>

<style scoped>
label {
  display: flex;
  align-items: baseline;
  min-width: 0;
  white-space: nowrap;
}
input {
  field-sizing: content;
  min-width: 1em;
  height: 19px;
  /* Its border takes no room, so that the name joins its folder and its ending. */
  margin: 0 -1px;
  padding: 0;
  border: 1px solid transparent;
  border-radius: 4px;
  outline-offset: -1px;
  background: none;
  color: inherit;
  font: inherit;
  text-overflow: ellipsis;
}
.named input {
  margin: 0 2px;
  padding: 0 4px;
  color: var(--accent);
}
.named input,
label:hover input,
input:focus {
  border-color: var(--line);
  background: var(--surface);
}
</style>
