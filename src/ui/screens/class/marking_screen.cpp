#include "ui/screens/class/marking_screen.hpp"

#include "app/class/pupil_report.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/date_words.hpp"
#include "ui/dialogs/class_dialogs.hpp"
#include "ui/screens/class/pupil_table.hpp"
#include "ui/screens/step_cards.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/canvas.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace catur {
namespace {

void open_sheets(Gui& gui) {
    const MarkingPlace& place = *gui.app().place<MarkingPlace>();
    FormDialog::Content content{say("marking.sheets")};
    for (auto sheet = place.sheets().rbegin(); sheet != place.sheets().rend(); ++sheet)
        content.menu.push_back(asking("sheet-" + std::to_string(content.menu.size() + 1),
                                      say("marking.listed")
                                          .with("title", excerpt(sheet->title))
                                          .with("count", sheet->length())
                                          .with("date", short_date(sheet->day)),
                                      command::OpenSheet{sheet->id},
                                      &*sheet == place.sheet() ? Look::chosen : Look::plain));
    const auto remove = [sheet = *place.sheet()](Gui& in, const FormDialog::Fields&) {
        confirm(in, say("profile.delete.title").with("name", sheet.title), say("marking.delete"),
                say("profile.delete"), command::DeleteGradeItem{sheet.id});
        return true;
    };
    content.buttons.push_back({"delete", say("profile.delete"), Look::plain, remove});
    open_form(gui, std::move(content));
}

Phrase marking_words(const SheetMark& mark, const PrintedSheet& sheet) {
    if (!mark.score)
        return mark_words({});
    std::vector<std::string> missed(mark.missed.size());
    std::transform(mark.missed.begin(), mark.missed.end(), missed.begin(),
                   [](int number) { return std::to_string(number); });
    const Phrase score = score_words({*mark.score, sheet.length()});
    return missed.empty() ? score
                          : say("marking.with-misses").with("score", score).with("numbers", join(missed, ", "));
}

Phrase version_words(int version) {
    return say("marking.version").with("letter", Phrase::letter(version));
}

} // namespace

void MarkingScreen::go_to(const MarkingPlace& place, std::size_t line) {
    cursor_ = std::min(line, place.lines().size() - 1);
    typed_.clear();
    is_refused_ = false;
    frames_to_follow_ = 3;
}

void MarkingScreen::give(Gui& gui, const MarkingPlace& place, const SheetMark& mark) const {
    gui.ask(command::MarkSheet{place.lines()[cursor_].pupil.id, mark.score, mark.missed, mark.version});
}

void MarkingScreen::type(Gui& gui, const MarkingPlace& place, std::string typed) {
    const int length = place.sheet()->length();
    if (typed_.empty())
        before_typing_ = place.lines()[cursor_].mark;
    typed_ = std::move(typed);
    frames_to_follow_ = 3;
    std::set<int> numbers;
    for (const std::string& word : split(typed_))
        numbers.insert(whole_number(word).value_or(length + 1));
    is_refused_ = !numbers.empty() && *numbers.rbegin() > length;
    if (numbers.empty() || is_refused_)
        return give(gui, place, before_typing_);
    SheetMark mark{*numbers.begin(), {}, place.lines()[cursor_].mark.version};
    if (ticks_misses_) {
        numbers.erase(0);
        mark.missed.assign(numbers.begin(), numbers.end());
        mark.score = length - count_of(numbers);
    }
    give(gui, place, mark);
}

void MarkingScreen::take_keys(Gui& gui, const MarkingPlace& place) {
    SheetMark mark = place.lines()[cursor_].mark;
    if (const auto* key = gui.event<input::Character>(); key != nullptr && key->point < 128) {
        const char letter = lower(std::string(1, static_cast<char>(key->point))).front();
        const bool parts = ticks_misses_ && !typed_.empty() && contains(" ,.", letter);
        if (letter >= 'a' && letter - 'a' < count_of(place.sheet()->versions)) {
            mark.version = letter - 'a';
            give(gui, place, mark);
        } else if ((parts || (letter >= '0' && letter <= '9')) && typed_.size() < 200) {
            type(gui, place, typed_ + (parts ? ' ' : letter));
        } else {
            return;
        }
        gui.controls().set_focus({});
        return gui.take_event();
    }
    if (!gui.controls().focus().empty())
        return;
    const bool goes_up = gui.take(Key::up);
    if (goes_up || gui.take(Key::enter) || gui.take(Key::down)) {
        if (!is_refused_)
            go_to(place, goes_up ? std::max<std::size_t>(cursor_, 1) - 1 : cursor_ + 1);
    } else if (!typed_.empty() && gui.take(Key::backspace)) {
        type(gui, place, typed_.substr(0, typed_.size() - 1));
    } else if (!typed_.empty() && gui.take(Key::escape)) {
        type(gui, place, "");
    } else if (gui.take(Key::erase)) {
        give(gui, place, {.version = mark.version});
        go_to(place, cursor_);
    }
}

void MarkingScreen::press_number(Gui& gui, const MarkingPlace& place, int number) {
    const int length = place.sheet()->length();
    SheetMark mark = place.lines()[cursor_].mark;
    // A score that was given alone stands, until as many misses have been ticked.
    const int most = number > 0 && !mark.is_itemised(*place.sheet()) ? mark.score.value_or(length) : length;
    if (!ticks_misses_ || number == 0)
        mark.missed.clear();
    else if (std::erase(mark.missed, number) == 0)
        mark.missed.push_back(number);
    mark.score = ticks_misses_ ? std::min(length - count_of(mark.missed), most) : number;
    give(gui, place, mark);
    go_to(place, ticks_misses_ && number > 0 ? cursor_ : cursor_ + 1);
}

void MarkingScreen::pad(Gui& gui, const MarkingPlace& place) {
    const MarkingPlace::Line& line = place.lines()[cursor_];
    const int length = place.sheet()->length();
    const int first = ticks_misses_ ? 1 : 0;
    const Rect column = page_column(gui, gui.window());
    const bool is_low = gui.window().height < gui.px(640) || length > 24;
    const float height = gui.px(is_low ? 30 : 46);
    Grid grid = Grid::fitting(column, is_low ? height : gui.px(gui.is_upright() ? 48 : 60), height, gui.px(5));
    const bool is_narrow = column.width < gui.px(700);
    const Rect bar = gui.cut_from_window(grid.height_of(length + 1 - first) + gui.px(is_narrow ? 86 : 62));
    canvas::fill(bar, gui.colours().go_wash);
    canvas::fill(Rect(bar).cut_top(gui.px(2)), gui.colours().go);
    Rect inner = page_column(gui, bar).inset(0, gui.px(8));
    Rect row = inner.cut_top(gui.px(is_narrow ? 62 : 38), gui.px(8));

    std::vector<Tool> tools{{"no-mark", say("marking.clear"), [&](Gui& in) {
                                 give(in, place, {.version = line.mark.version});
                                 go_to(place, cursor_);
                             }}};
    if (place.sheet()->versions.size() > 1)
        tools.push_back({"version", version_words(line.mark.version), [&](Gui& in) {
                             give(in, place,
                                  {line.mark.score, line.mark.missed,
                                   (line.mark.version + 1) % count_of(place.sheet()->versions)});
                         }});
    if (ticks_misses_)
        tools.push_back({"number-0", say("marking.all-right"), [&](Gui& in) { press_number(in, place, 0); }});
    tools.push_back({"next", say("lesson.next"), [&](Gui&) { go_to(place, cursor_ + 1); }, Look::primary});
    tool_row(gui,
             is_narrow ? row.cut_bottom(gui.px(34)) : row.cut_right(gui.px(128) * static_cast<float>(tools.size())),
             tools);
    const Phrase asked = say(ticks_misses_ ? "marking.ask-missed" : "marking.ask-score").with("name", line.title);
    gui.name_label(is_refused_ ? say("marking.too-high").with("most", length) : asked, {18}, row,
                   is_refused_ ? gui.colours().refused : gui.colours().ink);

    grid.area = inner;
    for (int number = first; number <= length; ++number) {
        const bool is_so = ticks_misses_ ? contains(line.mark.missed, number) : line.mark.score == number;
        if (button(gui, "number-" + std::to_string(number), grid.cell(number - first), mark_words(number),
                   is_so ? Look::chosen : Look::plain))
            press_number(gui, place, number);
    }
}

void MarkingScreen::lines(Gui& gui, Rect& rest, const MarkingPlace& place) {
    for (std::size_t at = 0; at < place.lines().size(); ++at) {
        const MarkingPlace::Line& line = place.lines()[at];
        const Rect rect = rest.cut_top(gui.px(42), gui.px(4));
        if (at == cursor_ && frames_to_follow_ > 0) {
            --frames_to_follow_;
            gui.reveal(rect.inset(0, -gui.px(8)));
        }
        if (!canvas::is_in_view(rect.inset(0, -2 * rect.height)))
            continue;
        if (tile(gui, "line-" + std::to_string(at + 1), rect, line.title, at == cursor_))
            go_to(place, at);
        Rect inner = rect.inset(gui.px(14), gui.px(2));
        gui.name_label(line.title, {18, Weight::bold},
                       inner.cut_left(std::min(inner.width / 2, gui.px(340)), gui.px(8)), gui.colours().ink);
        if (place.sheet()->versions.size() > 1)
            gui.label(Phrase::letter(line.mark.version), {16}, inner.cut_left(gui.px(28)), gui.colours().quiet_ink);
        const bool is_typing = at == cursor_ && !typed_.empty();
        gui.name_label(is_typing ? Phrase::literal(typed_ + "_") : marking_words(line.mark, *place.sheet()), {18},
                       inner, is_typing ? gui.colours().go : gui.colours().ink);
    }
}

void MarkingScreen::draw(Gui& gui) {
    const MarkingPlace& place = *gui.app().place<MarkingPlace>();
    if (!place.lines().empty()) {
        // It begins at the first pupil with no mark, so that coming back overwrites nobody's.
        if (const std::string list =
                place.sheet()->id + place.lines().front().pupil.id + std::to_string(place.lines().size());
            std::exchange(list_, list) != list) {
            const auto* open =
                first_where(place.lines(), [](const MarkingPlace::Line& line) { return !line.mark.score; });
            go_to(place, open != nullptr ? static_cast<std::size_t>(open - place.lines().data()) : 0);
        }
        take_keys(gui, place);
        pad(gui, place);
    }
    tab_page(gui, "marks", [&](Rect& rest) {
        page_title(gui, rest,
                   place.sheet() != nullptr ? say("sheet.title").with("title", place.sheet()->title)
                                            : place.title());
        if (place.sheet() == nullptr)
            return prose(gui, rest, say("marking.no-sheets"), {20}, gui.colours().quiet_ink);
        if (place.lines().empty())
            return static_cast<void>(shows_no_pupils(gui, rest, {}));
        const auto mode = [&](const std::string& name, bool ticks) {
            return Tool{name, say("marking." + name),
                        [&, ticks](Gui&) {
                            go_to(place, cursor_);
                            ticks_misses_ = ticks;
                        },
                        ticks == ticks_misses_ ? Look::chosen : Look::plain};
        };
        tool_buttons(gui, rest,
                     {mode("scores", false), mode("misses", true), class_chooser(place.school_class()),
                      Tool{"sheets", say("marking.other"), open_sheets}.with(Icon::printer)},
                     40);
        prose(gui, rest, say(ticks_misses_ ? "marking.misses.about" : "marking.scores.about"), {15},
              gui.colours().quiet_ink);
        lines(gui, rest, place);
    });
}

} // namespace catur
