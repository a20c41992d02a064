/** The words that people write over a list, or before a colon, to say what follows. */

const WORDS = {
  traits: "traits, trait, rasgos, traços, merkmale, eigenschaften, tratti, черты, 特徴",
  moves: "moves, move, impact moves, manœuvres, movimientos, movimentos, züge, mosse, ходы, ムーブ",
  fail: "fail, fail state, failure, échec, fracaso, fallo, falha, fehlschlag, fallimento, провал, 失敗",
  resources: "resources, ressources, recursos, ressourcen, risorse, ресурсы",
  goals: "goals, objectifs, objetivos, metas, ziele, obiettivi, цели",

  unlocks: "unlocks, débloque, desbloquea, desbloqueia, sblocca",
  triggers: "triggers, déclenche, desencadena, desencadeia, innesca",
  guards: "protects, protège, protege, schützt, protegge",
  sharesFail: "fails with",

  monster: "monster, monstre, monstruo, monstro, mostro",
  role: "role, rôle, rol, papel, rolle, ruolo",
  tier: "tier",
  family: "family, famille, familia, família, familie, famiglia",
  palette: "palette, colors, colours, couleurs, colores, cores, farben, colori",
  wants: "wants, veut, quiere, quer, will, vuole, хочет",
  avoids: "avoids, doesn't want, does not want, ne veut pas, no quiere, não quer, will nicht, non vuole, не хочет",
  sights: "sights, sight, vue, vista, visões, anblick",
  sounds: "sounds, sound, sons, sonidos, geräusche, suoni, звуки",
  smells: "smells, smell, odeurs, olores, cheiros, gerüche, odori, запахи",
  senses: "senses, sensories",
  details: "details, description",
  table: "table, tabla, tabela, tabelle, tabella",
  parts: "parts",

  kit: "story kit",
  hooks: "hooks, accroches, ganchos, aufhänger, agganci, зацепки",
  intro: "intro, introduction, introducción, introdução, einleitung, introduzione",
  pools: "pressure pools, pressure pool, réserves de pression, reservas de presión, reservas de pressão",
  pieces: "useful pieces, éléments utiles, piezas útiles, peças úteis",
  setups: "set it up, mise en place, preparación, preparação",
  challenges: "challenges, example challenges, défis, desafíos, desafios, herausforderungen, sfide",
  foes: "foes, adversaires, enemigos, inimigos, gegner, nemici",
  notes: "gm notes",
  twists: "mix it up, twists, variantes, varianten, varianti",
};

export type LabelName = keyof typeof WORDS;

const NAMES = new Map(
  Object.entries(WORDS).flatMap(([name, words]) => words.split(", ").map((word) => [word, name as LabelName] as const)),
);

/** Any of the words for these labels, as a piece of a regular expression. */
export const wordsFor = (names: readonly LabelName[]): string =>
  `(?:${names.flatMap((name) => WORDS[name].split(", ").map((word) => word.replace("'", "['’]"))).join("|")})`;

export const labelCalled = (word: string): LabelName | undefined => NAMES.get(word.toLowerCase().replace("’", "'"));

const DECORATION = /^(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}] ?|\u200d|\ufe0f ?){1,20}/u;

/** Drops the emoji that a line is decorated with. */
export const undecorated = (text: string): string => text.replace(DECORATION, "");

export interface Labelled<Name> {
  name: Name;
  /** What stands in brackets after the label. */
  remark: string;
  /** What follows the colon. */
  rest: string;
}

const LABELLED = /^([^:：(]{1,40})(\([^()]{0,200}\))? ?(?:[:：](.*))?$/;

/** Reads `Traits`, `Traits: a, b` or `Traits (remark): a, b`, if the label is one of these. */
export function readLabel<Name extends LabelName>(text: string, names: readonly Name[]): Labelled<Name> | undefined {
  const [, word = "", remark = "", rest = ""] = LABELLED.exec(undecorated(text)) ?? [];
  const name = names.find((each) => each === labelCalled(word.trim()));
  return name && { name, remark, rest: rest.trim() };
}
