/** Points on which Foundry's behaviour is not documented, each as we expect it. A system should work either way. */
export const DEFAULT_ASSUMPTIONS = {
  /** An integer field rounds a fraction. Otherwise the fraction is invalid. */
  integersRound: true,
  /** An invalid create or update resolves `undefined`. Otherwise it rejects. */
  invalidWritesResolve: true,
  /** The server refuses a player's message that names another author. Otherwise it stores it. */
  playersPostAsThemselves: true,
  /** An update that adds part of a keyed entry fills in its defaults. Otherwise they are missing until a reload. */
  newEntriesTakeDefaults: true,
  /** A template can read a prototype's getters. Otherwise it sees only an object's own values. */
  templatesReadGetters: true,
  /** A form's number box gives a number or `null`, and a repeated name an array. Otherwise text, and the last value. */
  formsCastValues: true,
  /** A low random number is a high face. Otherwise it is a low one. */
  lowRandomIsHighFace: true,
  /** Foundry takes its links and inline rolls before a package's enrichers see the text. Otherwise after. */
  coreEnrichesFirst: true,
  /** The world's documents exist by the `setup` hook. Otherwise they are built after it. */
  documentsPrecedeSetup: true,
  /** Every browser is sent the actors and items that its user may not see. Otherwise a player's is not. */
  hiddenDocumentsAreSent: true,
  /** A player may create a document whose ownership names other users. Otherwise the server refuses it. */
  playersCreateForOthers: true,
  /** A partial's output is left as it is. Otherwise each line takes the indent of its call, even in a text box. */
  partialsKeepTheirLines: true,
  /** An open rich text editor loses its text when it leaves the page. Otherwise it saves. */
  removedEditorsLoseText: true,
  /** A render escapes the focused control's id to find it again. Otherwise an id that is no selector fails the render. */
  focusedIdsAreEscaped: true,
};

export type Assumptions = typeof DEFAULT_ASSUMPTIONS;

/** Turns some assumptions the other way, given their names with commas between. "all" adds each, and "-name" spares one. */
export function flipped(names: string): Partial<Assumptions> {
  const known = Object.keys(DEFAULT_ASSUMPTIONS);
  const given: string[] = names.match(/[^,\s]+/g) ?? [];
  const unknown = given.find((name) => name !== "all" && !known.includes(name.replace(/^-/, "")));
  if (unknown)
    throw new Error(`There is no assumption called "${unknown}". Use "all", or any of: ${known.join(", ")}.`);
  const chosen = known.filter((name) => (given.includes("all") || given.includes(name)) && !given.includes(`-${name}`));
  return Object.fromEntries(chosen.map((name) => [name, !DEFAULT_ASSUMPTIONS[name as keyof Assumptions]]));
}
