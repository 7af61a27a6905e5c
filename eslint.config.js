import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** A layer of electron/ may import only the layers after it. */
const LAYERS = ['main', 'preload', 'cli', 'browser', 'service', 'store', 'readers', 'text', 'learn'];

const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})/`, message });
const NO_ELECTRON = { regex: '^electron(/|$)', message: 'Only main/ and preload/ may use Electron.' };
const NO_NODE = { regex: '^node:', message: 'This layer does no I/O.' };
const forbid = (folder, patterns) => ({
  files: [`${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['dist', 'release'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  { files: ['test/bench/*.js'], languageOptions: { globals: { console: 'readonly' } } },
  { files: ['test/**/*.cjs'], languageOptions: { globals: { process: 'readonly' } } },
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
  LAYERS.map((layer, depth) =>
    forbid(`electron/${layer}`, [
      folders([...LAYERS.slice(0, depth), 'renderer'], 'Imports point down the layers.'),
      ...(layer === 'main' || layer === 'preload' ? [] : [NO_ELECTRON]),
      ...(layer === 'learn' ? [NO_NODE] : []),
    ]),
  ),
  forbid('renderer', [folders(['electron'], 'The renderer imports only shared/.'), NO_ELECTRON, NO_NODE]),
  forbid('shared', [folders(['electron', 'renderer'], 'shared/ stands alone.'), NO_ELECTRON, NO_NODE]),
);
