#include "base/text.hpp"
#include "support/school.hpp"
#include "support/support.hpp"

namespace catur::test {

TEST_CASE("every screen of the class fits a phone, a netbook, and 200% text, in both languages") {
    for (const std::string& language : language_codes()) {
        for (const auto& [size, zoom] : {std::pair(Point{1024, 600}, 100), {{390, 844}, 100}, {{1024, 600}, 200}}) {
            if (thinning > 1 && zoom > 100)
                continue;
            Driver teacher(language, size);
            teacher.app().run(command::SetTextZoom{zoom});
            enrol_class(teacher);
            teacher.app().run(command::ExportWorksheet{{"castling-limits"}, {.has_versions = true}});
            teacher.app().run(command::FileSaved{});
            teacher.app().run(command::SetHomework{{.title = "Week 4", .lessons = {"rook"}}});
            teacher.app().run(command::CancelFile{});
            present_to_class(teacher, "castling-limits", "into-check");
            for (const std::string& control :
                 split("meeting teams-4 confirm pick choice-1 timer hand-3 just-count choice-2 the-rest next leave "
                       "more cancel pupils "
                       "choose-class cancel every-need cancel pupil-3 change-mark cancel change-comment cancel up "
                       "homework change cancel up by-lesson up "
                       "marks misses sheets cancel up reports terms cancel up tournament swiss pair standings "
                       "present pairings leave more cancel "
                       "tab-classroom more add-list cancel more set-pin digit-1 digit-1 digit-1 digit-1 confirm "
                       "digit-1 digit-1 digit-1 digit-1 confirm cancel lock unlock other other")) {
                INFO(language, " ", size.x, " at ", zoom, "%: ", control);
                teacher.send(input::Wheel{200});
                for (int page = 0; page < 20 && teacher.ui().controls().find(control) == nullptr; ++page) {
                    teacher.send(input::Wheel{-2});
                    teacher.send();
                }
                REQUIRE(teacher.ui().controls().find(control) != nullptr);
                teacher.send(input::Activate{control});
                teacher.finish_work();
                teacher.check_fit();
            }
        }
    }
}

TEST_CASE("with a class and its teams, every step fits the projector, and so does every quiz's tally") {
    for (const std::string& language : language_codes()) {
        Driver teacher(language, {1024, 768});
        enrol_class(teacher);
        present_to_class(teacher, "rook", "first-move");
        teacher.run(command::FormTeams{2});
        const std::vector<SharedLesson>& lessons = built_in_course().lessons();
        for (std::size_t lesson = 0; lesson < lessons.size(); lesson += thinning) {
            teacher.app().run(command::Back{});
            teacher.run(command::Present{{Material::Kind::lesson, lessons[lesson]->name}});
            for (std::size_t at = 0; at < lessons[lesson]->steps.size(); ++at) {
                INFO(language, " ", lessons[lesson]->name, "/", lessons[lesson]->steps[at].name);
                teacher.run(Action(action::GoTo{at}));
                teacher.check_fit();
                if (answers_in(teacher).hands() == nullptr)
                    continue;
                for (const Command& command :
                     {Command(Action(action::Choose{0})), {command::CountHands{7}}, {Action(action::Reveal{})}}) {
                    teacher.run(command);
                    teacher.check_fit();
                }
            }
        }
    }
}

} // namespace catur::test
