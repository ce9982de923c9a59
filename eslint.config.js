const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    files: ["site_templates/**/*.js"],
    // Classic scripts, since a page opened from a file cannot load modules.
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text from a pack or a deck list must stay text.",
        })),
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["site_templates/static/search-*.js"], languageOptions: { globals: { JudgeSearch: "readonly" } } },
  { files: ["site_templates/sw.js"], languageOptions: { globals: globals.serviceworker } },
];
