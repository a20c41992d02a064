/** The book's notation as documents in Foundry's export shape, and back. */
export { saysAllParts, toDescriptions } from "./to-descriptions.ts";
export { toDocuments } from "./to-documents.ts";
export * from "./sources.ts";
export { htmlToText, textToHtml } from "./prose.ts";
