-- Version 2 of the imported puzzles. Never edit this file.
CREATE TABLE puzzles (id TEXT NOT NULL UNIQUE, fen TEXT NOT NULL, moves TEXT NOT NULL, rating INTEGER NOT NULL,
                      theme TEXT NOT NULL, band INTEGER NOT NULL);
CREATE INDEX puzzles_by_level ON puzzles (theme, band);
CREATE TABLE collections (id INTEGER PRIMARY KEY, title TEXT NOT NULL UNIQUE, first INTEGER NOT NULL DEFAULT 0,
                          last INTEGER NOT NULL DEFAULT 0);
CREATE TABLE exercises (collection INTEGER NOT NULL, number INTEGER NOT NULL, id TEXT NOT NULL, given_id TEXT NOT NULL,
                        rating INTEGER NOT NULL, script TEXT NOT NULL, PRIMARY KEY (collection, number),
                        UNIQUE (id, collection));
CREATE INDEX exercises_by_given_id ON exercises (given_id) WHERE given_id != '';
INSERT INTO puzzles VALUES ('own01', '6k1/p4ppp/8/8/8/8/8/3R2K1 b - - 0 1', 'a7a6 d1d8', 612, 'mate-in-1', 12);
INSERT INTO collections VALUES (1, 'lichess', 1, 1), (2, 'Club', 0, 0);
INSERT INTO exercises VALUES (2, 1, 'x-0123456789ab', 'club.1', 700, '== task x-0123456789ab
title: Back rank
fen: 6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1
goal: mate in 1
solution: Rd8#
accept: equal
');
PRAGMA user_version = 2;
