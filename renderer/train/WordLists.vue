<script setup lang="ts">
import { NInput } from 'naive-ui';
import { useWordLists } from '../common/stores/word-lists';

const lists = useWordLists();
</script>

<template>
  <details>
    <summary class="muted">{{ $t('train.wordLists') }}</summary>
    <div class="fields">
      <label v-for="name in ['userWords', 'stopWords'] as const" :key="name" class="field">
        <span>{{ $t(`train.${name}`) }}</span>
        <NInput
          v-model:value="lists.typed[name]"
          type="textarea"
          :rows="4"
          :resizable="false"
          :placeholder="$t('train.wordALine')"
          @change="lists.save"
        />
      </label>
    </div>
    <p class="small muted">{{ $t('train.wordListsText') }}</p>
  </details>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 14px;
  margin: 10px 0;
}
</style>
