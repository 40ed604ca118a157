#include "store/games.hpp"

#include "base/text.hpp"
#include "store/merging.hpp"

namespace catur {

namespace {

StoredGame game_in(const Record& row) {
    return {row.text(0), row.number(1) != 0, row.text(2), row.text(3)};
}

/// Of that profile and those that are merged with it.
std::vector<StoredGame> games_where(Store& store, const std::string& profile, Statement rest) {
    const std::vector<std::string> ids = merged_ids(store, profile);
    rest.text.insert(0, "SELECT id, is_current, pgn, journal FROM games WHERE profile IN (" +
                            join(std::vector<std::string>(ids.size(), "?"), ", ") + ") ");
    rest.values.insert(rest.values.begin(), ids.begin(), ids.end());
    return store.rows(rest, game_in);
}

} // namespace

std::vector<StoredGame> own_games(Store& store, const std::string& profile) {
    return store.rows(
        {"SELECT id, is_current, pgn, journal FROM games WHERE profile = ? ORDER BY rowid", {profile}}, game_in);
}

std::optional<StoredGame> current_game(Store& store, const std::string& profile) {
    const std::vector<StoredGame> games = store.rows(
        {"SELECT id, is_current, pgn, journal FROM games WHERE profile = ? AND is_current", {profile}}, game_in);
    return games.empty() ? std::nullopt : std::optional(games.back());
}

std::vector<StoredGame> games_of(Store& store, const std::string& profile, int most) {
    return games_where(store, profile, {"ORDER BY is_current DESC, rowid DESC LIMIT ?", {most}});
}

std::optional<StoredGame> game_with(Store& store, const std::string& profile, const std::string& id) {
    const std::vector<StoredGame> games = games_where(store, profile, {"AND id = ?", {id}});
    return games.empty() ? std::nullopt : std::optional(games.front());
}

void save_game(Store& store, const std::string& profile, const StoredGame& game) {
    if (game.is_current)
        store.write({"UPDATE games SET is_current = 0 WHERE is_current AND id <> ?2 "
                     "AND profile IN (SELECT id FROM profiles WHERE id = ?1 OR merged_into = ?1)",
                     {profile, game.id}});
    store.write({"INSERT INTO games (id, profile, is_current, pgn, journal) VALUES (?1, ?2, ?3, ?4, ?5) "
                 "ON CONFLICT (id) DO UPDATE SET is_current = ?3, pgn = ?4, journal = ?5",
                 {game.id, profile, game.is_current ? 1 : 0, game.pgn, game.journal}});
}

void receive_game(Store& store, const std::string& profile, const StoredGame& game) {
    store.write({"INSERT INTO games (id, profile, is_current, pgn, journal) VALUES (?1, ?2, "
                 "?3 AND NOT EXISTS (SELECT 1 FROM games WHERE profile = ?2 AND is_current), ?4, ?5) "
                 "ON CONFLICT (id) DO UPDATE SET pgn = ?4, journal = ?5, is_current = ?3 "
                 "WHERE profile = ?2 AND is_current AND length(?4) > length(pgn)",
                 {game.id, profile, game.is_current ? 1 : 0, game.pgn, game.journal}});
}

void delete_game(Store& store, const std::string& id) {
    store.write({"DELETE FROM games WHERE id = ?", {id}});
}

} // namespace catur
