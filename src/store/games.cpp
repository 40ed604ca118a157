#include "store/games.hpp"

namespace catur {

namespace {

std::vector<StoredGame> games_where(Store& store, Statement condition) {
    std::vector<StoredGame> games;
    condition.text.insert(0, "SELECT id, is_current, pgn, journal FROM games WHERE ");
    store.read(condition, [&](const Record& row) {
        games.push_back({row.text(0), row.number(1) != 0, row.text(2), row.text(3)});
    });
    return games;
}

} // namespace

std::vector<StoredGame> games_of(Store& store, const std::string& profile, int most) {
    return games_where(store, {"profile = ? ORDER BY is_current DESC, rowid DESC LIMIT ?", {profile, most}});
}

std::optional<StoredGame> game_with(Store& store, const std::string& profile, const std::string& id) {
    const std::vector<StoredGame> games = games_where(store, {"profile = ? AND id = ?", {profile, id}});
    return games.empty() ? std::nullopt : std::optional(games.front());
}

void save_game(Store& store, const std::string& profile, const StoredGame& game) {
    if (game.is_current)
        store.write(
            {"UPDATE games SET is_current = 0 WHERE profile = ? AND is_current AND id <> ?", {profile, game.id}});
    store.write({"INSERT INTO games (id, profile, is_current, pgn, journal) VALUES (?1, ?2, ?3, ?4, ?5) "
                 "ON CONFLICT (id) DO UPDATE SET is_current = ?3, pgn = ?4, journal = ?5",
                 {game.id, profile, game.is_current ? 1 : 0, game.pgn, game.journal}});
}

void delete_game(Store& store, const std::string& id) {
    store.write({"DELETE FROM games WHERE id = ?", {id}});
}

} // namespace catur
