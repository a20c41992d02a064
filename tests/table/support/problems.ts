/** Collects what must not happen unnoticed in a browser: errors, failed requests and requests to other hosts. */
export class Problems {
  #seen = [];
  #expected = [];

  watch(context, userName, origin) {
    const note = (text) => this.#seen.push(`${userName}: ${text}`);
    context.on("console", (message) => {
      if (message.type() === "error") note(`${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (error) => note(`uncaught ${error.error().stack ?? error.error()}`));
    context.on("request", (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith("http") && url.origin !== origin) note(`outside request to ${url}`);
    });
    context.on("requestfailed", (request) => {
      // Leaving a page, or replacing an image, aborts what it was still loading.
      const reason = request.failure()?.errorText;
      if (reason !== "net::ERR_ABORTED") note(`failed request to ${request.url()}: ${reason}`);
    });
  }

  expect(pattern) {
    this.#expected.push(typeof pattern === "string" ? (text) => text.includes(pattern) : (text) => pattern.test(text));
    this.#expected.at(-1).pattern = pattern;
  }

  get unexpected() {
    return this.#seen.filter((text) => !this.#expected.some((matches) => matches(text)));
  }

  /** Forgets everything so far, and gives what was unexpected and what was expected but never came. */
  take() {
    const missing = this.#expected.filter((matches) => !this.#seen.some(matches));
    const found = [...this.unexpected, ...missing.map(({ pattern }) => `an expected error never came: ${pattern}`)];
    this.#seen = [];
    this.#expected = [];
    return found;
  }
}
