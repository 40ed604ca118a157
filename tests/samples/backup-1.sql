-- Version 1 of the backup file. Never edit this file.
CREATE TABLE profiles (
            id TEXT PRIMARY KEY DEFAULT (lower(hex(randomblob(16)))),
            name TEXT NOT NULL
        , class TEXT NOT NULL DEFAULT '', renamings INTEGER NOT NULL DEFAULT 0, state TEXT NOT NULL DEFAULT 'active', merged_into TEXT NOT NULL DEFAULT '', shared_id TEXT NOT NULL DEFAULT '');
INSERT INTO profiles VALUES('e5e2ec066554878637f3b7f696fd2658','Ani','',1,'active','','');
INSERT INTO profiles VALUES('95814f3928c5c3974c68cb6cc592eab4','Budi','',1,'active','','e5e2ec066554878637f3b7f696fd2658');
INSERT INTO profiles VALUES('5c1f0e7a9b2d4c6e8f01a3b5c7d9e1f2','Sari','4B',1,'active','b41f0e7a9b2d4c6e8f01a3b5c7d9e101','');
INSERT INTO profiles VALUES('a41f0e7a9b2d4c6e8f01a3b5c7d9e100','Ani','4B',0,'active','','');
INSERT INTO profiles VALUES('b41f0e7a9b2d4c6e8f01a3b5c7d9e101','Sari','4B',0,'active','','');
INSERT INTO profiles VALUES('c41f0e7a9b2d4c6e8f01a3b5c7d9e102','Eko','4B',0,'binned','','');
INSERT INTO profiles VALUES('d41f0e7a9b2d4c6e8f01a3b5c7d9e103','','',0,'erased','','');
CREATE TABLE settings (
            profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (profile, key)
        ) WITHOUT ROWID;
INSERT INTO settings VALUES('5c1f0e7a9b2d4c6e8f01a3b5c7d9e1f2','place','rook first-move');
INSERT INTO settings VALUES('95814f3928c5c3974c68cb6cc592eab4','language','en');
INSERT INTO settings VALUES('95814f3928c5c3974c68cb6cc592eab4','motion','full');
INSERT INTO settings VALUES('95814f3928c5c3974c68cb6cc592eab4','sound','on');
INSERT INTO settings VALUES('95814f3928c5c3974c68cb6cc592eab4','text-zoom','100');
INSERT INTO settings VALUES('95814f3928c5c3974c68cb6cc592eab4','theme','light');
INSERT INTO settings VALUES('e5e2ec066554878637f3b7f696fd2658','language','en');
INSERT INTO settings VALUES('e5e2ec066554878637f3b7f696fd2658','motion','full');
INSERT INTO settings VALUES('e5e2ec066554878637f3b7f696fd2658','sound','on');
INSERT INTO settings VALUES('e5e2ec066554878637f3b7f696fd2658','text-zoom','100');
INSERT INTO settings VALUES('e5e2ec066554878637f3b7f696fd2658','theme','light');
CREATE TABLE stars (
            profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
            lesson TEXT NOT NULL,
            step TEXT NOT NULL,
            stars INTEGER NOT NULL,
            PRIMARY KEY (profile, lesson, step)
        ) WITHOUT ROWID;
INSERT INTO stars VALUES('5c1f0e7a9b2d4c6e8f01a3b5c7d9e1f2','rook','first-move',2);
INSERT INTO stars VALUES('95814f3928c5c3974c68cb6cc592eab4','file:t','s1',3);
INSERT INTO stars VALUES('e5e2ec066554878637f3b7f696fd2658','file:t','s0',3);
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
INSERT INTO attempts VALUES('5c1f0e7a9b2d4c6e8f01a3b5c7d9e1f2',1,911,1798000000,'rook','first-move','',0,'refused',1,'wrong-shape','8/8/8/8/8/8/8/R7 w - - 0 1','a1b2');
INSERT INTO attempts VALUES('5c1f0e7a9b2d4c6e8f01a3b5c7d9e1f2',2,17,946684800,'','own01','mate-in-1',612,'solved',1,'','','d1d8');
INSERT INTO attempts VALUES('95814f3928c5c3974c68cb6cc592eab4',1,1289001653,1798225359,'file:t','s0','',0,'skipped',1,'','','');
INSERT INTO attempts VALUES('95814f3928c5c3974c68cb6cc592eab4',2,164225757,1798225359,'file:t','s1','',0,'solved',1,'','','a1a8');
INSERT INTO attempts VALUES('e5e2ec066554878637f3b7f696fd2658',1,404434165,1798225354,'file:t','s0','',0,'solved',1,'','','a1a8');
CREATE TABLE memos (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO memos VALUES('setting language','id');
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
INSERT INTO proposed_merges VALUES('e5e2ec066554878637f3b7f696fd2658','a41f0e7a9b2d4c6e8f01a3b5c7d9e100');
CREATE TABLE backup (format INTEGER NOT NULL);
INSERT INTO backup VALUES(1);
CREATE TABLE backup_files (folder TEXT NOT NULL, name TEXT NOT NULL, bytes BLOB NOT NULL);
INSERT INTO backup_files VALUES('lessons','week-one.lesson',X'666f726d61743a20310a6c6573736f6e3a207765656b2d6f6e652d696433663961326331620a7469746c653a205765656b206f6e650a69636f6e3a20626c61636b207061776e0a0a3d3d206c6573736f6e20726f6f6b0a');
CREATE INDEX games_by_profile ON games (profile);
CREATE INDEX profiles_by_merge ON profiles (merged_into);
PRAGMA user_version = 4;
