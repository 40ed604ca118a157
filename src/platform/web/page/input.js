// The pointer, touch and the keyboard, passed on to the program.

/**
 * A phone shows its keyboard only for a real text box, and its keys say nothing of what they type. So one unseen
 * box always has the focus, and what changes in it is passed on.
 */
class Keyboard {
    /** So that there is always something for Backspace to take. */
    static filler = " ".repeat(100);
    seen = Keyboard.filler;

    /**
     * @param {HTMLTextAreaElement} box
     * @param {() => void} wake
     */
    constructor(box, wake) {
        this.box = box;
        this.clear();
        box.addEventListener("input", (event) => {
            this.passOnChange();
            if (!(/** @type {InputEvent} */ (event).isComposing) && this.seen.length < Keyboard.filler.length / 2)
                this.clear();
            wake();
        });
        addEventListener("keydown", (event) => {
            const isIgnored = event.isComposing || event.altKey || (event.key === "Backspace" && this.isUp());
            if (!isIgnored && catur.press(event.key, event.shiftKey, event.ctrlKey || event.metaKey)) {
                event.preventDefault();
                this.clear();
            }
            box.focus({preventScroll: true});
            wake();
        });
        addEventListener("paste", (event) => {
            event.preventDefault();
            catur.paste(event.clipboardData?.getData("text/plain") ?? "");
            wake();
        });
        box.focus();
    }

    isUp() {
        return this.box.inputMode !== "none";
    }

    clear() {
        this.box.value = this.seen = Keyboard.filler;
    }

    passOnChange() {
        const [before, after] = [[...this.seen], [...this.box.value]];
        let same = 0;
        while (same < before.length && before[same] === after[same])
            ++same;
        before.slice(same).forEach(() => catur.press("Backspace", false, false));
        catur.type(after.slice(same).join(""));
        this.seen = this.box.value;
    }

    /**
     * Brings up a phone's keyboard for the box at `place`, which the browser then keeps in view; or puts it away.
     * @param {Box | undefined} place in the page's pixels
     */
    offer(place) {
        if (place || this.isUp())
            this.box.blur();
        this.box.inputMode = place ? "text" : "none";
        this.box.style.top = `${place ? place.y + place.height : 0}px`;
        this.clear();
        this.box.focus({preventScroll: !place});
    }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Keyboard} keyboard
 * @param {() => void} wake
 */
function listenToPointer(canvas, keyboard, wake) {
    const scale = () => canvas.width / canvas.clientWidth;
    /**
     * @param {string} what
     * @param {MouseEvent} event
     */
    const send = (what, event) => {
        const inkShift = (event.shiftKey ? 1 : 0) + (event.ctrlKey || event.altKey ? 2 : 0);
        catur.point(what, event.clientX * scale(), event.clientY * scale(), inkShift);
        wake();
    };
    /** @param {PointerEvent} event */
    const tappedTextBox = (event) =>
        catur.textBoxes()
            .map((box) => new DOMRect(box.x / scale(), box.y / scale(), box.width / scale(), box.height / scale()))
            .find((box) => event.clientX >= box.left && event.clientX < box.right && event.clientY >= box.top &&
                           event.clientY < box.bottom);

    /**
     * @type {[keyof HTMLElementEventMap, string, string[]][]} each event, for a finger and for each mouse button
     */
    const events = [
        ["pointerdown", "finger-down", ["press", "", "right-press"]],
        ["pointermove", "finger-move", []],
        ["pointerup", "finger-up", ["release", "", "right-release"]],
        ["pointercancel", "finger-cancel", []],
    ];
    for (const [name, byFinger, byButton] of events) {
        canvas.addEventListener(name, (given) => {
            const event = /** @type {PointerEvent} */ (given);
            if (!event.isPrimary)
                return;
            if (name === "pointerdown")
                canvas.setPointerCapture(event.pointerId);
            const isFinger = event.pointerType !== "mouse";
            const box = isFinger && name === "pointerup" ? tappedTextBox(event) : undefined;
            send(isFinger ? byFinger : byButton[event.button] || "move", event);
            if (name === "pointerup")
                keyboard.offer(box);
        });
    }
    canvas.addEventListener("wheel", (event) => {
        if (event.ctrlKey)
            return;
        catur.wheel(-event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 90 : 3));
        wake();
    }, {passive: true});
    // Each of these would take the focus from the keyboard's box, or open a menu over the board.
    for (const name of ["mousedown", "touchend", "contextmenu"])
        canvas.addEventListener(name, (event) => event.cancelable && event.preventDefault());
}
