#include "classroom/collector.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "store/merging.hpp"

namespace catur {

namespace {

/// The same on every computer, so that a pupil who has been told apart on two of them is still one.
std::string derived_id(const Profile& profile, int number) {
    const std::string text =
        join({profile.id, folded(profile.name), folded(profile.school_class), std::to_string(number)}, "\n");
    return digest(text) + digest(digest(text) + text);
}

/// Older versions put the work of all who shared an id under one of them. From where two logs count the same
/// number there, whatever is in `theirs` is not that pupil's.
void take_back(Store& store, const Profile& mixed, const PupilResults& theirs) {
    std::vector<LoggedAttempt> attempts = own_attempts(store, mixed.id);
    std::set<std::pair<std::int64_t, std::int64_t>> misplaced;
    for (const LoggedAttempt& attempt : theirs.attempts)
        misplaced.insert(attempt.identity());
    const auto fork = std::adjacent_find(attempts.begin(), attempts.end(), [&](const auto& a, const auto& b) {
        return a.number == b.number && misplaced.contains(a.identity()) != misplaced.contains(b.identity());
    });
    std::erase_if(misplaced,
                  [&](const auto& identity) { return fork == attempts.end() || identity.first < fork->number; });
    std::set<std::pair<std::string, std::string>> solved;
    for (const LoggedAttempt& attempt : attempts)
        if (attempt.outcome == AnswerOutcome::solved && !misplaced.contains(attempt.identity()))
            solved.emplace(attempt.lesson, attempt.step);
    for (const LoggedAttempt& attempt : attempts) {
        if (!misplaced.contains(attempt.identity()))
            continue;
        delete_attempt(store, mixed.id, attempt);
        if (attempt.outcome == AnswerOutcome::solved && !solved.contains({attempt.lesson, attempt.step}))
            delete_stars(store, mixed.id, attempt.lesson, attempt.step);
    }
}

} // namespace

StoredProfile* Collector::find(const std::string& id) {
    return first_where(known_, [&](const StoredProfile& each) { return each.profile.id == id; });
}

std::pair<StoredProfile*, Kinship> Collector::nearest_to(const PupilResults& results, const std::string& first_id) {
    const Profile& sent = results.profile;
    const std::string derived = derived_id(sent, 0);
    std::vector<StoredProfile*> candidates;
    for (StoredProfile& each : known_)
        if (each.state != StoredProfile::State::erased &&
            (each.profile.id == sent.id || each.profile.id == first_id || each.shared_id == first_id ||
             each.profile.id == derived))
            candidates.push_back(&each);
    std::pair<StoredProfile*, Kinship> nearest{nullptr, Kinship::strangers};
    std::tuple<Kinship, bool, bool> best;
    for (StoredProfile* each : candidates) {
        const PupilResults here = own_results(store_, each->profile);
        const bool begin_alike = !here.attempts.empty() && !results.attempts.empty() &&
                                 here.attempts.front().identity() == results.attempts.front().identity();
        const std::tuple merit{kinship(here, results), folded(here.profile.name) == folded(sent.name), begin_alike};
        if (nearest.first == nullptr || merit > best) {
            nearest = {each, std::get<Kinship>(merit)};
            best = merit;
        }
    }
    return nearest;
}

std::string Collector::free_id_for(const Profile& profile) {
    std::string id = profile.id;
    for (int number = 0; find(id) != nullptr && find(id)->state != StoredProfile::State::erased; ++number)
        id = derived_id(profile, number);
    return id;
}

void Collector::merge(const std::string& absorbed, const std::string& kept) {
    restore_merge(store_, absorbed, kept);
    find(absorbed)->merged_into = kept;
}

void Collector::add(const StoredProfile& stored, const std::string& nearest, Kinship kin) {
    const Profile& profile = stored.profile;
    std::set<std::string> classmates;
    for (const auto& [id, taken] : in_this_file_)
        classmates.insert(taken.id);
    std::vector<Profile> others;
    for (const StoredProfile& each : known_)
        if (each.is_listed() && !classmates.contains(each.profile.id))
            others.push_back(each.profile);
    std::erase_if(known_, [&](const StoredProfile& each) { return each.profile.id == profile.id; });
    add_profile(store_, known_.emplace_back(stored));
    if (kin == Kinship::namesakes)
        merge(profile.id, shown_under(nearest, known_));
    else if (kin == Kinship::doubtful)
        propose_merge(store_, {profile.id, shown_under(nearest, known_)});
    else
        propose_merges(store_, profile, others);
}

std::optional<Collector::Taken> Collector::take(PupilResults results, const Ties& ties, bool has_games) {
    if (!has_games && results.profile.name.empty() && results.attempts.empty() && results.stars.empty())
        return std::nullopt;
    const std::string sent_id = results.profile.id;
    const auto kept = in_this_file_.find(ties.merged_into);
    const std::string first_id = ties.shared_id.empty() ? sent_id : ties.shared_id;
    StoredProfile* nearest = nullptr;
    Kinship kin{};
    std::tie(nearest, kin) = nearest_to(results, first_id);
    const bool is_known = kin == Kinship::same;
    Taken taken{is_known ? nearest->profile.id : free_id_for(results.profile), !is_known};
    readdress(results, taken.id);
    if (is_known && (results.profile.renamings > nearest->profile.renamings || nearest->profile.name.empty()))
        nearest->profile = results.profile;
    store_.together([&] {
        if (taken.is_new && taken.id != sent_id)
            take_back(store_, find(sent_id)->profile, results);
        if (taken.is_new)
            add({.profile = results.profile, .shared_id = taken.id == first_id ? "" : first_id},
                nearest != nullptr ? std::string(nearest->profile.id) : "", kin);
        save_results(store_, results);
        // Between two that were both here already, what has been decided on this computer stands.
        if (kept != in_this_file_.end() && (taken.is_new || kept->second.is_new) && find(taken.id)->is_listed())
            merge(taken.id, kept->second.id);
    });
    in_this_file_[sent_id] = taken;
    taken_.insert(taken.id);
    return taken;
}

std::vector<Profile> Collector::pupils(StoredProfile::State state) const {
    const std::vector<StoredProfile> all = stored_profiles(store_);
    std::set<std::string> ids;
    for (const std::string& id : taken_)
        ids.insert(shown_under(id, all));
    std::vector<Profile> found;
    for (const StoredProfile& each : all)
        if (each.state == state && ids.contains(each.profile.id))
            found.push_back(each.profile);
    return found;
}

} // namespace catur
