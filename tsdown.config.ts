import { defineConfig } from "tsdown";

/** Node takes longer to find and link their hundreds of files than a command takes to run. */
const BUNDLED = [
  "yaml",
  "js-yaml",
  "zod",
  "immer",
  "flatbush",
  "commander",
  "picocolors",
  "fastest-levenshtein",
  "fast-wrap-ansi",
  "fast-string-width",
  "fast-string-truncated-width",
];

/** Every command that reads a scene needs all of this, and one file loads sooner than forty. */
const RULES = /src[\\/](grid|engine|rulesets)[\\/](?!schema[\\/]words)|node_modules[\\/](zod|immer|flatbush)[\\/]/;

// scripts/building.js empties dist/ and builds these by name.
export default defineConfig([
  {
    name: "program",
    entry: {
      cli: "src/cli/main.ts",
      "simulation-worker": "src/cli/simulation/worker.ts",
      "picture-worker": "src/pictures/worker.ts",
    },
    inputOptions: { preserveEntrySignatures: false },
    // Less to read at each start. Names are kept, for the sake of stack traces.
    minify: { mangle: false, compress: false },
    outputOptions: {
      chunkFileNames: "cli/[name]-[hash].js",
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: "rules", test: RULES }] },
    },
    deps: { alwaysBundle: BUNDLED, onlyBundle: BUNDLED },
    copy: BUNDLED.map((name) => ({
      from: `node_modules/${name}/[Ll][Ii][Cc][Ee][Nn][Ss][Ee]*`,
      to: "dist/cli",
      rename: `license-${name}.txt`,
    })),
    platform: "node",
    fixedExtension: false,
    dts: false,
    clean: false,
  },
  {
    name: "library",
    entry: {
      index: "src/index.ts",
      atomic: "src/rulesets/atomic/index.ts",
      eternus: "src/rulesets/eternus/index.ts",
      dice: "src/dice/index.ts",
    },
    outputOptions: { chunkFileNames: "library/[name]-[hash].js" },
    checks: { pluginTimings: false },
    platform: "neutral",
    dts: true,
    clean: false,
  },
]);
