#include "classroom/same_pupil.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "store/merging.hpp"

#include <set>

namespace catur {

namespace {

std::vector<std::string> name_words(const Profile& profile) {
    return split(folded(profile.name), " .,-");
}

bool has_all_of(const std::vector<std::string>& whole, const std::vector<std::string>& part) {
    return !part.empty() && all_of(part, [&](const std::string& word) { return contains(whole, word); });
}

/// "4B", "4 b" and "Kelas 4-B" are one class.
bool may_share_class(const Profile& a, const Profile& b) {
    const auto bare = [](const Profile& profile) {
        std::vector<std::string> words = split(folded(profile.school_class), " .-/");
        std::erase_if(words, [](const std::string& word) { return word == "kelas" || word == "class"; });
        return join(words, "");
    };
    return a.school_class.empty() || b.school_class.empty() || bare(a) == bare(b);
}

/// One is part of the other.
bool are_like_names(const std::vector<std::string>& a, const std::vector<std::string>& b) {
    return has_all_of(a, b) || has_all_of(b, a);
}

Likeness likeness_to(const Profile& profile, const std::vector<std::string>& its_words, const Profile& other) {
    const std::vector<std::string> words = name_words(other);
    if (!are_like_names(its_words, words) || !may_share_class(profile, other))
        return Likeness::none;
    return its_words.size() == words.size() ? Likeness::same_name : Likeness::part_of_name;
}

bool have_like_names(const Profile& a, const Profile& b) {
    return are_like_names(name_words(a), name_words(b));
}

std::size_t shared_attempts(const PupilResults& a, const PupilResults& b) {
    std::set<std::pair<std::int64_t, std::int64_t>> identities;
    for (const LoggedAttempt& attempt : a.attempts)
        identities.insert(attempt.identity());
    return static_cast<std::size_t>(
        std::count_if(b.attempts.begin(), b.attempts.end(),
                      [&](const LoggedAttempt& each) { return identities.contains(each.identity()); }));
}

/// As a log does in which an older version has mixed two pupils.
bool begins_twice(const PupilResults& results) {
    return results.attempts.size() > 1 && results.attempts[0].number == results.attempts[1].number;
}

bool was_called(const PupilResults& results, const std::string& name) {
    return results.settings.contains(earlier_name_key(name));
}

/// Of two with as many renamings, a nameless one counts as the older.
std::pair<int, bool> age_of(const PupilResults& results) {
    return {results.profile.renamings, !results.profile.name.empty()};
}

Kinship kinship_of_namesakes(const PupilResults& older, const PupilResults& newer, std::size_t shared) {
    if (shared == std::min(older.attempts.size(), newer.attempts.size()) ||
        (shared > 0 && age_of(older) != age_of(newer)))
        return Kinship::same;
    if (older.profile.name.empty())
        return shared > 0 ? Kinship::doubtful : Kinship::strangers;
    if (!may_share_class(older.profile, newer.profile))
        return Kinship::strangers;
    return shared > 0 ? Kinship::same : Kinship::namesakes;
}

/// Where there is no earlier name to go by: the pupil had none, or an older version did not keep it.
bool work_shows_a_rename(const PupilResults& older, const PupilResults& newer, std::size_t shared) {
    const bool goes_on_from_older = shared == older.attempts.size() && !begins_twice(newer);
    if (older.profile.name.empty())
        return goes_on_from_older || (shared > 0 && older.profile.renamings == newer.profile.renamings);
    return age_of(older) != age_of(newer) && !has_earlier_names(newer.settings) &&
           (goes_on_from_older ||
            ((shared > 0 || newer.attempts.empty()) && have_like_names(older.profile, newer.profile)));
}

} // namespace

Kinship kinship(const PupilResults& a, const PupilResults& b) {
    const PupilResults& older = age_of(a) < age_of(b) ? a : b;
    const PupilResults& newer = age_of(a) < age_of(b) ? b : a;
    const std::size_t shared = shared_attempts(older, newer);
    if (folded(a.profile.name) == folded(b.profile.name))
        return kinship_of_namesakes(older, newer, shared);
    if (was_called(a, b.profile.name) || was_called(b, a.profile.name) || work_shows_a_rename(older, newer, shared))
        return Kinship::same;
    // "Ani" may be a slip for "Adi", or her classmate.
    const bool are_alike =
        have_like_names(a.profile, b.profile) || nearest(folded(a.profile.name), {folded(b.profile.name)});
    return shared > 0 && are_alike ? Kinship::doubtful : Kinship::strangers;
}

Likeness likeness(const Profile& a, const Profile& b) {
    return likeness_to(a, name_words(a), b);
}

void propose_merges(Store& store, const Profile& newcomer, const std::vector<Profile>& known) {
    const std::vector<std::string> words = name_words(newcomer);
    Likeness best = Likeness::part_of_name;
    std::vector<const Profile*> likeliest;
    for (const Profile& other : known) {
        const Likeness like = likeness_to(newcomer, words, other);
        if (like > best)
            likeliest.clear();
        if (like >= best)
            likeliest.push_back(&other);
        best = std::max(best, like);
    }
    for (const Profile* other : likeliest)
        propose_merge(store, other->school_class.empty() && !newcomer.school_class.empty()
                                 ? ProposedMerge{other->id, newcomer.id}
                                 : ProposedMerge{newcomer.id, other->id});
}

} // namespace catur
