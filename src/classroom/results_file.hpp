#pragma once

#include "base/result.hpp"
#include "classroom/pupil_results.hpp"

namespace catur {

/// The newest version of the results file that this program reads.
inline constexpr int results_format = 1;
inline constexpr std::size_t most_results_bytes = std::size_t{128} * 1024 * 1024;
inline constexpr std::string_view results_signature = "catur-results";

/// Results begin on this line.
bool starts_results(std::string_view line);

std::string write_results(const std::vector<PupilResults>& pupils);
/// Reads on past what a chat or a mail puts round them, and through a spreadsheet's commas. It refuses the whole
/// file at its first fault, since nobody edits one by hand.
Result<std::vector<PupilResults>, Problem> read_results(std::string_view bytes);

} // namespace catur
