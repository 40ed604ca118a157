#include "ui/screens/course_screen.hpp"

#include "app/learn/recommendation.hpp"
#include "base/lists.hpp"
#include "ui/screens/own_lesson_cards.hpp"
#include "ui/screens/record_cards.hpp"
#include "ui/screens/top_bar.hpp"
#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/page.hpp"

namespace catur {
namespace {

Phrase done_words(const App& app, const Chapter& chapter) {
    const auto done =
        std::count_if(chapter.lessons.begin(), chapter.lessons.end(),
                      [&](const SharedLesson& lesson) { return app.learner().standing(*lesson).done; });
    return say("course.done").with("done", static_cast<int>(done)).with("total", count_of(chapter.lessons));
}

void next_banner(Gui& gui, Rect rect, const Recommendation& next) {
    const Lesson& lesson = *next.lesson;
    const Phrase place =
        say("place.step").with("step", static_cast<int>(next.step) + 1).with("steps", count_of(lesson.steps));
    if (banner(gui, rect,
               {lesson.icon,
                next.step > 0 ? place : say(next.is_first_start ? "course.start-here" : "course.up-next"),
                lesson.title, lesson.summary, "continue",
                say(next.is_first_start ? "course.start" : "course.continue")}))
        gui.ask(command::Continue{});
}

void tonight_card(Gui& gui, Rect rect) {
    const Chapter& path = gui.app().library().course().tonight();
    if (tile(gui, "tonight", rect, path.title))
        gui.ask(command::PlayTonight{});
    Rect inner = rect.inset(gui.px(22), gui.px(18));
    const Rect top = inner.cut_top(gui.px(22));
    gui.label(done_words(gui.app(), path), {14}, top, gui.colours().quiet_ink, Align::right);
    gui.label(say("course.short-way"), {14, Weight::bold}, top, gui.colours().go);
    gui.label(path.title, {22, Weight::bold}, inner.cut_top(gui.px(32)), gui.colours().ink);
    gui.label(path.summary, {15}, inner, gui.colours().quiet_ink);
}

void chapter_cards(Gui& gui, Rect& rest, const Chapter& chapter, const SharedLesson& next) {
    heading(gui, rest, chapter.title, done_words(gui.app(), chapter));
    const Grid grid = cut_grid(gui, rest, count_of(chapter.lessons), 370, 90);
    for (int at = 0; at < count_of(chapter.lessons); ++at) {
        const Lesson& lesson = *chapter.lessons[at];
        if (icon_card(gui, grid.cell(at),
                      {"lesson-" + lesson.name, lesson.icon, lesson.title, lesson.summary,
                       gui.app().learner().standing(lesson).stars, &lesson == next.get()}))
            gui.ask(command::OpenLesson{lesson.name});
    }
}

} // namespace

void course_screen(Gui& gui) {
    tab_page(gui, "course", [&](Rect& rest) {
        const App& app = gui.app();
        const Recommendation next = recommend(app.library().course(), app.learner());
        results_reminder(gui, rest);
        const float gap = gui.px(16);
        const Grid top = Grid::fitting(rest, gui.px(370), gui.px(132), gap);
        Rect first = rest.cut_top(top.cell_height, gap);
        const Rect second =
            top.columns >= 3 ? first.cut_right(top.cell(0).width, gap) : rest.cut_top(top.cell_height, gap);
        if (next.lesson)
            next_banner(gui, first, next);
        tonight_card(gui, second);
        own_lesson_cards(gui, rest);
        for (const Chapter& chapter : app.library().course().chapters())
            chapter_cards(gui, rest, chapter, next.lesson);
    });
    if (gui.take(Key::enter))
        gui.ask(command::Continue{});
}

} // namespace catur
