const assert = require("node:assert/strict");
const {test} = require("node:test");
const {Tab, desktop, sharedBrowser} = require("./web_site.js");

const shared = sharedBrowser();

async function pressAll(tab, controls) {
    for (const control of controls.split(" "))
        await tab.press(control);
}

test("by touch, a class answers, its marks outlive a reload behind the PIN, and its sheet is saved", async () => {
    const context = await shared.browser.newContext({...desktop, hasTouch: true});
    const tab = await Tab.open(context, `${shared.address}#page=classroom&lang=en`, true);
    await tab.press("first-list");
    await tab.choose("open-list",
                     {name: "4b.csv", mimeType: "text/csv", buffer: Buffer.from("Name,Class\nAni,4B\nBudi,4B\n")});
    await pressAll(tab, "add-pupils lesson-rook-present meeting touch-2 seat-2");
    await tab.touch("d2", "e3");
    await pressAll(tab, "leave more set-pin");
    const pin = "digit-1 digit-2 digit-3 digit-4 confirm";
    await pressAll(tab, `${pin} ${pin}`);
    await tab.sees("Rescue code");
    await pressAll(tab, "cancel pupils");
    await tab.sees("0 of 1");
    const marks = await tab.words();

    await tab.page.reload();
    await tab.sees("This part is for the teacher");
    assert.doesNotMatch(await tab.words(), /0 of 1/);
    await pressAll(tab, pin);
    await tab.sees("0 of 1");
    assert.equal(await tab.words(), marks);

    await tab.press("reports");
    const sheet = await tab.download("sheet");
    assert.match(sheet.name, /\.xlsx$/);
    assert.match(sheet.buffer.toString("latin1"), /^PK[^]*xl\/worksheets\/sheet2\.xml/);
});
