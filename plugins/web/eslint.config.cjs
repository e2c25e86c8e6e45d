// Make runs this from the top folder, with the tools' modules in NODE_PATH.
const javascript = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');

module.exports = typescript.config(
  javascript.configs.recommended,
  { rules: { 'max-depth': ['error', 3], eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  // Tests run in Node, and hand functions to the page.
  { files: ['**/*.{cjs,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
