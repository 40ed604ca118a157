#include "app/app.hpp"
#include "app/class/report.hpp"
#include "app/teach/handouts.hpp"
#include "base/dispatch.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "classroom/results_file.hpp"
#include "notation/write_pgn.hpp"
#include "print/png.hpp"
#include "print/svg.hpp"
#include "print/worksheet.hpp"

namespace catur {
namespace {

using ExportKind = command::Export::Kind;

bool offer(App& app, const char* title, const Phrase& name, const std::string& ending, std::string bytes) {
    return app.request_file({say(title), {ending}, slug(app.catalogue().plain(name)) + ending, std::move(bytes)});
}

bool export_position(App& app, ExportKind kind) {
    const Scene* scene = app.scene();
    if (scene == nullptr)
        return false;
    if (kind == ExportKind::svg)
        return offer(app, "export.svg", scene->title, ".svg", svg_file(scene->diagram, scene->viewpoint));
    if (kind == ExportKind::png)
        return offer(app, "export.png", scene->title, ".png", png_file(scene->diagram, scene->viewpoint));
    const auto state = board_of(app).by_the_rules();
    return state ? offer(app, "export.pgn", scene->title, ".pgn", write_pgn(state->tree))
                 : app.complain(state.error());
}

bool export_results(App& app, const std::vector<Profile>& profiles, const Phrase& name) {
    std::vector<PupilResults> pupils;
    pupils.reserve(profiles.size());
    for (const Profile& profile : profiles)
        pupils.push_back(results_of(app.store(), profile));
    return offer(app, "export.results", name, ".results", write_results(pupils));
}

bool export_kind(App& app, ExportKind kind) {
    switch (kind) {
    case ExportKind::term_plan: {
        std::vector<Problem> problems; // a test sees to these
        return offer(app, "export.plan", say("export.plan.name"), ".html",
                     term_plan(app.course(), app.catalogue(), problems));
    }
    case ExportKind::own_results: {
        // Part of the id keeps the files of two pupils with one name apart on the teacher's stick.
        const Profile profile = app.learner().progress().claim();
        return export_results(
            app, {profile},
            Phrase::literal(profile.school_class + " " + profile.name + " " + profile.id.substr(0, 4)));
    }
    case ExportKind::all_results: return export_results(app, profiles_in(app.store()), say("export.results.name"));
    case ExportKind::class_csv: {
        const ClassOverview& overview = app.teacher().overview;
        std::vector<Achievement> shown = overview.pupils;
        std::erase_if(shown, [&](const Achievement& pupil) { return !overview.shows(pupil); });
        // Without the byte order mark, Excel would not take it for UTF-8.
        return offer(app, "export.csv", say("export.results.name"), ".csv",
                     "\xEF\xBB\xBF" + report_csv(shown, lesson_columns(app.course(), app.own_lessons()),
                                                 app.rules().book(app.course()), app.catalogue()));
    }
    default: return export_position(app, kind);
    }
}

bool export_worksheet(App& app, const Material& material) {
    const SharedLesson lesson = lesson_for(app, material);
    if (!lesson)
        return false;
    const Phrase rule = std::holds_alternative<std::string>(material)
                            ? rule_sentence(*lesson, app.rules().book(app.course()))
                            : lesson->summary;
    const auto html = worksheet(lesson, rule, app.catalogue());
    return html ? offer(app, "export.worksheet", lesson->title, ".html", *html)
                : app.complain(say("paper.nothing").with("title", lesson->title));
}

bool export_lesson(App& app, const std::filesystem::path& file) {
    const auto bytes = read_file(app.own_lessons().source_of(file), most_pgn_bytes);
    if (!bytes)
        return app.complain(problem_words({file.string(), {0, bytes.error()}}));
    return offer(app, "export.lesson", Phrase::literal(file.stem().string()), lower(file.extension().string()),
                 *bytes);
}

} // namespace

bool carry_out(App& app, const ExportCommand& command) {
    return dispatch(
        command, [&](command::Export wanted) { return export_kind(app, wanted.kind); },
        [&](const command::ExportWorksheet& wanted) { return export_worksheet(app, wanted.material); },
        [&](const command::ExportLesson& wanted) { return export_lesson(app, wanted.file); });
}

} // namespace catur
