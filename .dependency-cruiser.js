/** The folders of src/. Each may import only those before it. */
const LAYERS = [
  "dice",
  "odds",
  "grid",
  "engine",
  "rulesets",
  "formats",
  "host",
  "api",
  "campaign",
  "pictures",
  "store",
  "server",
  "cli",
  "web",
];

const inside = (layers) => `^src/(${layers.join("|")})/`;
const PURE = `${inside(LAYERS.slice(0, LAYERS.indexOf("campaign") + 1))}|^src/index\\.ts$`;
const ONE_GAME = "^src/(?:web/)?rulesets/([^/]+)/";

const forbidden = [
  ...LAYERS.slice(0, -1).map((layer, i) => ({
    name: `${layer}-imports-only-earlier-layers`,
    from: { path: inside([layer]) },
    to: { path: inside(LAYERS.slice(i + 1)) },
  })),
  {
    name: "every-module-is-in-a-layer",
    from: {},
    to: { path: "^src/", pathNot: inside(LAYERS) },
  },
  {
    name: "browser-code-leaves-the-server-alone",
    from: { path: "^src/(web/|index\\.ts$)" },
    to: { path: inside(["store", "server", "cli"]) },
  },
  {
    name: "games-do-not-import-each-other",
    from: { path: ONE_GAME },
    to: { path: ONE_GAME, pathNot: "^src/(?:web/)?rulesets/$1/" },
  },
  {
    name: "only-the-lists-name-a-game",
    from: { pathNot: [ONE_GAME, "^src/(?:web/)?rulesets/index\\.tsx?$"] },
    to: { path: ONE_GAME },
  },
  {
    name: "pure-code-uses-no-node-modules",
    from: { path: `${PURE}|^src/web/` },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "no-cycles-at-run-time",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
  {
    name: "every-import-resolves",
    from: {},
    to: { couldNotResolve: true },
  },
];

export default {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
