type SetUp = (page: Document) => void;

const setUps: SetUp[] = [];
const pages: Document[] = [document];

/** Runs for the main page, and for each browser window that an application is detached into, now or later. */
export function onEveryPage(setUp: SetUp): void {
  setUps.push(setUp);
  openPages().forEach(setUp);
}

export function addPage(page: Document): void {
  pages.push(page);
  for (const setUp of setUps) setUp(page);
}

export function openPages(): Document[] {
  return pages.filter(({ defaultView }) => defaultView?.closed === false);
}
