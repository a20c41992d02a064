import { fileURLToPath, URL } from "node:url";
import { defineConfig } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("client"),
  base: "./",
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
