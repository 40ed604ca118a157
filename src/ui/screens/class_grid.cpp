#include "ui/screens/class_grid.hpp"

#include "app/class/report.hpp"
#include "app/profiles/class_list.hpp"
#include "base/lists.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/page.hpp"

namespace catur {

namespace {

/// Lessons that stand together under one number.
struct Band {
    int number = 0;
    Phrase title;
    std::vector<LessonColumn> columns;
};

/// The teacher's own lessons and then the chapters, each in pieces of at most `widest` lessons.
std::vector<Band> bands_of(const App& app, std::size_t widest) {
    const std::vector<LessonColumn> all = lesson_columns(app.library().course(), app.library().own());
    std::vector<Band> bands;
    const auto add = [&](const Phrase& title, std::size_t first, std::size_t count) {
        const int number = bands.empty() ? 1 : bands.back().number + 1;
        for (std::size_t at = 0; at < count; ++at) {
            if (at % widest == 0)
                bands.push_back({number, title});
            bands.back().columns.push_back(all[first + at]);
        }
    };
    const std::size_t built_in = app.library().course().lessons().size();
    add(say("own.title"), built_in, all.size() - built_in);
    std::size_t first = 0;
    for (const Chapter& chapter : app.library().course().chapters()) {
        add(chapter.title, first, chapter.lessons.size());
        first += chapter.lessons.size();
    }
    return bands;
}

/// As many bands as fit side by side, with a row for each pupil.
class GridBlock {
public:
    GridBlock(Gui& gui, float names, float pitch) : gui_(gui), names_(names), pitch_(pitch) {}

    /// A numbered strip over each band, and under it every lesson's piece, since there is no room for its title.
    /// Returns what the numbers stand for.
    Phrase header(Rect row, std::span<const Band> bands) {
        row.cut_left(names_);
        Rect strips = row.cut_top(row.height / 2);
        std::vector<Phrase> key;
        for (const Band& band : bands) {
            const Rect rect = strips.cut_left(pitch_ * static_cast<float>(band.columns.size())).inset(1, 0);
            canvas::fill(rect, gui_.colours().board.frame, gui_.px(4));
            gui_.name_label(Phrase::literal(std::to_string(band.number)), {12, Weight::bold}, rect, pure_white,
                            Align::centre);
            if (!key.empty())
                key.push_back(Phrase::literal("·"));
            key.push_back(
                say("class.band").with("number", std::to_string(band.number) + "\u00A0").with("title", band.title));
            append(columns_, band.columns);
        }
        for (const LessonColumn& column : columns_) {
            const Rect cell = row.cut_left(pitch_);
            loose_piece(gui_, column.lesson->icon, Rect::around(cell.centre(), std::min(pitch_, cell.height)));
            if (cell.has(gui_.pointer()))
                caption_ = column.lesson->title;
        }
        return Phrase::sentences(key);
    }

    void pupil(Rect row, const Achievement& pupil, const std::string& control) {
        const Phrase name = profile_title(pupil.profile, gui_.app().roster().profiles());
        const Rect label = row.cut_left(names_ - gui_.px(8), gui_.px(8));
        const Interaction use = gui_.control({control, Control::Role::link, name, label}, gui_.px(6));
        gui_.name_label(name, {15, Weight::bold}, label,
                        use.hovered ? gui_.colours().go_hovered : gui_.colours().go);
        if (use.pressed)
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
        for (const auto& [cell, stars] : digits)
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

} // namespace

void class_grid(Gui& gui, Rect& rest, const std::vector<const Achievement*>& pupils) {
    heading(gui, rest, say("class.grid"));
    prose(gui, rest, say("class.legend"), {15}, gui.colours().quiet_ink);
    const float names = std::min(gui.px(200), rest.width / 4);
    const auto widest = static_cast<std::size_t>(std::max((rest.width - names) / gui.px(16), 1.0F));
    const std::vector<Band> bands = bands_of(gui.app(), widest);
    for (std::size_t first = 0, end = 0; first < bands.size(); first = end) {
        std::size_t columns = 0;
        for (; end < bands.size() && columns + bands[end].columns.size() <= widest; ++end)
            columns += bands[end].columns.size();
        GridBlock block(gui, names, std::min((rest.width - names) / static_cast<float>(columns), gui.px(24)));
        const Phrase key =
            block.header(rest.cut_top(gui.px(44)), std::span<const Band>(bands).subspan(first, end - first));
        const std::string suffix = first == 0 ? "" : "-" + std::to_string(first);
        for (int at = 0; at < count_of(pupils); ++at)
            if (const Rect row = rest.cut_top(gui.px(28)); canvas::is_in_view(row.inset(0, -2 * row.height)))
                block.pupil(row, *pupils[at], "pupil-" + std::to_string(at + 1) + suffix);
        rest.cut_top(gui.px(10));
        prose(gui, rest, key, {14}, gui.colours().quiet_ink);
        block.caption();
    }
}

} // namespace catur
