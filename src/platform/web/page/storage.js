// The data folder lives in memory, and is mirrored in IndexedDB: one record a file, under its path.

const dataFolder = "/data";

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * Waits until no other tab has Catur open, since each would overwrite the other's progress. A database cannot be
 * deleted while a tab holds it open, which makes a lock; the Web Locks API is missing on a school's plain HTTP.
 * @param {() => void} whenTaken
 */
function takeTurn(whenTaken) {
    const deleting = indexedDB.deleteDatabase("catur-open");
    const opening = indexedDB.open("catur-open");
    // A third tab hears nothing while the second one waits.
    const timer = setTimeout(whenTaken, 3000);
    deleting.onblocked = whenTaken;
    return answerTo(opening).finally(() => clearTimeout(timer));
}

class Mirror {
    /** @type {Map<string, number>} when each file that is stored was last changed */
    stored = new Map();
    savedAt = 0;

    /**
     * @param {IDBDatabase} turn kept, so that it is never closed
     * @param {IDBDatabase} database
     * @param {MemoryFiles} files
     */
    constructor(turn, database, files) {
        this.turn = turn;
        this.database = database;
        this.files = files;
    }

    /**
     * Fills the data folder with what was stored.
     * @param {IDBDatabase} turn
     * @param {MemoryFiles} files
     */
    static async restore(turn, files) {
        const opening = indexedDB.open("catur", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("files", {keyPath: "path"});
        const mirror = new Mirror(turn, await answerTo(opening), files);
        /** @type {{path: string, bytes: Uint8Array, changed: number}[]} */
        const records = await answerTo(mirror.database.transaction("files").objectStore("files").getAll());
        for (const {path, bytes, changed} of records) {
            files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            files.writeFile(path, bytes);
            files.utime(path, changed, changed);
            mirror.stored.set(path, changed);
        }
        mirror.savedAt = Date.now();
        return mirror;
    }

    /**
     * @param {string} folder
     * @returns {[string, number][]} each file's path, and when it was changed
     */
    list(folder) {
        return this.files.readdir(folder).filter((name) => name !== "." && name !== "..").flatMap((name) => {
            const path = `${folder}/${name}`;
            const {mode, mtime} = this.files.stat(path);
            return this.files.isDir(mode) ? this.list(path) : [[path, mtime.getTime()]];
        });
    }

    /**
     * Stores what has changed, all or nothing. What failed is tried again with the next change.
     * @param {(worked: boolean) => void} report
     */
    save(report) {
        const present = new Map(this.list(dataFolder));
        // A file may be written twice within one tick of the clock.
        const changed =
            [...present].filter(([path, time]) => time !== this.stored.get(path) || time === this.savedAt);
        const gone = [...this.stored.keys()].filter((path) => !present.has(path));
        if (changed.length + gone.length === 0)
            return;
        const paths = new Set([...changed.map(([path]) => path), ...gone, ...this.failed]);
        const fail = () => {
            paths.forEach((path) => this.failed.add(path));
            report(false);
        };
        this.stored = present;
        this.savedAt = Date.now();
        this.failed.clear();
        try {
            const transaction = this.database.transaction("files", "readwrite");
            transaction.oncomplete = () => report(this.failed.size === 0);
            transaction.onabort = fail;
            const store = transaction.objectStore("files");
            for (const path of paths) {
                if (present.has(path))
                    store.put({path, bytes: this.files.readFile(path), changed: present.get(path)});
                else
                    store.delete(path);
            }
            transaction.commit?.();
        } catch {
            fail();
        }
    }

    /** @type {Set<string>} */
    failed = new Set();
}
