// The files of a drop, with those inside any folder.

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<FileSystemEntry[]>}
 */
async function entriesIn(folder) {
  const reader = folder.createReader();
  const entries = [];

  // A folder is listed a batch at a time, until one is empty.
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    entries.push(...batch);
  }

  const shown = entries.filter(({ name }) => !name.startsWith("."));
  return shown.sort((one, other) => one.name.localeCompare(other.name));
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesOf(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [await new Promise((resolve, reject) => file.file(resolve, reject))];
  }

  const entries = await entriesIn(/** @type {FileSystemDirectoryEntry} */ (entry));
  return (await Promise.all(entries.map(filesOf))).flat();
}

/**
 * To be called during the drop, after which the browser empties `transfer`.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
  const lots = [...transfer.items].map((item) => {
    const file = item.getAsFile();
    if (!file) return [];

    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return [file];

    // A folder that cannot be listed goes on as a file, to be named as one that cannot be read.
    return filesOf(entry).catch(() => [file]);
  });
  return (await Promise.all(lots)).flat();
}
