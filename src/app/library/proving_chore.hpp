#pragma once

#include "app/chore.hpp"
#include "app/command.hpp"
#include "app/library/library.hpp"

namespace catur {

/// If `command` opens a lesson file that is slow to prove, a chore that proves it and then runs the command. Null
/// otherwise.
std::unique_ptr<Chore> proving_chore(const Command& command, Library& library);

} // namespace catur
