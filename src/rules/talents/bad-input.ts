import { refuse } from "../refusal.ts";

/** Refuses an offer over one of its answers, which is missing or not allowed. */
export function badInput(input: string): never {
  const code = input === "form.stats" ? "BadFormStats" : input === "dice" ? "OfferChanged" : "OfferUnanswered";
  return refuse(code, { input });
}
