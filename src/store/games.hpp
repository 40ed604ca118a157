#pragma once

#include "store/store.hpp"

namespace catur {

/// A game of a learner's, finished or not.
struct StoredGame {
    std::string id;
    bool is_current = false; ///< the one unfinished game that "Play" goes on with
    std::string pgn;
    std::string journal;
};

/// Of that profile alone, oldest first.
std::vector<StoredGame> own_games(Store& store, const std::string& profile);
std::optional<StoredGame> current_game(Store& store, const std::string& profile);
/// With those of the profiles that are merged with it. The current one, and then the newest first.
std::vector<StoredGame> games_of(Store& store, const std::string& profile, int most);
std::optional<StoredGame> game_with(Store& store, const std::string& profile, const std::string& id);
/// If it is current, no other of the profile's stays so.
void save_game(Store& store, const std::string& profile, const StoredGame& game);
/// One from another computer. It is taken only if it is new here or has come further, and displaces no other.
void receive_game(Store& store, const std::string& profile, const StoredGame& game);
void delete_game(Store& store, const std::string& id);

} // namespace catur
