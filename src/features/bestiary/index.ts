export { openBestiary } from "./ui/browser.ts";
