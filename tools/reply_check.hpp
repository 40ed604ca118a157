#pragma once

#include "lesson/lesson.hpp"

#include <memory>

namespace catur {

/// Every task of these lessons and every built-in puzzle, as steps.
std::vector<Step> built_in_tasks(const std::vector<std::shared_ptr<const Lesson>>& lessons);

/// What a deeper search finds wrong with the reply that the step shows to a first move; empty if nothing.
std::string fault_in_reply(const Step& step, Move move);

} // namespace catur
