#pragma once

#include "app/library/library.hpp"
#include "lesson/lesson.hpp"
#include "store/profiles.hpp"

namespace catur {

/// A page for each of the pupil's latest mistakes, newest first: their own, in class, and on paper. It has the
/// question with its board, what they answered, and why that is wrong.
Lesson mistakes_lesson(const Profile& pupil, const Phrase& title, Library& library, Store& store);

} // namespace catur
