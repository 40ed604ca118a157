#pragma once

#include "notation/alphabet.hpp"

#include <functional>
#include <vector>

namespace catur {

/// The languages whose piece letters a file may have: our own, and then those that chess books come in.
const std::vector<std::string>& letter_codes();
/// English for no code.
Alphabet alphabet_of(const std::string& code);

/// Gives all that was read with those letters, in any form that can be compared; or nothing if it does not read.
using TrialReading = std::function<std::optional<std::string>(const Alphabet&)>;

/// The language whose letters read it. Empty if none do, or if two of them read it as different moves.
std::string letters_that_read(const TrialReading& read);

} // namespace catur
