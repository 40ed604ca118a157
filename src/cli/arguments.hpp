#pragma once

#include "app/command.hpp"
#include "base/result.hpp"
#include "cli/check_command.hpp"
#include "cli/coach_command.hpp"
#include "cli/games_command.hpp"
#include "cli/import_command.hpp"
#include "cli/paper_command.hpp"
#include "cli/pupils_command.hpp"
#include "cli/report_command.hpp"
#include "cli/review_command.hpp"
#include "cli/why_command.hpp"

namespace catur {

/// Far past what any machine can count from a real position.
inline constexpr int deepest_perft = 20;

struct LearnRequest {
    std::string lesson; ///< a name or a file; empty for the whole course
    ImportOptions reading;
};

struct PracticeRequest {
    std::optional<Theme> theme;
    std::optional<std::string> puzzle;
};

struct OpenRequest {
    std::vector<std::string> files;
};

struct PerftRequest {
    std::string fen;
    int depth = 0;
};

/// The options that every command takes.
struct CommonOptions {
    std::string language;
    std::string data_folder;
    std::string profile;
};

struct Arguments {
    bool json = false;
    bool text = false;
    std::optional<std::uint32_t> seed;
    std::variant<LearnRequest, PracticeRequest, command::StartOrResumeGame, command::Teach, OpenRequest,
                 GamesRequest, PaperRequest, ImportRequest, ReportRequest, WhyRequest, CheckRequest, PerftRequest,
                 CoachRequest, ReviewRequest, BackupRequest, PupilsRequest>
        request;
};

/// Picks out the common options and ignores all else, since the language of any complaint depends on them.
CommonOptions read_common_options(const std::vector<std::string>& words);

/// An Exit if there is nothing left to do: help or the version was printed, or the usage was wrong.
Result<Arguments, Exit> read_arguments(const std::vector<std::string>& words, const Catalogue& catalogue,
                                       Console console);

} // namespace catur
