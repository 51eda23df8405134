import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const ONLY_INTENTS = 'Read with `api`, and write with `useIntent` from @/intent.';

export default defineConfig(
  { ignores: ['dist', 'test-results', 'src/api/schema.d.ts', 'eslint.config.js'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: ['error', 'smart'],
      'max-lines': ['error', 300],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]',
          message: 'Players write names and messages: render them as text.',
        },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-misused-promises': [
        'error',
        { checksVoidReturn: { attributes: false } },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/api/**', 'src/intent/**', 'src/main.tsx', 'src/app/App.tsx', 'src/desktop/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['fetch', 'XMLHttpRequest'].map((name) => ({ name, message: ONLY_INTENTS })),
      ],
      'no-restricted-properties': [
        'error',
        ...['fetch', 'sendBeacon'].map((property) => ({ property, message: ONLY_INTENTS })),
      ],
      'no-restricted-imports': [
        'error',
        {
          paths: [
            { name: '@tanstack/react-query', importNames: ['useMutation'], message: ONLY_INTENTS },
          ],
          patterns: [
            { group: ['openapi-fetch', '**/api/transport', '**/intent/*'], message: ONLY_INTENTS },
          ],
        },
      ],
    },
  },
  {
    files: ['src/**'],
    plugins: { 'react-hooks': hooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
);
