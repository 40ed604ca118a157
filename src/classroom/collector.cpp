#include "classroom/collector.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/same_pupil.hpp"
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

StoredProfile* Collector::owner_of(const PupilResults& results) {
    const Profile& sent = results.profile;
    const std::string derived = derived_id(sent, 0);
    std::vector<StoredProfile*> candidates;
    for (StoredProfile& each : known_)
        if (each.state != StoredProfile::State::erased &&
            (each.profile.id == sent.id || each.shared_id == sent.id || each.profile.id == derived))
            candidates.push_back(&each);
    // Nearly always the name settles it, and nobody's attempts need be read.
    for (StoredProfile* each : candidates)
        if (!sent.name.empty() && each->profile.name == sent.name &&
            each->profile.school_class == sent.school_class)
            return each;
    std::stable_partition(candidates.begin(), candidates.end(), [&](const StoredProfile* each) {
        return folded(each->profile.name) == folded(sent.name);
    });
    for (StoredProfile* each : candidates)
        if (is_same_pupil(own_results(store_, each->profile), results))
            return each;
    return nullptr;
}

std::string Collector::free_id_for(const Profile& profile) {
    std::string id = profile.id;
    for (int number = 0; find(id) != nullptr && find(id)->state != StoredProfile::State::erased; ++number)
        id = derived_id(profile, number);
    return id;
}

void Collector::add(const Profile& profile, const std::string& sent_id) {
    std::vector<Profile> others;
    for (const StoredProfile& each : known_)
        if (each.is_listed() && !in_this_file_.contains(each.profile.id))
            others.push_back(each.profile);
    std::erase_if(known_, [&](const StoredProfile& each) { return each.profile.id == profile.id; });
    add_profile(store_, known_.emplace_back(
                            StoredProfile{.profile = profile, .shared_id = sent_id == profile.id ? "" : sent_id}));
    propose_merges(store_, profile, others);
}

std::optional<Collector::Taken> Collector::take(PupilResults results, bool has_games) {
    if (!has_games && results.profile.name.empty() && results.attempts.empty() && results.stars.empty())
        return std::nullopt;
    const std::string sent_id = results.profile.id;
    StoredProfile* owner = owner_of(results);
    const Taken taken{owner != nullptr ? owner->profile.id : free_id_for(results.profile), owner == nullptr};
    readdress(results, taken.id);
    if (owner != nullptr && (results.profile.renamings > owner->profile.renamings || owner->profile.name.empty()))
        owner->profile = results.profile;
    store_.together([&] {
        if (taken.is_new && taken.id != sent_id)
            take_back(store_, find(sent_id)->profile, results);
        if (taken.is_new)
            add(results.profile, sent_id);
        save_results(store_, results);
    });
    in_this_file_.insert(taken.id);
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
