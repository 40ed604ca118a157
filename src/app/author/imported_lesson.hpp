#pragma once

#include "app/library/library.hpp"
#include "base/script.hpp"

namespace catur {

/// The file in the lesson folder that holds what an Import has made. Opening the same material again gives the same
/// lesson, with its stars and with whatever the teacher has changed in it.
Result<std::filesystem::path, Phrase> keep_imported_lesson(Script script, Library& library);

} // namespace catur
