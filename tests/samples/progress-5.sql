-- Version 5 of the progress database. Never edit this file.
CREATE TABLE profiles (
            id TEXT PRIMARY KEY DEFAULT (lower(hex(randomblob(16)))),
            name TEXT NOT NULL
        , class TEXT NOT NULL DEFAULT '', renamings INTEGER NOT NULL DEFAULT 0, state TEXT NOT NULL DEFAULT 'active', merged_into TEXT NOT NULL DEFAULT '', shared_id TEXT NOT NULL DEFAULT '');
INSERT INTO profiles VALUES('903c14d88ce5fc2fd8d8da2e51f359bb','Ani','4B',0,'active','','');
INSERT INTO profiles VALUES('17f5cc532a5f1ffd0897a0d2d780a890','Budi','4B',0,'active','','');
INSERT INTO profiles VALUES('e6b919b4c8684d904c4c5fefaa8fd65a','Citra','4B',0,'active','','');
INSERT INTO profiles VALUES('bdde43f28797c52e25b7a57f812c34d9','Dewi','4B',0,'active','','');
CREATE TABLE settings (
            profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (profile, key)
        ) WITHOUT ROWID;
CREATE TABLE stars (
            profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
            lesson TEXT NOT NULL,
            step TEXT NOT NULL,
            stars INTEGER NOT NULL,
            PRIMARY KEY (profile, lesson, step)
        ) WITHOUT ROWID;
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
CREATE TABLE memos (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO memos VALUES('setting language','en');
INSERT INTO memos VALUES('setting text-zoom','100');
INSERT INTO memos VALUES('setting motion','full');
INSERT INTO memos VALUES('setting sound','on');
INSERT INTO memos VALUES('setting theme','light');
INSERT INTO memos VALUES('meeting',replace('{"day":"2026-12-30","named":true,"class":"4B"}\n','\n',char(10)));
INSERT INTO memos VALUES('chosen-class',replace('{"one-class":true,"class":"4B"}\n','\n',char(10)));
INSERT INTO memos VALUES('handed-out lesson homework-id29f7b35f','yes');
INSERT INTO memos VALUES('teacher-pin',replace('{"pin":"$argon2id$v=19$m=8192,t=3,p=1$GKwXAiqU2DmDh64ccCaqfA$YsKFgW1/p4GUTICTVvuwIVGz6GDnd/UsBQfYXF7VU4M","rescue":"$argon2id$v=19$m=8192,t=3,p=1$OaoSMT9nKiL5UJnARAF4QA$UAXQTnxQki1u/Fjn9rjC2DZ2xXm5LGpc259nzybdZlE","lapses":"","wrong":0,"paused":""}\n','\n',char(10)));
CREATE TABLE places (owner TEXT PRIMARY KEY, stack TEXT NOT NULL);
CREATE TABLE slips (
            profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
            lesson TEXT NOT NULL,
            step TEXT NOT NULL,
            slips INTEGER NOT NULL,
            PRIMARY KEY (profile, lesson, step)
        ) WITHOUT ROWID;
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
            is_current INTEGER NOT NULL,
            pgn TEXT NOT NULL,
            journal TEXT NOT NULL
        );
CREATE TABLE proposed_merges (profile TEXT NOT NULL, kept TEXT NOT NULL, UNIQUE (profile, kept));
CREATE TABLE gradebook_items (
            id TEXT PRIMARY KEY,
            kind TEXT NOT NULL,
            term INTEGER NOT NULL,
            class TEXT NOT NULL,
            day TEXT NOT NULL,
            title TEXT NOT NULL,
            details TEXT NOT NULL,
            edits INTEGER NOT NULL
        );
INSERT INTO gradebook_items VALUES('meeting 2026-12-30 4b 1','meeting',1,'4B','2026-12-30','',replace('{"scores":[1,0]}\n','\n',char(10)),4);
INSERT INTO gradebook_items VALUES('question 0315997f1f4d569b 1','question',1,'4B','2026-12-30','',replace('{"question":{"lesson":"castling-limits","step":"into-check","theme":"","rule":"castle-into-check","revisit":""},"counts":[0,0],"unnamed-misses":0,"revealed":true}\n','\n',char(10)),5);
INSERT INTO gradebook_items VALUES('sheet ee77424dec6f2069 1','worksheet',1,'','2026-12-30','When may you castle?',replace('{"versions":[{"questions":[{"lesson":"castling-limits","step":"rook-has-moved","theme":"","rule":"castling","revisit":""},{"lesson":"castling-limits","step":"check-is-over","theme":"","rule":"","revisit":""},{"lesson":"castling-limits","step":"into-check","theme":"","rule":"castle-into-check","revisit":""},{"lesson":"castling-limits","step":"rook-attacked","theme":"","rule":"castling","revisit":""},{"lesson":"castling-limits","step":"rook-crosses","theme":"","rule":"castling","revisit":""},{"lesson":"castling-limits","step":"which-side","theme":"","rule":"castling","revisit":""}]}]}\n','\n',char(10)),1);
INSERT INTO gradebook_items VALUES('f9f6ceae7da4b06aebaf5f46c5c4c0c5','homework',1,'4B','2026-12-30','Homework',replace('{"lesson":"homework-id29f7b35f","due":"2027-01-06","exercises":[{"step":"rook.first-move","source-lesson":"rook","source-step":"first-move"},{"step":"rook.straight-lines","source-lesson":"rook","source-step":"straight-lines"},{"step":"rook.plan-a-route","source-lesson":"rook","source-step":"plan-a-route"},{"step":"rook.no-jumping","source-lesson":"rook","source-step":"no-jumping"},{"step":"rook.one-to-a-square","source-lesson":"rook","source-step":"one-to-a-square"},{"step":"rook.back-door","source-lesson":"rook","source-step":"back-door"},{"step":"rook.capture","source-lesson":"rook","source-step":"capture"},{"step":"rook.be-the-dots","source-lesson":"rook","source-step":"be-the-dots"},{"step":"rook.clean-sweep","source-lesson":"rook","source-step":"clean-sweep"}]}\n','\n',char(10)),1);
INSERT INTO gradebook_items VALUES('report 1','report',1,'','2026-12-30','',replace('{}\n','\n',char(10)),1);
INSERT INTO gradebook_items VALUES('c29450315ef9ef7850e25c3b89f88bc3','tournament',1,'4B','2026-12-30','',replace('{"all-play-all":false,"players":4,"present":[0,1,2],"seeds":[],"rounds":[{"games":[0,1,1,1],"byes":[2]}],"over":true}\n','\n',char(10)),4);
CREATE TABLE gradebook_entries (
            profile TEXT NOT NULL,
            item TEXT NOT NULL,
            details TEXT NOT NULL,
            edits INTEGER NOT NULL,
            PRIMARY KEY (profile, item)
        ) WITHOUT ROWID;
INSERT INTO gradebook_entries VALUES('17f5cc532a5f1ffd0897a0d2d780a890','c29450315ef9ef7850e25c3b89f88bc3',replace('{"player":0}\n','\n',char(10)),1);
INSERT INTO gradebook_entries VALUES('17f5cc532a5f1ffd0897a0d2d780a890','meeting 2026-12-30 4b 1',replace('{"away":false,"team":1,"calls":1}\n','\n',char(10)),2);
INSERT INTO gradebook_entries VALUES('17f5cc532a5f1ffd0897a0d2d780a890','question 0315997f1f4d569b 1',replace('{"answered":true,"right":false,"answer":"1"}\n','\n',char(10)),1);
INSERT INTO gradebook_entries VALUES('17f5cc532a5f1ffd0897a0d2d780a890','report 1',replace('{"marked":true,"mark":75,"comment":""}\n','\n',char(10)),1);
INSERT INTO gradebook_entries VALUES('17f5cc532a5f1ffd0897a0d2d780a890','sheet ee77424dec6f2069 1',replace('{"marked":true,"score":4,"missed":[2,3],"version":0,"day":"2026-12-30"}\n','\n',char(10)),2);
INSERT INTO gradebook_entries VALUES('903c14d88ce5fc2fd8d8da2e51f359bb','c29450315ef9ef7850e25c3b89f88bc3',replace('{"player":2}\n','\n',char(10)),1);
INSERT INTO gradebook_entries VALUES('903c14d88ce5fc2fd8d8da2e51f359bb','meeting 2026-12-30 4b 1',replace('{"away":false,"team":1,"calls":0}\n','\n',char(10)),1);
INSERT INTO gradebook_entries VALUES('903c14d88ce5fc2fd8d8da2e51f359bb','question 0315997f1f4d569b 1',replace('{"answered":true,"right":true,"answer":"2"}\n','\n',char(10)),1);
INSERT INTO gradebook_entries VALUES('903c14d88ce5fc2fd8d8da2e51f359bb','sheet ee77424dec6f2069 1',replace('{"marked":true,"score":6,"missed":[],"version":0,"day":"2026-12-30"}\n','\n',char(10)),1);
INSERT INTO gradebook_entries VALUES('bdde43f28797c52e25b7a57f812c34d9','c29450315ef9ef7850e25c3b89f88bc3',replace('{"player":3}\n','\n',char(10)),1);
INSERT INTO gradebook_entries VALUES('bdde43f28797c52e25b7a57f812c34d9','meeting 2026-12-30 4b 1',replace('{"away":true,"team":0,"calls":0}\n','\n',char(10)),2);
INSERT INTO gradebook_entries VALUES('e6b919b4c8684d904c4c5fefaa8fd65a','c29450315ef9ef7850e25c3b89f88bc3',replace('{"player":1}\n','\n',char(10)),1);
INSERT INTO gradebook_entries VALUES('e6b919b4c8684d904c4c5fefaa8fd65a','meeting 2026-12-30 4b 1',replace('{"away":false,"team":0,"calls":0}\n','\n',char(10)),1);
INSERT INTO gradebook_entries VALUES('e6b919b4c8684d904c4c5fefaa8fd65a','question 0315997f1f4d569b 1',replace('{"answered":true,"right":true,"answer":"2"}\n','\n',char(10)),1);
CREATE INDEX games_by_profile ON games (profile);
CREATE INDEX profiles_by_merge ON profiles (merged_into);
CREATE INDEX gradebook_entries_by_item ON gradebook_entries (item);
PRAGMA user_version = 5;
