// Handing a file to the browser, as a download.

/** Long enough for any browser to have read a download. */
const DOWNLOAD_MS = 60_000;

/** @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
