/** The dialogs that choose an edition and its paths. */
export async function editionWindows(tour) {
  const dialog = await tour.look("switching edition", await tour.menu("switchEdition"));
  await dialog.locator("summary").first().dispatchEvent("click");
  await tour.look("switching edition, comparing", dialog);
  await tour.look("paths on offer", await tour.menu("pathsOnOffer"));
}
