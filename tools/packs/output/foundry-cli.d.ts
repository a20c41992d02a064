// Foundry's command-line package ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  interface Options {
    /** Sees each top-level record, with its embedded ones. Returning false skips it. */
    transformEntry?: (record: Record<string, unknown>) => boolean | undefined;
  }
  export function compilePack(source: string, pack: string, options?: Options): Promise<void>;
  export function extractPack(pack: string, destination: string, options?: Options): Promise<void>;
}
