import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

// The rules on imports are in build/imports.cjs.
export default defineConfig(
  { ignores: ['dist', 'release'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  { files: ['test/bench/**/*.js'], languageOptions: { globals: { console: 'readonly' } } },
  { files: ['**/*.cjs'], languageOptions: { globals: { process: 'readonly', module: 'writable' } } },
  { rules: { eqeqeq: 'error', 'vue/no-v-html': 'error' } },
  {
    files: ['{electron,renderer,shared,build}/**/*.{ts,vue}'],
    ignores: ['electron/learn/assembly/**'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { parser: ts.parser, projectService: true, extraFileExtensions: ['.vue'] },
    },
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Every read of a typed array is "possibly undefined" to the compiler.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  { files: ['**/*.vue'], languageOptions: { parser: vue.configs['flat/base'][1].languageOptions.parser } },
);
