#include "store/schema.hpp"

#include <vector>

namespace catur {

std::vector<const char*> progress_migrations() {
    return {R"(
        CREATE TABLE profiles (
            id TEXT PRIMARY KEY DEFAULT (lower(hex(randomblob(16)))),
            name TEXT NOT NULL
        );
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
    )",
            R"(
        ALTER TABLE profiles ADD COLUMN class TEXT NOT NULL DEFAULT '';
        ALTER TABLE profiles ADD COLUMN renamings INTEGER NOT NULL DEFAULT 0;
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
    )",
            R"(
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
        CREATE INDEX games_by_profile ON games (profile);
        INSERT INTO games SELECT profile, profile, 1, value, '' FROM settings WHERE key = 'game' AND value <> '';
        DELETE FROM settings WHERE key = 'game';
    )",
            R"(
        ALTER TABLE profiles ADD COLUMN state TEXT NOT NULL DEFAULT 'active';
        ALTER TABLE profiles ADD COLUMN merged_into TEXT NOT NULL DEFAULT '';
        ALTER TABLE profiles ADD COLUMN shared_id TEXT NOT NULL DEFAULT '';
        CREATE INDEX profiles_by_merge ON profiles (merged_into);
        CREATE TABLE proposed_merges (profile TEXT NOT NULL, kept TEXT NOT NULL, UNIQUE (profile, kept));

        -- A nameless profile with nothing but settings was no pupil. Its settings become the computer's.
        UPDATE memos SET key = 'setting language' WHERE key = 'language';
        UPDATE profiles SET state = 'erased' WHERE name = ''
            AND NOT EXISTS (SELECT 1 FROM attempts WHERE profile = profiles.id)
            AND NOT EXISTS (SELECT 1 FROM stars WHERE profile = profiles.id)
            AND NOT EXISTS (SELECT 1 FROM games WHERE profile = profiles.id);
        INSERT OR IGNORE INTO memos SELECT 'setting ' || key, value FROM settings
            WHERE profile IN (SELECT id FROM profiles WHERE state = 'erased');
        UPDATE OR REPLACE places SET owner = '' WHERE owner IN (SELECT id FROM profiles WHERE state = 'erased');
        DELETE FROM profiles WHERE state = 'erased';
    )",
            R"(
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
        CREATE TABLE gradebook_entries (
            profile TEXT NOT NULL,
            item TEXT NOT NULL,
            details TEXT NOT NULL,
            edits INTEGER NOT NULL,
            PRIMARY KEY (profile, item)
        ) WITHOUT ROWID;
        CREATE INDEX gradebook_entries_by_item ON gradebook_entries (item);
    )"};
}

std::vector<const char*> puzzle_migrations() {
    // The index is by band of rating, so that an import appends to a few hundred pages and not to thousands.
    return {R"(
        CREATE TABLE puzzles (
            id TEXT NOT NULL UNIQUE,
            fen TEXT NOT NULL,
            moves TEXT NOT NULL,
            rating INTEGER NOT NULL,
            theme TEXT NOT NULL,
            band INTEGER NOT NULL
        );
        CREATE INDEX puzzles_by_level ON puzzles (theme, band);
    )",
            // A Lichess file's collection is the rows of `puzzles` from first to last; any other has `exercises`.
            R"(
        CREATE TABLE collections (
            id INTEGER PRIMARY KEY,
            title TEXT NOT NULL UNIQUE,
            first INTEGER NOT NULL DEFAULT 0,
            last INTEGER NOT NULL DEFAULT 0
        );
        CREATE TABLE exercises (
            collection INTEGER NOT NULL,
            number INTEGER NOT NULL,
            id TEXT NOT NULL,
            given_id TEXT NOT NULL,
            rating INTEGER NOT NULL,
            script TEXT NOT NULL,
            PRIMARY KEY (collection, number),
            UNIQUE (id, collection)
        );
        CREATE INDEX exercises_by_given_id ON exercises (given_id) WHERE given_id != '';
    )"};
}

} // namespace catur
