#include "ui/pupils_screen.hpp"

#include "app/class_list.hpp"
#include "app/report.hpp"
#include "base/lists.hpp"
#include "ui/bar_card.hpp"
#include "ui/canvas.hpp"
#include "ui/page.hpp"
#include "ui/top_bar.hpp"

namespace catur {
namespace {

using Export = command::Export;

void classes(Gui& gui, Rect& rest, const ClassOverview& overview) {
    if (overview.classes.size() < 2)
        return;
    std::vector<Phrase> options{say("class.all")};
    std::size_t chosen = 0;
    for (const std::string& each : overview.classes) {
        chosen = each == overview.chosen_class ? options.size() : chosen;
        options.push_back(each.empty() ? say("class.none") : class_title(each));
    }
    if (const auto pressed = option_row(gui, "class", rest, options, chosen))
        gui.ask(command::ChooseClass{pressed == 0 ? std::nullopt : std::optional(overview.classes[*pressed - 1])});
}

void broken_rules(Gui& gui, Rect& rest, int pupils) {
    const std::vector<ClassRule>& rules = gui.app().teacher().class_rules;
    if (rules.empty())
        return;
    heading(gui, rest, say("class.rules"));
    const int count = std::min(count_of(rules), 6);
    const Grid grid = cut_grid(gui, rest, count, 370, bar_card_height);
    for (int at = 0; at < count; ++at) {
        const auto [rule, breakers, mistakes] = rules[at];
        bar_card(gui, grid.cell(at),
                 {"broken-" + rule->name,
                  rule->page->title,
                  say("class.breakers").with("count", breakers).with("total", pupils).with("mistakes", mistakes),
                  static_cast<float>(breakers) / static_cast<float>(pupils),
                  gui.colours().refused,
                  {{say("class.present"), command::Present{rule->lesson}}}});
    }
}

class LessonGrid {
public:
    LessonGrid(Gui& gui, float width)
        : gui_(gui), columns_(lesson_columns(gui.app().course(), gui.app().own_lessons())),
          names_(std::min(gui.px(200), width / 4)),
          pitch_(std::min((width - names_) / static_cast<float>(columns_.size()), gui.px(30))) {}

    /// A numbered band over each chapter, and under it every lesson's piece, since there is no room for its title.
    /// Returns what the numbers stand for.
    Phrase header(Rect row) {
        row.cut_left(names_);
        Rect bands = row.cut_top(row.height / 2);
        std::vector<Phrase> key;
        const auto band = [&](std::size_t lessons, const Phrase& title) {
            const Rect rect = bands.cut_left(pitch_ * static_cast<float>(lessons)).inset(1, 0);
            canvas::fill(rect, gui_.colours().board.frame, gui_.px(4));
            gui_.name_label(Phrase::literal(std::to_string(key.size() + 1)), {12, Weight::bold}, rect, white,
                            Align::centre);
            key.push_back(say("class.band").with("number", count_of(key) + 1).with("title", title));
        };
        const Course& course = gui_.app().course();
        if (const std::size_t own = columns_.size() - course.lessons().size(); own > 0) {
            std::rotate(columns_.begin(), columns_.end() - static_cast<std::ptrdiff_t>(own), columns_.end());
            band(own, say("own.title"));
        }
        for (const Chapter& chapter : course.chapters())
            band(chapter.lessons.size(), chapter.title);
        for (const LessonColumn& column : columns_) {
            const Rect cell = row.cut_left(pitch_);
            loose_piece(gui_, column.lesson->icon, Rect::around(cell.centre(), pitch_ * 1.1F));
            if (cell.has(gui_.pointer()))
                caption_ = column.lesson->title;
        }
        return Phrase::sentences(key);
    }

    void pupil(Rect row, const Achievement& pupil, int number) {
        const Phrase name = profile_title(pupil.profile, gui_.app().profiles());
        const Rect label = row.cut_left(names_ - gui_.px(8), gui_.px(8));
        const Touch touch = gui_.control("pupil-" + std::to_string(number), label, gui_.px(6));
        gui_.name_label(name, {15, Weight::bold}, label,
                        touch.hovered ? gui_.colours().go_hovered : gui_.colours().go);
        if (touch.pressed)
            gui_.ask(command::ShowPupil{pupil.profile.id});
        std::vector<std::pair<Rect, int>> digits;
        for (const LessonColumn& column : columns_) {
            const Rect place = row.cut_left(pitch_);
            const Rect cell = place.inset(1, gui_.px(2));
            const Standing standing = column.standing_of(pupil).value_or(Standing());
            canvas::fill(cell, standing.done
                                   ? (standing.stars == most_stars ? gui_.colours().go : gui_.colours().go_light)
                                   : gui_.colours().track);
            if (standing.done)
                digits.emplace_back(cell, standing.stars);
            else if (standing.solved > 0)
                canvas::fill(
                    Rect(cell).cut_bottom(cell.height * (0.25F + 0.65F * static_cast<float>(standing.solved) /
                                                                     static_cast<float>(standing.exercises))),
                    gold);
            if (place.has(gui_.pointer()))
                caption_ = say("class.cell")
                               .with("name", name)
                               .with("title", column.lesson->title)
                               .with("solved", standing.solved)
                               .with("total", standing_in(*column.lesson, {}).exercises);
        }
        for (const auto& [cell, stars] : pitch_ >= gui_.px(12) ? digits : decltype(digits)())
            gui_.label(Phrase::literal(std::to_string(stars)), {12, Weight::bold}, cell,
                       stars == most_stars ? gui_.colours().card : gui_.colours().ink, Align::centre);
    }

    /// Names whatever the pointer is on, beside it.
    void caption() const {
        if (caption_.empty())
            return;
        const Rect visible = canvas::visible_area();
        const float width = std::min(gui_.width_of(caption_, {15}) + gui_.px(24), visible.width);
        const Rect rect{std::clamp(gui_.pointer().x - width / 2, visible.x, visible.right() - width),
                        gui_.pointer().y - gui_.px(48), width, gui_.px(32)};
        canvas::fill(rect, gui_.colours().ink, gui_.px(8));
        gui_.name_label(caption_, {15}, rect, gui_.colours().page, Align::centre);
    }

private:
    Gui& gui_;
    std::vector<LessonColumn> columns_;
    float names_;
    float pitch_;
    Phrase caption_;
};

void grid(Gui& gui, Rect& rest, const std::vector<const Achievement*>& pupils) {
    heading(gui, rest, say("class.grid"));
    prose(gui, rest, say("class.legend"), {15}, gui.colours().quiet_ink);
    LessonGrid lessons(gui, rest.width);
    const Phrase key = lessons.header(rest.cut_top(gui.px(44)));
    for (int at = 0; at < count_of(pupils); ++at)
        if (const Rect row = rest.cut_top(gui.px(28)); canvas::is_in_view(row.inset(0, -2 * row.height)))
            lessons.pupil(row, *pupils[at], at + 1);
    rest.cut_top(gui.px(10));
    prose(gui, rest, key, {14}, gui.colours().quiet_ink);
    lessons.caption();
}

} // namespace

void pupils_screen(Gui& gui) {
    const ClassOverview& overview = gui.app().teacher().overview;
    std::vector<const Achievement*> pupils;
    for (const Achievement& pupil : overview.pupils)
        if (overview.shows(pupil))
            pupils.push_back(&pupil);
    tab_page(gui, "pupils", [&](Rect& rest) {
        const Look saves = pupils.empty() ? Look::disabled : Look::plain;
        const std::array<Command, 3> commands{command::AskForFile{command::AskForFile::Kind::results},
                                              Export{Export::Kind::class_csv}, Export{Export::Kind::all_results}};
        if (const auto pressed = button_row(gui, rest,
                                            {{"collect", say("class.collect"), Look::primary},
                                             {"save-csv", say("export.csv"), saves},
                                             {"save-all", say("class.save-all"), saves}}))
            gui.ask(commands[*pressed]);
        classes(gui, rest, overview);
        if (pupils.empty())
            return prose(gui, rest, say(gui.app().chore() != nullptr ? "class.reading" : "class.empty"), {20},
                         gui.colours().quiet_ink);
        broken_rules(gui, rest, count_of(pupils));
        grid(gui, rest, pupils);
    });
    if (gui.take(Key::escape))
        gui.ask(command::Show{Screen::classroom});
}

} // namespace catur
