// Opening and saving files in the browser's own ways.

/** A file is held in memory, and so is whatever is imported from it. */
const largestFileMib = 32;
/** Whatever backup a browser has saved, it must be able to open. */
const largestBackupMib = 512;
const openedFolder = "/opened";

/**
 * @param {string} name
 * @param {Int8Array} bytes
 */
function download(name, bytes) {
    // With no type of its own, a phone would add ".txt" to the name.
    const href = URL.createObjectURL(
        new Blob([bytes.slice()], {type: name.endsWith(".html") ? "text/html" : "application/octet-stream"}));
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {string} endings
 * @param {(files: File[]) => void} take
 */
function pick(endings, take) {
    document.querySelector("input")?.remove();
    const picker = Object.assign(document.createElement("input"), {type: "file", multiple: true, hidden: true});
    // A phone greys out every file whose ending it does not know. Catur tells them by what they hold.
    if (!matchMedia("(pointer: coarse)").matches)
        picker.accept = endings;
    picker.onchange = () => take([...(picker.files ?? [])]);
    document.body.append(picker);
    picker.click();
}

/**
 * Copies a dropped folder to where the program can read it.
 * @param {FileSystemEntry} entry
 * @param {MemoryFiles} files
 * @returns {Promise<string>} its path there
 */
async function copyFolder(entry, files) {
    let path = entry.name;
    for (let number = 2; files.readdir(openedFolder).includes(path); ++number)
        path = `${entry.name} (${number})`;
    await copyEntry(entry, `${openedFolder}/${path}`, files);
    return path;
}

/**
 * @param {FileSystemEntry} entry
 * @param {string} path
 * @param {MemoryFiles} files
 */
async function copyEntry(entry, path, files) {
    if (entry.isFile) {
        /** @type {File} */
        const file = await new Promise((resolve, reject) =>
                                           /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        // Photographs and films would fill the memory, and their start is enough for the program to name them.
        const isWanted = file.size <= largestFileMib * 1024 * 1024 && !/^(image|video|audio)\//.test(file.type);
        return files.writeFile(path, new Uint8Array(await (isWanted ? file : file.slice(0, 4096)).arrayBuffer()));
    }
    files.mkdirTree(path);
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (entries.length === 0)
            return;
        for (const inner of entries)
            await copyEntry(inner, `${path}/${inner.name}`, files);
    }
}

/**
 * Copies the files to where the program can read them, and has it open them.
 * @param {File[]} chosen
 * @param {boolean} wereDropped
 * @param {MemoryFiles} files
 * @param {string[]} folders that are there already
 */
async function openFiles(chosen, wereDropped, files, folders = []) {
    const paths = [...folders];
    /** @type {[string, string, number][]} */
    const complaints = [];
    for (const file of chosen) {
        const folder = paths.includes(file.name) ? `${paths.length}/` : "";
        const most = file.name.toLowerCase().endsWith(".catur") ? largestBackupMib : largestFileMib;
        try {
            if (file.size > most * 1024 * 1024) {
                complaints.push(["too-large", file.name, most]);
                continue;
            }
            const bytes = new Uint8Array(await file.arrayBuffer());
            files.mkdirTree(`${openedFolder}/${folder}`);
            files.writeFile(folder + file.name, bytes);
            paths.push(folder + file.name);
        } catch {
            complaints.push(["unreadable", file.name, most]);
        }
    }
    if (paths.length > 0)
        catur.open(paths, wereDropped);
    for (const complaint of complaints)
        catur.complain(...complaint);
}
