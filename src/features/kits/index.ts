/** The kits' download: their requests, their prompts and a person's sheet. A kit's own sheet comes with the GM screen. */
export { emptiedPrompts } from "./ui/emptied-prompts.ts";
export { personBody } from "./ui/person-body.ts";
