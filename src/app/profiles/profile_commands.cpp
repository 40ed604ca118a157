#include "app/profiles/profile_commands.hpp"

#include "app/profiles/class_list.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"

namespace catur {

namespace {

Outcome add_profile(const command::AddProfile& wanted, Store& store) {
    const Profile profile = new_profile(wanted.name, wanted.school_class);
    if (profile.name.empty())
        return Outcome::failure(say("profile.needs-name"));
    save_profile(store, profile);
    return Outcome::running({command::ChooseProfile{profile.id}});
}

Outcome add_list(const command::AddClassList& list, Roster& roster, Store& store) {
    const std::vector<Profile> listed = read_class_list(list.names, list.school_class);
    if (listed.empty() || count_of(listed) > most_names_in_a_list)
        return Outcome::failure(say("profile.bad-list").with("most", most_names_in_a_list));
    const std::vector<Profile> added = newcomers(listed, profiles_in(store));
    for (const Profile& profile : added)
        save_profile(store, profile);
    roster.reread();
    return Outcome::good_news(
        say("profile.list-added").with("added", count_of(added)).with("had", count_of(listed) - count_of(added)));
}

Outcome rename(const command::RenameProfile& wanted, Roster& roster, Progress& progress) {
    const Profile* old = wanted.id.empty() ? &progress.claim() : roster.find(wanted.id);
    if (old == nullptr)
        return Outcome::ignored();
    const Profile renamed{old->id, tidy_name(wanted.name), tidy_name(wanted.school_class), old->renamings + 1};
    if (renamed.name.empty())
        return Outcome::failure(say("profile.needs-name"));
    save_profile(progress.store(), renamed);
    if (renamed.id == progress.id())
        progress.rename(renamed);
    roster.reread();
    return {};
}

Outcome remove(const std::string& id, Roster& roster, Progress& progress) {
    if (roster.find(id) == nullptr)
        return Outcome::ignored();
    delete_profile(progress.store(), id);
    roster.reread();
    if (id != progress.id() && !roster.awaits_learner())
        return {};
    return Outcome::running({command::ChooseProfile{}, command::Show{Screen::profiles}});
}

} // namespace

Outcome carry_out(const ProfileCommand& command, Roster& roster, Progress& progress) {
    return dispatch(
        command, [&](const command::AddProfile& wanted) { return add_profile(wanted, progress.store()); },
        [&](const command::AddClassList& list) { return add_list(list, roster, progress.store()); },
        [&](const command::RenameProfile& wanted) { return rename(wanted, roster, progress); },
        [&](const command::DeleteProfile& doomed) { return remove(doomed.id, roster, progress); });
}

} // namespace catur
