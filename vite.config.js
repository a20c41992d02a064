import { cpSync } from "node:fs";
import { defineConfig } from "vite";

const OUT_DIR = "dist/system";
const SHIPPED_AS_IS = ["system.json", "lang", "templates", "LICENSE", "CREDITS.md"];
const FONT = "node_modules/@fontsource/zilla-slab";
const FONT_FACES = ["400-normal", "400-italic", "600-normal", "700-normal"];

const copyStaticFiles = {
  name: "copy-static-files",
  closeBundle() {
    for (const path of SHIPPED_AS_IS) cpSync(path, `${OUT_DIR}/${path}`, { recursive: true });
    for (const file of FONT_FACES.map((face) => `zilla-slab-latin-${face}.woff2`)) {
      cpSync(`${FONT}/files/${file}`, `${OUT_DIR}/fonts/${file}`);
    }
    cpSync(`${FONT}/LICENSE`, `${OUT_DIR}/fonts/LICENSE`);
  },
};

export default defineConfig({
  base: "./",
  plugins: [copyStaticFiles],
  build: {
    outDir: OUT_DIR,
    sourcemap: true,
    target: "es2023",
    // Foundry finds sheets and stored rolls by class name.
    rolldownOptions: { output: { keepNames: true, minify: true } },
    lib: {
      entry: "src/main.ts",
      formats: ["es"],
      fileName: () => "grimwild-community.mjs",
      cssFileName: "grimwild-community",
    },
  },
});
