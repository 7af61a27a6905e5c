<template>
  <div class="scroller" tabindex="0">
    <table class="table small">
      <slot />
    </table>
  </div>
</template>

<style scoped>
.scroller {
  --row: 32px;
  margin: 0 -5px;
  overflow-x: auto;
}
.table :deep(:is(th, td)) {
  padding: 0 5px;
  white-space: nowrap;
}
.table :deep(thead th) {
  padding-bottom: 4px;
  line-height: 1.3;
  vertical-align: bottom;
  white-space: normal;
  word-break: keep-all;
}
/* The methods' names stay in view while a narrow window scrolls to the last columns. */
.table :deep(tr > :first-child) {
  position: sticky;
  left: 0;
  min-width: 92px;
  background: var(--surface);
  line-height: 1.3;
  white-space: normal;
  word-break: keep-all;
}
</style>
