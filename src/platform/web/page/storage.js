// The data folder lives in memory, and is mirrored in IndexedDB: one record a file, under its path.

const dataFolder = "/data";
/** Before each try to open the database again. The last is repeated. */
const pausesMs = [0, 200, 500, 5000];
const progressFile = `${dataFolder}/progress.sqlite`;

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

/** @typedef {{path: string, bytes: Uint8Array, changed: number}} StoredFile */

/**
 * @typedef {object} MirrorEvents
 * @property {() => void} taken another tab has Catur open
 * @property {(works: boolean) => void} saved
 * @property {(progress: Uint8Array | undefined) => void} reconnected with what another tab has saved meanwhile
 */

class Mirror {
    /** @type {Map<string, number>} when each file that has been sent for storing was last changed */
    sent = new Map();
    /** @type {Map<string, number>} the same for those that are known to have arrived */
    stored = new Map();
    savedAt = 0;
    /** @type {IDBDatabase | undefined} kept, so that it is never closed */
    turn;
    /** @type {IDBDatabase | undefined} missing while it is being opened again */
    database;
    failures = 0;
    hasAskedToPersist = false;

    /**
     * @param {MemoryFiles} files
     * @param {MirrorEvents} events
     */
    constructor(files, events) {
        this.files = files;
        this.events = events;
    }

    /**
     * Opens the database, and fills the data folder with whatever is there that this tab did not store.
     * @returns {Promise<Uint8Array | undefined>} the progress file, if this tab has one of its own too
     */
    async connect() {
        if (!this.turn) {
            this.turn = await takeTurn(this.events.taken);
            this.turn.onclose = () => this.reconnect(true);
        }
        const opening = indexedDB.open("catur", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("files", {keyPath: "path"});
        const database = await answerTo(opening);
        /** @type {StoredFile[]} */
        const records = await answerTo(database.transaction("files").objectStore("files").getAll());
        const present = new Map(this.list(dataFolder));
        let progress;
        for (const {path, bytes, changed} of records) {
            if (changed === this.stored.get(path) || changed === this.sent.get(path))
                continue;
            if (path === progressFile && present.has(path)) {
                progress = bytes;
            } else if (!present.has(path)) {
                this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
                this.files.writeFile(path, bytes);
                this.files.utime(path, changed, changed);
            }
        }
        // So the next save writes whatever is not there, even if the browser has cleared it all.
        this.stored = new Map(records.map(({path, changed}) => [path, changed]));
        this.sent = new Map(this.stored);
        this.savedAt ||= Date.now();
        this.database = database;
        database.onclose = () => this.reconnect();
        return progress;
    }

    /**
     * A phone closes the connections of a tab in the background, and a full disk may have room later.
     * @param {boolean} hasLostTurn
     */
    reconnect(hasLostTurn = false) {
        if (hasLostTurn)
            this.turn = undefined;
        if (!this.database)
            return;
        this.database.close();
        this.database = undefined;
        const attempt = () => {
            // The first failures are usually mended at once, and are nothing to alarm a child with.
            if (this.failures >= pausesMs.length - 1)
                this.events.saved(false);
            const pause = pausesMs[Math.min(this.failures++, pausesMs.length - 1)];
            setTimeout(() => this.connect().then(this.events.reconnected, attempt), pause);
        };
        attempt();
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

    /** Stores what has changed, all or nothing. */
    save() {
        if (!this.database)
            return;
        const present = new Map(this.list(dataFolder));
        // A file may be written twice within one tick of the clock.
        const changed =
            [...present].filter(([path, time]) => time !== this.sent.get(path) || time === this.savedAt);
        const gone = [...this.sent.keys()].filter((path) => !present.has(path));
        if (changed.length + gone.length === 0) {
            if (this.failures > 0 && [...present].every(([path, time]) => time === this.stored.get(path)))
                this.noteStored(present);
            return;
        }
        this.sent = present;
        this.savedAt = Date.now();
        try {
            const transaction = this.database.transaction("files", "readwrite");
            transaction.oncomplete = () => this.noteStored(present);
            transaction.onabort = () => this.reconnect();
            const store = transaction.objectStore("files");
            for (const [path, time] of changed)
                store.put({path, bytes: this.files.readFile(path), changed: time});
            for (const path of gone)
                store.delete(path);
            transaction.commit?.();
        } catch {
            this.reconnect();
        }
    }

    /** @param {Map<string, number>} present */
    noteStored(present) {
        this.stored = present;
        this.failures = 0;
        this.events.saved(true);
        // Otherwise the browser may clear it to make room. It may still refuse, hence the reminder to keep a file.
        if (!this.hasAskedToPersist)
            navigator.storage?.persist?.().catch(() => {});
        this.hasAskedToPersist = true;
    }
}
