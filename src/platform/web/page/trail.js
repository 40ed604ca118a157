// The browser's history, kept in step with the program's stack of places.

/** The link's parts: index.html#lesson=rook&lang=id, or the same after a question mark. */
function linkParts() {
    const parts = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
    const kind = ["lesson", "fen", "rule", "puzzle", "page"].find((each) => parts.has(each)) ?? "";
    return {kind, name: parts.get(kind) ?? "", language: parts.get("lang") ?? ""};
}

/**
 * What each entry of the history holds.
 * @typedef {object} Entry
 * @property {string} places the whole stack, written down
 * @property {number} id of the place on top
 * @property {boolean} isHome nothing lies beneath that place
 * @property {number | undefined} previous the id in the entry before this one
 */

/** There is one entry for each place, so Back goes through places but not through steps or moves. */
class Trail {
    /** Whatever the program shows next stands for the entry that the browser is at. */
    hasArrived = true;
    /** The timer that runs while the history is catching up with a step back. */
    goingBack = 0;

    /** @param {() => void} wake */
    constructor(wake) {
        this.wake = wake;
    }

    /** @returns {Entry | undefined} none if the address was typed or clicked */
    get entry() {
        return typeof history.state?.places === "string" ? history.state : undefined;
    }

    start() {
        const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
        // With nothing else to go by, Catur opens where it was left.
        const goesOn = !this.entry && linkParts().kind === "";
        catur.resume(goesOn);
        if (goesOn)
            catur.setLanguage(linkParts().language);
        else
            this.arrive(load?.type === "reload");
        addEventListener("popstate", () => {
            if (!this.goingBack)
                this.arrive(false);
            this.stopGoingBack();
        });
    }

    /** @param {boolean} isReload */
    arrive(isReload) {
        const link = linkParts();
        // A position that we put in the address ourselves is only where the board once stood.
        const {kind, name} = link.kind === "fen" && history.state ? {kind: "page", name: "board"} : link;
        this.hasArrived = true;
        catur.setLanguage(link.language);
        if (this.entry)
            catur.reopen(this.entry.places, kind, name, isReload);
        else if (kind || !link.language)
            catur.follow(kind, name);
    }

    stopGoingBack() {
        clearTimeout(this.goingBack);
        this.goingBack = 0;
        this.wake();
    }

    /** @param {Look} look */
    follow(look) {
        // A link stays in the address until somebody has said who they are, and it has been followed.
        if (!look.places || this.goingBack)
            return;
        const entry = this.entry;
        const replaces = this.hasArrived || !entry || entry.id === look.placeId || (entry.isHome && look.isHome);
        if (!replaces && entry.previous === look.placeId) {
            // Esc does what Back does, so Forward undoes it. A browser that has dropped that entry never answers.
            this.goingBack = setTimeout(() => {
                this.hasArrived = true;
                this.stopGoingBack();
            }, 1000);
            return history.back();
        }
        const hash = look.linkKind ? `#${look.linkKind}=${look.linkName}` : "";
        /** @type {Entry} */
        const fresh = {
            places: look.places,
            id: look.placeId,
            isHome: look.isHome,
            previous: replaces ? entry?.previous : entry.id
        };
        try {
            if (entry?.places !== look.places || hash !== location.hash)
                history[replaces ? "replaceState" : "pushState"](fresh, "", location.pathname + hash);
            this.hasArrived = false;
        } catch {
            // Safari allows only so many changes a minute. A later frame tries again.
        }
    }
}
