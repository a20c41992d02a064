import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import { defineConfig } from "vite";

const OUT_DIR = "dist/system";
const SHIPPED_AS_IS = ["system.json", "lang", "templates", "art", "README.md", "LICENSE", "CREDITS.md"];
const CLASS_NAMES = { class: true, function: false };
const FONT = "node_modules/@fontsource/zilla-slab";
const FONT_FACES = ["400-normal", "400-italic", "600-normal", "700-normal"];

const EVERY_LETTER = String.fromCodePoint(...Array(0x2300).keys());

/** Hinting and unused alternates are nearly half of each face, and every player downloads all four. */
const slimmed = (font) =>
  subsetFont(font, EVERY_LETTER, { noHinting: true, keepFeatures: ["kern", "liga", "lnum", "tnum"] });

const copyStaticFiles = {
  name: "copy-static-files",
  async closeBundle() {
    for (const path of SHIPPED_AS_IS) cpSync(path, `${OUT_DIR}/${path}`, { recursive: true });
    mkdirSync(`${OUT_DIR}/fonts`, { recursive: true });
    for (const file of FONT_FACES.map((face) => `zilla-slab-latin-${face}.woff2`))
      writeFileSync(`${OUT_DIR}/fonts/${file}`, await slimmed(readFileSync(`${FONT}/files/${file}`)));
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
    minify: false,
    cssMinify: true,
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      // Without this, all that an index of the rules lists would load with the first file that imports from it.
      treeshake: { moduleSideEffects: (id) => !/\/src\/(features\/\w+\/)?rules\//.test(id) },
      output: {
        chunkFileNames: "scripts/[name]-[hash].js",
        // Foundry finds sheets by class name.
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES }, codegen: true },
        comments: false,
        // What start-up needs is one file, and not the entry itself: Foundry may load that under another address.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: (id) => !id.endsWith("main.ts") }] },
      },
    },
    lib: {
      entry: "src/main.ts",
      formats: ["es"],
      fileName: () => "grimwild-community.mjs",
      cssFileName: "grimwild-community",
    },
  },
});
