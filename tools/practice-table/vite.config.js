import { fileURLToPath, URL } from "node:url";
import { defineConfig } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("client"),
  base: "./",
  // The build for browsers makes no source maps, and so compiles templates faster.
  resolve: { alias: { handlebars: "handlebars/dist/handlebars.js" } },
  build: {
    outDir: here("../../dist/practice-table"),
    emptyOutDir: true,
    target: "es2023",
    sourcemap: true,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: here("client/main.ts"),
      output: {
        // Hooks and stored rolls are named after classes.
        keepNames: true,
        entryFileNames: "table.js",
        assetFileNames: ({ names }) => (names[0].endsWith(".css") ? "table.css" : "[name][extname]"),
      },
    },
  },
});
