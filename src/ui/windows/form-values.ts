/** Reads a dialog's own controls. */
export class FormValues {
  readonly #data: FormData;

  constructor(
    private readonly form: HTMLFormElement,
    /** The value of the button that sent the form, if any. */
    readonly button = "",
  ) {
    this.#data = new FormData(form);
  }

  text(name: string): string {
    return this.list(name)[0] ?? "";
  }

  list(name: string): string[] {
    return this.#data.getAll(name).flatMap((value) => (typeof value === "string" ? value.trim() : []));
  }

  isTicked(name: string): boolean {
    return this.#data.has(name);
  }

  /** An empty box is 0. One that holds something other than a number is `NaN`, which the operations refuse. */
  number(name: string): number {
    const input = this.form.elements.namedItem(name) as Partial<HTMLInputElement> | null;
    return input?.validity?.badInput ? NaN : Number(this.text(name));
  }

  oneOf<Value extends string>(name: string, choices: readonly Value[]): Value | undefined {
    return choices.find((choice) => choice === this.text(name));
  }
}
