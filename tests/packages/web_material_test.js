const assert = require("node:assert/strict");
const path = require("node:path");
const {test} = require("node:test");
const {Tab, desktop, phone, sharedBrowser} = require("./web_site.js");

const shared = sharedBrowser();

async function classroom(device, language) {
    return Tab.open(await shared.browser.newContext(device), `${shared.address}#page=classroom&lang=${language}`,
                    device === phone);
}

test("a file of exercises outlives a reload, and becomes a worksheet and homework on a phone", async () => {
    const tab = await classroom(phone, "id");
    await tab.choose("open-lesson", path.join(__dirname, "../data/exercises/twelve-exercises.pgn"));
    await tab.sees("Soal 1");
    const preview = await tab.words();
    await tab.shoot("web-phone-preview");
    await tab.page.reload();
    await tab.sees("Soal 1");
    assert.equal(await tab.words(), preview);

    await tab.press("use-worksheet");
    await tab.shoot("web-phone-worksheet");
    assert.match((await tab.download("save-sheet")).buffer.toString(), /Soal 12/);
    await tab.page.goBack();
    await tab.sees("Soal 1");
    const homework = await tab.download("use-homework");
    assert.equal(homework.buffer.toString().match(/^== task/gm).length, 12);
});

test("a question that is written in the editor is still there after a reload", async () => {
    const tab = await classroom(desktop, "en");
    await tab.press("write-lesson");
    await tab.page.keyboard.type("Quick mates\n");
    await tab.press("add-step");
    await tab.shoot("web-new-step");
    await tab.press("new-quiz");
    await tab.page.keyboard.type("Who moves first?");
    for (const [field, text] of [[2, "White"], [4, "Black"], [5, "Black answers."]]) {
        await tab.press(`field-${field}`);
        await tab.page.keyboard.type(text);
    }
    await tab.shoot("web-quiz-dialog");
    await tab.press("confirm");
    await tab.words();
    await tab.page.reload();
    await tab.press("edit-1-try");
    await tab.sees("Who moves first?");
});
