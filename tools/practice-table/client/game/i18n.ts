import { type Data, expandObject, getProperty } from "../../shared/objects.ts";
import { mergeObject } from "../utils.ts";

export class Localization {
  lang = "en";
  /** Empty until the `init` hook has run. */
  translations: Data = {};

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string): string {
    const text = getProperty(this.translations, key);
    return typeof text === "string" ? text : key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}

export function combineTranslations(files: Data[]): Data {
  return files.reduce((all, file) => mergeObject(all, expandObject(file)), {});
}
