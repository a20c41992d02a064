export const SYSTEM_ID = "grimwild-community";

/** No leading slash, so that it also works on a server with a route prefix. */
export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

export const iconPath = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;
