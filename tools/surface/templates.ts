import Handlebars from "handlebars";

/** The helpers that a template calls, less those that come with Handlebars. */
export function helpersIn(template: string): string[] {
  const names: string[] = [];
  const visit = (node: unknown): void => {
    if (typeof node !== "object" || node === null) return;
    const { type, path, params, hash } = node as Partial<hbs.AST.SubExpression> & { type?: string };
    const hasArguments = Boolean(params?.length) || hash !== undefined;
    if (path && hasArguments && !String(type).startsWith("Decorator")) names.push(path.original);
    Object.values(node).forEach(visit);
  };
  visit(Handlebars.parse(template));
  return names.filter((name) => !Object.hasOwn(Handlebars.helpers, name));
}
