#include "app/app.hpp"
#include "app/profiles/class_list.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"

namespace catur {
namespace {

bool is_seated(const App& app, const std::string& id) {
    return app.learner().progress().profile() && app.learner().progress().profile()->id == id;
}

bool add(App& app, const command::AddProfile& wanted) {
    const Profile profile = new_profile(wanted.name, wanted.school_class);
    if (profile.name.empty())
        return app.complain(say("profile.needs-name"));
    save_profile(app.store(), profile);
    app.seat(profile);
    return true;
}

bool add_list(App& app, const command::AddClassList& list) {
    const std::vector<Profile> listed = read_class_list(list.names, list.school_class);
    if (listed.empty() || count_of(listed) > most_names_in_a_list)
        return app.complain(say("profile.bad-list").with("most", most_names_in_a_list));
    const std::vector<Profile> added = newcomers(listed, profiles_in(app.store()));
    app.store().together([&] {
        for (const Profile& profile : added)
            save_profile(app.store(), profile);
    });
    app.reread_profiles();
    return app.notify(Notice{
        Tone::success,
        say("profile.list-added").with("added", count_of(added)).with("had", count_of(listed) - count_of(added))});
}

bool rename(App& app, const command::RenameProfile& wanted) {
    const Profile* old = wanted.id.empty() ? &app.learner().progress().claim() : app.profile(wanted.id);
    const Screen screen = app.screen();
    if (old == nullptr)
        return false;
    const Profile renamed{old->id, tidy_name(wanted.name), tidy_name(wanted.school_class), old->renamings + 1};
    if (renamed.name.empty())
        return app.complain(say("profile.needs-name"));
    save_profile(app.store(), renamed);
    if (is_seated(app, renamed.id))
        app.seat(renamed);
    return app.show(screen);
}

bool remove(App& app, const std::string& id) {
    if (app.profile(id) == nullptr)
        return false;
    delete_profile(app.store(), id);
    if (is_seated(app, id) || app.awaits_learner())
        app.seat(std::nullopt);
    return app.show(Screen::profiles);
}

} // namespace

bool carry_out(App& app, const ProfileCommand& command) {
    return dispatch(
        command,
        [&](const command::ChooseProfile& choice) {
            const Profile* profile = app.profile(choice.id);
            if (profile != nullptr)
                app.seat(*profile);
            return profile != nullptr;
        },
        [&](const command::AddProfile& wanted) { return add(app, wanted); },
        [&](const command::AddClassList& list) { return add_list(app, list); },
        [&](const command::RenameProfile& wanted) { return rename(app, wanted); },
        [&](const command::DeleteProfile& doomed) { return remove(app, doomed.id); });
}

} // namespace catur
