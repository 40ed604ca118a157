#pragma once

#include "app/library/library.hpp"
#include "app/outcome.hpp"
#include "app/teach/desk.hpp"

namespace catur {

Outcome carry_out(const AuthorCommand& command, Library& library, Desk& desk);

} // namespace catur
