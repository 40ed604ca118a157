const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const {test} = require("node:test");
const {Tab, desktop, phone, sharedBrowser} = require("./web_site.js");

const shared = sharedBrowser();

/** The page's connections are in `connections`, and `askedToPersist` counts its requests. */
async function watchedContext(device = desktop) {
    const context = await shared.browser.newContext(device);
    await context.addInitScript(() => {
        const open = indexedDB.open.bind(indexedDB);
        Object.assign(window, {connections: [], askedToPersist: 0});
        indexedDB.open = (...given) => {
            const request = open(...given);
            request.addEventListener("success", () => connections.push(request.result));
            return request;
        };
        navigator.storage.persist = async () => ++askedToPersist < 0;
    });
    return context;
}

/** As a phone does to a tab in the background. */
function closeConnections(tab) {
    return tab.page.evaluate(() => connections.splice(0).forEach((connection) => {
        connection.close();
        connection.dispatchEvent(new Event("close"));
    }));
}

async function makeAMistake(tab) {
    await tab.touch("d2", "e3");
    await tab.sees("straight lines");
    await tab.words();
}

async function slipsAfterReload(tab) {
    await tab.words();
    await tab.page.goto(`${shared.address}icon-192.png`);
    await tab.page.goto(`${shared.address}#page=progress&lang=en`);
    await tab.sees("Rules to look at again");
    return (await tab.words()).match(/(\d+) slips?/)?.[1];
}

test("saving goes on after the connection is closed, and the browser is asked to keep it", async () => {
    const tab = await Tab.open(await watchedContext(), `${shared.address}#lesson=rook&lang=en`);
    await makeAMistake(tab);
    assert.equal(await tab.page.evaluate(() => askedToPersist), 1);
    // Safari does not always say that it has closed one.
    await tab.page.evaluate(() => connections.find((connection) => connection.name === "catur").close());
    await makeAMistake(tab);
    await closeConnections(tab);
    await makeAMistake(tab);
    assert.doesNotMatch(await tab.words(), /not letting Catur save/);
    assert.equal(await slipsAfterReload(tab), "3");
});

test("storage that is cleared while Catur is open is filled again", async () => {
    const tab = await Tab.open(await watchedContext(), `${shared.address}#lesson=rook&lang=en`);
    await makeAMistake(tab);
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send("Storage.clearDataForOrigin",
                       {origin: new URL(shared.address).origin, storageTypes: "indexeddb"});
    await tab.page.waitForFunction(() =>
                                       connections.filter((connection) => connection.name === "catur").length > 1);
    assert.equal(await slipsAfterReload(tab), "1");
});

test("what a second tab saved while the first had lost its connection is kept too", async () => {
    const first = await Tab.open(await watchedContext(), `${shared.address}#lesson=rook&lang=en`);
    await makeAMistake(first);
    const second = await Tab.open(first.page.context(), `${shared.address}#lesson=rook&lang=en`);
    await second.page.getByText("already open").waitFor();
    await closeConnections(first);
    await makeAMistake(second);
    await first.page.getByText("already open").waitFor();
    await second.page.close();
    await first.sees("restored");
    assert.equal(await slipsAfterReload(first), "2");
});

test("a learner with old work is reminded to keep a results file, until they have", async () => {
    const tab = await Tab.open(await watchedContext(phone), `${shared.address}#page=who&lang=en`, true);
    await tab.choose("restore", path.join(__dirname, "../samples/format-1.results"));
    await tab.sees("Sari");
    await tab.page.clock.setSystemTime(new Date("2030-01-01"));
    await tab.press("tab-learn");
    await tab.sees("Keep your stars safe");
    await tab.shoot("web-phone-reminder");
    assert.match((await tab.download("keep-results")).name, /sari/);
    await tab.sees("in your downloads");
    assert.doesNotMatch(await tab.words(), /Keep your stars safe/);
});

test("a backup takes pupils and lessons to another browser", async () => {
    const old = await Tab.open(await watchedContext(), `${shared.address}#page=classroom&lang=en`);
    await old.choose("open-lesson", path.join(__dirname, "../samples/format-1.lesson"));
    await old.sees("A little of everything");
    const inbox = path.join(__dirname, "../data/records/inbox");
    await old.choose("collect", fs.readdirSync(inbox).map((name) => path.join(inbox, name)));
    await old.sees("Results read for 6 pupils");
    await old.press("tab-classroom");
    await old.press("more");
    const backup = await old.download("save-backup");
    const fresh = await Tab.open(await watchedContext(), `${shared.address}#page=classroom&lang=en`);
    await fresh.press("more");
    await fresh.choose("restore-backup", backup);
    await fresh.sees("Pupils: 6. Lessons: 1.");
    await fresh.words();
    await fresh.page.reload();
    await fresh.press("teacher");
    await fresh.sees("A little of everything");
});

test("of a dropped folder, every file is read or named", async () => {
    const tab = await Tab.open(await watchedContext(), `${shared.address}#page=classroom&lang=en`);
    await tab.settle();
    const session = await tab.page.context().newCDPSession(tab.page);
    const data = {items: [], files: [path.join(__dirname, "../samples")], dragOperationsMask: 1};
    for (const type of ["dragEnter", "dragOver", "drop"])
        await session.send("Input.dispatchDragEvent", {type, x: 600, y: 400, data});
    await tab.sees("Results read for one pupil");
    await tab.sees("are not results files");
});
