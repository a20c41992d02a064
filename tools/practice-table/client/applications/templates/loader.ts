import Handlebars from "handlebars";
import { session } from "../../session.ts";
import { CORE_TEMPLATES } from "./core-templates.ts";

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  let source = CORE_TEMPLATES[path];
  if (source === undefined) {
    if (!/\.(hbs|html|handlebars)$/.test(path)) throw new Error(`"${path}" does not have a template's file extension.`);
    const response = await fetch(path);
    if (!response.ok) throw new Error(`There is no template at "${path}".`);
    source = await response.text();
  }
  return Handlebars.compile(source, { preventIndent: session.assumptions.partialsKeepTheirLines });
}

/** Loads a template once, and makes it a partial under the given id, or else under its path. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = compiled.get(path) ?? compile(path);
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

/** Templates may read getters, as published systems do with `{{actor.uuid}}`, unless that assumption is off. */
export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  const allowed = session.assumptions.templatesReadGetters;
  return template(data, allowed ? { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true } : {});
}
