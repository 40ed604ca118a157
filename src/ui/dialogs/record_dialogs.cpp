#include "ui/dialogs/record_dialogs.hpp"

#include "app/profiles/class_list.hpp"
#include "base/lists.hpp"
#include "classroom/same_pupil.hpp"

namespace catur {

namespace {

FormDialog::Button save_elsewhere() {
    return asking_button("save-elsewhere", say("store.save-elsewhere"), Look::primary,
                         command::Export{command::Export::Kind::all_results});
}

void open_merge(Gui& gui, const Profile& profile) {
    const std::vector<Profile>& all = gui.app().roster().profiles();
    std::vector<Profile> others = all;
    std::erase(others, profile);
    std::stable_partition(others.begin(), others.end(),
                          [&](const Profile& other) { return likeness(profile, other) != Likeness::none; });
    std::vector<MenuItem> items;
    items.reserve(others.size());
    for (const Profile& other : others)
        items.push_back(asking("merge-" + std::to_string(items.size() + 1), title_with_class(other, all),
                               command::MergeProfiles{{{profile.id, other.id}}}));
    open_form(gui, {.title = say("merge.title").with("name", profile_title(profile, all)),
                    .text = say("merge.about"),
                    .menu = std::move(items)});
}

} // namespace

void open_bin(Gui& gui, bool for_teacher) {
    const std::vector<Profile> binned = gui.app().roster().binned();
    FormDialog::Content content{say("bin.title"), say(for_teacher ? "bin.about" : "bin.about.pupil")};
    for (const Profile& profile : binned)
        content.menu.push_back(asking("restore-" + std::to_string(content.menu.size() + 1),
                                      title_with_class(profile, binned), command::RestoreProfile{profile.id}));
    const auto empty = [count = count_of(binned)](Gui& in, const FormDialog::Fields&) {
        confirm(in, say("bin.empty"), say("bin.empty.text").with("count", count), say("bin.erase"),
                command::EmptyBin{});
        return true;
    };
    if (for_teacher)
        content.buttons.push_back({"empty-bin", say("bin.empty"), Look::plain, empty});
    open_form(gui, std::move(content));
}

std::vector<MenuItem> merge_items(const App& app, const Profile& profile) {
    std::vector<MenuItem> items;
    int number = 0;
    if (app.roster().profiles().size() > 1)
        items.push_back({"merge", say("merge.start"), [profile](Gui& in) { open_merge(in, profile); }});
    const std::vector<Profile> absorbed = app.roster().absorbed_by(profile.id);
    for (const Profile& each : absorbed)
        items.push_back(asking("unmerge-" + std::to_string(++number),
                               say("merge.undo").with("name", title_with_class(each, absorbed)),
                               command::UnmergeProfile{each.id}));
    return items;
}

void open_warnings(Gui& gui) {
    FormDialog::Content content{say("dialog.details"), Phrase::paragraphs(gui.app().warnings())};
    if (gui.app().is_saving_in_vain()) {
        content.text = Phrase::paragraphs({content.text, say("store.elsewhere")});
        content.buttons.push_back(save_elsewhere());
    }
    open_form(gui, std::move(content));
}

std::shared_ptr<Dialog> unsaved_work_dialog(const App& app) {
    return std::make_shared<FormDialog>(FormDialog::Content{
        say("store.unsaved"),
        Phrase::paragraphs({Phrase::paragraphs(app.warnings()), say("store.quit-loses"), say("store.elsewhere")}),
        {},
        {save_elsewhere(), asking_button("quit", say("store.quit-anyway"), Look::plain, command::Quit{true})}});
}

} // namespace catur
