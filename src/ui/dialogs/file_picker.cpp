#include "ui/dialogs/file_picker.hpp"

#include "base/computer.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/widgets.hpp"

namespace catur {

namespace fs = std::filesystem;

FilePicker::FilePicker(FileRequest request) : request_(std::move(request)) {
    enter(request_.folder);
    name_.set(request_.name);
    name_.select_all();
}

void FilePicker::enter(const fs::path& folder) {
    folder_ = folder;
    entries_ = list_folder(folder, request_.endings);
    is_at_new_folder_ = true;
}

void FilePicker::places(Gui& gui, Rect row) {
    if (link(gui, "folder-up", row, say("lesson.up").with("title", say("picker.up")), Align::left))
        enter(folder_.parent_path());
    for (const auto& [key, folder] : usual_folders())
        if (row.width > gui.px(250) &&
            link(gui, "place-" + key, row, key.ends_with(':') ? Phrase::literal(key) : say("picker." + key),
                 Align::right))
            enter(folder);
    gui.name_label(Phrase::literal(folder_.filename().empty() ? folder_.string() : folder_.filename().string()),
                   {16, Weight::bold}, row, gui.colours().ink);
}

bool FilePicker::settle(Gui& gui, const fs::path& path) {
    std::error_code ignored; // whatever is wrong with the path is said when it is used
    if (fs::is_directory(path, ignored)) {
        const fs::path folder = full_path(path);
        enter(folder.has_filename() ? folder : folder.parent_path());
        name_.set(request_.name);
        name_.select_all();
        return false;
    }
    if (!request_.saves()) {
        gui.ask(command::OpenFiles{{path}, request_.kind});
        return true;
    }
    fs::path file = path;
    if (!lower(file.string()).ends_with(request_.endings.front()))
        file += request_.endings.front();
    if (fs::exists(file, ignored) && std::exchange(to_replace_, file) != file)
        return false;
    gui.ask(command::SaveFile{file, to_replace_ == file});
    return true;
}

bool FilePicker::list(Gui& gui, Rect area) {
    const float pitch = gui.px(40);
    std::optional<FolderEntry> pressed;
    gui.scrolling("files", area, pitch * static_cast<float>(entries_.size()) + gui.px(8), [&](Rect page) {
        if (std::exchange(is_at_new_folder_, false))
            gui.reveal({page.x, page.y, 1, 1});
        Rect rest = page.inset(gui.px(18), gui.px(4));
        for (std::size_t at = 0; at < entries_.size(); ++at) {
            Rect row = rest.cut_top(pitch - gui.px(4), gui.px(4));
            if (row.y > area.bottom() + pitch || row.bottom() < area.y - pitch)
                continue;
            if (tile(gui, "entry-" + std::to_string(at + 1), row, Phrase::literal(entries_[at].name)))
                pressed = entries_[at];
            const Rect sign = Rect::around(row.cut_left(gui.px(44)).centre(), gui.px(20));
            if (entries_[at].is_folder)
                canvas::fill(sign.inset(0, gui.px(2)), gold, gui.px(3));
            else
                canvas::outline(sign.inset(gui.px(2), 0), gui.colours().quiet_ink, gui.px(3), gui.px(2));
            gui.name_label(Phrase::literal(entries_[at].name), {16}, row, gui.colours().ink);
        }
    });
    if (entries_.empty())
        gui.label(say("picker.nothing"), {17}, area, gui.colours().quiet_ink, Align::centre);
    if (pressed && !pressed->is_folder && request_.saves())
        name_.set(pressed->name);
    else if (pressed)
        return settle(gui, folder_ / pressed->name);
    return false;
}

bool FilePicker::draw(Gui& gui) {
    Rect inner = card(gui, request_.title, gui.px(860), gui.px(560));
    places(gui, inner.cut_top(gui.px(30), gui.px(6)));
    Rect footer = inner.cut_bottom(gui.px(46), gui.px(8));
    if (!to_replace_.empty())
        gui.name_label(say("picker.exists").with("file", to_replace_.filename().string()), {16, Weight::bold},
                       inner.cut_bottom(gui.px(30)), gui.colours().refused);
    if (list(gui, inner))
        return false;

    const float width = std::min(gui.px(130), footer.width / 4);
    const char* deed = request_.saves() ? (to_replace_.empty() ? "dialog.save" : "picker.replace") : "dialog.open";
    const bool goes = button(gui, "confirm", footer.cut_right(width, gui.px(8)), say(deed),
                             name_.empty() ? Look::disabled : Look::primary);
    if (button(gui, "cancel", footer.cut_right(width, gui.px(8)), say("lesson.cancel")) || gui.take(Key::escape)) {
        gui.ask(command::CancelFile{});
        return false;
    }
    if (request_.takes_folder() &&
        button(gui, "whole-folder", footer.cut_right(width * 1.6F, gui.px(8)), say("picker.whole-folder"))) {
        gui.ask(command::OpenFiles{{folder_ / ""}});
        return false;
    }
    if (gui.controls().focus().empty() ? name_.take_editing(gui) : name_.take_typing(gui)) {
        to_replace_.clear();
        gui.controls().set_focus({});
    }
    name_.draw(gui, "file-name", footer, say("picker.name"));
    const bool is_settled =
        (goes || gui.take(Key::enter)) && !name_.empty() && settle(gui, full_path(trim(name_.text()), folder_));
    return !is_settled;
}

} // namespace catur
