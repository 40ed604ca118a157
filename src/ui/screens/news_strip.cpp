#include "ui/screens/news_strip.hpp"

#include "base/lists.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/record_dialogs.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/canvas.hpp"

namespace catur {
namespace {

/// Returns the room at its right end, which is `spare` wide.
Rect strip(Gui& gui, const Phrase& words, Tone tone, float spare) {
    const float width = page_column(gui, gui.window()).width - spare;
    // It must never crowd out the screen that it is about.
    const float height =
        std::min(std::max(gui.paragraph(words, Type{15}, width).height(), gui.px(26)), gui.window().height / 6);
    const Rect rect = gui.cut_from_window(height + gui.px(14));
    const bool is_bad = tone == Tone::wrong;
    canvas::fill(rect, is_bad ? gui.colours().refused_wash : gui.colours().go_wash);
    canvas::fill(Rect(rect).cut_top(gui.px(2)), is_bad ? gui.colours().refused : gui.colours().go);
    Rect row = page_column(gui, rect).band(height);
    gui.name_label(words, {15}, row.cut_left(width), gui.colours().ink);
    return row;
}

/// All the good news, or all the rest, so that none hides another.
void notice_strip(Gui& gui, bool is_good) {
    std::vector<Phrase> heads;
    std::vector<Phrase> all;
    Tone tone = Tone::note;
    for (const Notice& notice : gui.app().notices()) {
        if ((notice.tone == Tone::success) != is_good)
            continue;
        heads.push_back(
            Phrase::sentences({notice.text, notice.details.empty() ? Phrase() : notice.details.front()}));
        all.insert(all.end(), notice.text.empty() ? 0 : 1, notice.text);
        append(all, notice.details);
        tone = std::max(tone, notice.tone);
    }
    if (heads.empty())
        return;
    if (heads.size() > 2)
        heads = {heads.front(), say("dialog.and-more").with("count", count_of(heads) - 1)};
    const bool has_more = all.size() > 1;
    const std::string suffix = is_good ? "-good" : "";
    Rect row = strip(gui, Phrase::paragraphs(heads), tone, gui.px(has_more ? 150 : 70));
    if (link(gui, "dismiss" + suffix, row, say("dialog.close"), Align::right))
        gui.ask(command::DismissNotices{is_good});
    if (has_more && link(gui, "details" + suffix, row, say("dialog.details"), Align::right))
        open_form(gui, {say("dialog.details"), Phrase::paragraphs(all)});
}

void chore_strip(Gui& gui, const Chore& chore) {
    Rect row = strip(gui, chore.words(), Tone::note, gui.window().width * 0.45F);
    if (link(gui, "cancel-chore", row, say("lesson.cancel"), Align::right))
        gui.ask(command::CancelChores{});
    meter(gui, row.band(gui.px(12)), chore.share(), gui.colours().go);
}

} // namespace

void news_strips(Gui& gui) {
    const App& app = gui.app();
    if (const Phrase warnings = Phrase::sentences(app.warnings()); !warnings.empty()) {
        const Phrase more = say(app.is_saving_in_vain() ? "store.what-now" : "dialog.details");
        Rect row = strip(gui, warnings, Tone::wrong, gui.width_of(more, {15, Weight::bold}) + gui.px(16));
        if (link(gui, "warnings", row, more, Align::right))
            open_warnings(gui);
    }
    notice_strip(gui, false);
    notice_strip(gui, true);
    if (app.chore() != nullptr)
        chore_strip(gui, *app.chore());
}

} // namespace catur
