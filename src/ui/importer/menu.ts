import { registerMenu } from "../windows/settings-menu.ts";

export function registerImporter(): void {
  registerMenu("import", {
    words: "Import",
    icon: "fa-file-import",
    open: async () => (await import("./importer.ts")).openImporter(),
  });
}
