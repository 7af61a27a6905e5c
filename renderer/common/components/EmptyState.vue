<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; text: string }>();
</script>

<template>
  <div class="empty">
    <span class="badge"><component :is="icon" :size="26" /></span>
    <h2>{{ title }}</h2>
    <p class="muted">{{ text }}</p>
    <div class="actions"><slot /></div>
    <slot name="below" />
  </div>
</template>

<style scoped>
.empty {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 10px;
  max-width: 600px;
  margin: auto;
  padding: 24px 24px 64px;
  text-align: center;
  text-wrap: balance;
}
.badge {
  display: grid;
  place-items: center;
  width: 56px;
  height: 56px;
  margin-bottom: 6px;
  border-radius: 16px;
  background: var(--accent-wash);
  color: var(--accent);
}
h2 {
  font-size: 20px;
}
.actions {
  margin-top: 10px;
}
</style>
