#include "support/school.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "support/support.hpp"

namespace catur::test {

std::string names_of_a_class() {
    return join(
        split(
            "Adi Ayu Bagus Bunga Citra Dewi Dimas Eka Fajar Fitri Galih Gita Hana Ilham Intan Joko Kirana Lestari "
            "Made Nabila Nadia Oki Putu Qori Rafi Rizky Salsa Sari Tono Umar Vina Wayan Wulan Yoga Yusuf Zahra"),
        "\n");
}

void enrol_class(Driver& teacher) {
    teacher.run(command::Show{Screen::classroom});
    teacher.run(class_list(names_of_a_class(), "4B"));
}

void present_to_class(Driver& teacher, const std::string& lesson, const std::string& step) {
    const std::vector<Step>& steps = built_in_course().find(lesson)->steps;
    const Step* wanted = first_where(steps, [&](const Step& each) { return each.name == step; });
    REQUIRE(wanted != nullptr);
    teacher.run(command::Present{{Material::Kind::lesson, lesson}});
    teacher.run(Action(action::GoTo{static_cast<std::size_t>(wanted - steps.data())}));
    teacher.run(command::MeetClass{"4B"});
}

const ClassReport& class_report(Driver& teacher) {
    teacher.run(command::Show{Screen::pupils});
    teacher.finish_work();
    teacher.send();
    return teacher.app().place<ClassPlace>()->report();
}

const ClassAnswers& answers_in(Driver& teacher) {
    return *teacher.app().place<PresentationPlace>()->answers();
}

void tap_all(Driver& driver, std::string_view controls) {
    for (const std::string& control : split(controls))
        driver.tap(control);
}

} // namespace catur::test
