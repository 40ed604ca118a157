#pragma once

#include "app/class/class_place.hpp"
#include "app/teach/presentation_place.hpp"
#include "support/driver.hpp"

#include <string>

namespace catur::test {

/// Thirty-six names in the order of the alphabet, one on each line.
std::string names_of_a_class();

/// Leaves the teacher in the classroom, with those pupils as class 4B.
void enrol_class(Driver& teacher);

/// Presents that step of a lesson of the course, by its name, with class 4B taking part.
void present_to_class(Driver& teacher, const std::string& lesson, const std::string& step);

/// Opens the class's screen.
const ClassReport& class_report(Driver& teacher);

/// Of the presentation on show.
const ClassAnswers& answers_in(Driver& teacher);

/// The controls' names have spaces between them.
void tap_all(Driver& driver, std::string_view controls);

} // namespace catur::test
