#include "classroom/pupil_results.hpp"

#include "base/lists.hpp"
#include "store/games.hpp"
#include "store/merging.hpp"

namespace catur {

namespace {

// Version 1 of the results file has no record for a game or a merge, and older programs read on past a setting.
const std::string game_setting = "game";
const std::string game_id_setting = "game-id";
const std::string merge_setting = "merged-into";
const std::string shared_id_setting = "shared-id";

std::string game_id_in(const PupilResults& results) {
    const auto id = results.settings.find(game_id_setting);
    return id != results.settings.end() ? id->second : results.profile.id;
}

} // namespace

std::vector<PupilResults> results_of(Store& store, const std::vector<Profile>& pupils) {
    const std::vector<StoredProfile> stored = stored_profiles(store);
    std::vector<PupilResults> all;
    for (const Profile& pupil : pupils) {
        for (const std::string& id : merged_ids(store, pupil.id)) {
            const StoredProfile* known =
                first_where(stored, [&](const StoredProfile& each) { return each.profile.id == id; });
            PupilResults& results = all.emplace_back(own_results(store, known != nullptr ? known->profile : pupil));
            if (known != nullptr && !known->merged_into.empty())
                results.settings[merge_setting] = known->merged_into;
            if (known != nullptr && !known->shared_id.empty())
                results.settings[shared_id_setting] = known->shared_id;
            if (const auto game = current_game(store, id)) {
                results.settings[game_setting] = game->pgn;
                results.settings[game_id_setting] = game->id;
            }
        }
    }
    return all;
}

Ties take_ties(PupilResults& results) {
    const auto take = [&](const std::string& key) {
        const auto setting = results.settings.extract(key);
        return setting && is_profile_id(setting.mapped()) ? setting.mapped() : "";
    };
    return {take(merge_setting), take(shared_id_setting)};
}

PupilResults own_results(Store& store, const Profile& profile) {
    return {profile, settings_of(store, profile.id), own_stars(store, profile.id), own_attempts(store, profile.id)};
}

void save_results(Store& store, const PupilResults& results) {
    const std::string& id = results.profile.id;
    const std::int64_t last = results.attempts.empty() ? 0 : results.attempts.back().number;
    store.together([&] {
        save_profile(store, results.profile);
        for (const auto& [key, value] : results.settings) {
            if (key == game_setting && !value.empty())
                receive_game(store, id, {game_id_in(results), true, value, ""});
            // Settings are the file's only if it has come further than this computer.
            if (key != game_setting && key != game_id_setting)
                store.write({"INSERT INTO settings (profile, key, value) VALUES (?1, ?2, ?3) "
                             "ON CONFLICT DO UPDATE SET value = ?3 "
                             "WHERE ?4 > (SELECT coalesce(max(number), 0) FROM attempts WHERE profile = ?1)",
                             {id, key, value, last}});
        }
        for (const auto& [lesson, steps] : results.stars)
            for (const auto& [step, stars] : steps)
                save_stars(store, id, lesson, step, stars);
        for (const LoggedAttempt& attempt : results.attempts)
            save_attempt(store, id, attempt);
    });
}

std::string local_game_id(const std::string& game, const std::string& there, const std::string& here) {
    return there == here ? game : game + "-" + here;
}

void readdress(PupilResults& results, const std::string& id) {
    if (results.settings.contains(game_setting))
        results.settings[game_id_setting] = local_game_id(game_id_in(results), results.profile.id, id);
    results.profile.id = id;
}

} // namespace catur
