#pragma once

#include "app/app.hpp"

namespace catur::test {

/// All that is on show and all that can be done, as text that two apps can be compared by. It leaves out what only
/// plays once: the sound, and the film of moves that stand.
std::string describe(const App& app);

} // namespace catur::test
