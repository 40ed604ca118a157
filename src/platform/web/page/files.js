// Opening and saving files in the browser's own ways.

/** A file is held in memory, and so is whatever is imported from it. */
const largestFileMib = 32;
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
 * The files of what was dropped, those inside folders too.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesOf(entry) {
    if (entry.isFile)
        return [await new Promise((resolve, reject) =>
                                      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))];
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const files = [];
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (entries.length === 0)
            return files;
        // As on the desktop, a folder stands for the results in it.
        for (const inner of entries.filter((each) => each.isDirectory || /^[^.].*\.results$/i.test(each.name)))
            files.push(...await filesOf(inner));
    }
}

/**
 * Copies the files to where the program can read them, and has it open them.
 * @param {File[]} chosen
 * @param {boolean} wereDropped
 * @param {MemoryFiles} files
 */
async function openFiles(chosen, wereDropped, files) {
    /** @type {string[]} */
    const paths = [];
    /** @type {[string, string] | undefined} */
    let complaint;
    for (const file of chosen) {
        const folder = paths.includes(file.name) ? `${paths.length}/` : "";
        try {
            if (file.size > largestFileMib * 1024 * 1024) {
                complaint = ["too-large", file.name];
                continue;
            }
            const bytes = new Uint8Array(await file.arrayBuffer());
            files.mkdirTree(`${openedFolder}/${folder}`);
            files.writeFile(folder + file.name, bytes);
            paths.push(folder + file.name);
        } catch {
            complaint = ["unreadable", file.name];
        }
    }
    if (paths.length > 0)
        catur.open(paths, wereDropped);
    if (complaint)
        catur.complain(...complaint, largestFileMib);
}
