-- Version 3 of the progress database, with version 1 of the stack of places. Never edit this file.
CREATE TABLE attempts (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    tag INTEGER NOT NULL,
    time INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    step TEXT NOT NULL,
    theme TEXT NOT NULL,
    rating INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    first INTEGER NOT NULL,
    rule TEXT NOT NULL,
    fen TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (profile, number, tag)
) WITHOUT ROWID;
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    is_current INTEGER NOT NULL,
    pgn TEXT NOT NULL,
    journal TEXT NOT NULL
);
CREATE TABLE memos (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE places (owner TEXT PRIMARY KEY, stack TEXT NOT NULL);
CREATE TABLE profiles (
    id TEXT PRIMARY KEY DEFAULT (lower(hex(randomblob(16)))),
    name TEXT NOT NULL
, class TEXT NOT NULL DEFAULT '', renamings INTEGER NOT NULL DEFAULT 0);
CREATE TABLE settings (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (profile, key)
) WITHOUT ROWID;
CREATE TABLE slips (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    step TEXT NOT NULL,
    slips INTEGER NOT NULL,
    PRIMARY KEY (profile, lesson, step)
) WITHOUT ROWID;
CREATE TABLE stars (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    step TEXT NOT NULL,
    stars INTEGER NOT NULL,
    PRIMARY KEY (profile, lesson, step)
) WITHOUT ROWID;
INSERT INTO "profiles" VALUES('d1ee7d4cda07c7b47b74e97b0173e7dc','Sari','4B',0);
INSERT INTO "attempts" VALUES('d1ee7d4cda07c7b47b74e97b0173e7dc',1,1511966737,1798233249,'rook','first-move','',0,'refused',1,'wrong-shape','8/8/8/8/8/8/3R4/8 w - - 0 1','d2e3');
INSERT INTO "games" VALUES('04875d521feaa274208501c6df77444d','d1ee7d4cda07c7b47b74e97b0173e7dc',0,'[Event "?"]
[Site "?"]
[Date "2026.12.25"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "*"]
[CaturBlackUsed "0"]
[CaturClocks "300"]
[CaturCoach "0"]
[CaturComputer "none"]
[CaturDecidedBy "black"]
[CaturDecision "resigned"]
[CaturGame "chess"]
[CaturLevel "1"]
[CaturMinutes "5"]
[CaturSeed "1178568022"]
[CaturTurningPoints ""]
[CaturWhiteUsed "0"]

1. e4 *
','{"plies":1,"coach":false,"events":[]}
');
INSERT INTO "games" VALUES('900e29339c24d22b9eab4abb95875588','d1ee7d4cda07c7b47b74e97b0173e7dc',1,'[Event "?"]
[Site "?"]
[Date "2026.12.25"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "*"]
[CaturBlackUsed "0"]
[CaturClocks ""]
[CaturCoach "1"]
[CaturComputer "black"]
[CaturGame "chess"]
[CaturLevel "1"]
[CaturMinutes "0"]
[CaturSeed "1273124119"]
[CaturTurningPoints "5,game:4k3/8/2p5/8/8/8/3R3P/4K3 w - - 0 1"]
[CaturWhiteUsed "0"]
[FEN "4k3/8/2p5/8/8/8/3R3P/4K3 w - - 0 1"]
[SetUp "1"]

1. Rd5 *
','{"plies":0,"coach":true,"events":["try d2 d5"]}
');
INSERT INTO "memos" VALUES('board','[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "*"]
[CaturDrawings ""]
[CaturMode "rules"]
[CaturPlace ""]
[CaturSetup "8/8/8/8/8/8/8/8 w - - 0 1"]
[CaturSource ""]
[CaturTitle_en "The rook"]
[CaturTitle_id "Benteng"]
[CaturView "white"]
[CaturWords_en "This little tower is a chess **piece** called a **rook**. Click it to pick it up, then click the star. Or drag it there, with your mouse or your finger."]
[CaturWords_id "Menara kecil ini adalah **buah catur** yang bernama **benteng**. Klik atau sentuh benteng itu, lalu bintangnya. Boleh juga langsung kamu seret ke sana."]
[FEN "8/8/8/8/8/8/3R4/8 w - - 0 1"]
[SetUp "1"]

{ [%star Yd6] } *
');
INSERT INTO "places" VALUES('','{"format":1,"owner":"","places":[{"screen":"learn","id":946686173}]}
');
INSERT INTO "places" VALUES('d1ee7d4cda07c7b47b74e97b0173e7dc','{"format":1,"owner":"d1ee7d4cda07c7b47b74e97b0173e7dc","places":[{"screen":"learn","id":946686177},{"screen":"play","id":946686178},{"screen":"match","id":946686179,"game":"900e29339c24d22b9eab4abb95875588"},{"screen":"lesson","id":946686180,"material":{"kind":"lesson","name":"rook","items":[],"seed":0},"runner":{"step":"first-move","number":0,"ended":false,"steps":[{"name":"first-move","slips":1,"carried":0,"stars":0,"best":0,"slipped":true,"judged":true,"actions":["type PNBRQKFA d2e3"]}]},"more":"","more-about":""},{"screen":"presentation","id":946686182,"material":{"kind":"lesson","name":"rook","items":[],"seed":0},"presentation":{"runner":{"step":"first-move","number":0,"ended":false,"steps":[]},"projected":true,"revealed":false,"redrawn":false,"drawings":""}},{"screen":"board","id":946686183,"presented":true,"view":{"fen":"8/8/8/8/8/8/3R4/8 w - - 0 1","overlay":"","subject":"","brush":"","eraser":false,"revealed":false,"causes":[]}}]}
');
INSERT INTO "settings" VALUES('d1ee7d4cda07c7b47b74e97b0173e7dc','place','rook first-move');
INSERT INTO "slips" VALUES('d1ee7d4cda07c7b47b74e97b0173e7dc','rook','first-move',1);
CREATE INDEX games_by_profile ON games (profile);
PRAGMA user_version = 3;
