#pragma once

#include "cli/front_end.hpp"

namespace catur {

// What the commands that end in the window open.

struct LearnRequest {
    std::string lesson; ///< a name or a file; empty for the whole course
};

struct PracticeRequest {
    std::optional<Theme> theme;
    std::optional<std::string> puzzle;
};

struct PlayRequest {
    command::StartGame start{.game = ""}; ///< its game is a name or a file
    bool has_options = false;             ///< so the unfinished game is meant only if it has the same
    bool is_new = false;
};

struct TeachRequest {
    std::string source;  ///< a FEN, a file or a lesson's name; empty for the board as it was left
    std::string letters; ///< the language whose piece letters a PGN file has
};

struct OpenRequest {
    std::vector<std::string> files;
};

/// A lesson of the course, a file, or one of the user's lessons by name. Otherwise the app's notice says why not.
std::optional<Material> material_named(const std::string& name, App& app);

bool open_requested(const OpenRequest& request, App& app);
bool open_requested(const TeachRequest& request, App& app);
bool open_requested(const LearnRequest& request, App& app);
bool open_requested(const PracticeRequest& request, App& app);

bool open_requested(const PlayRequest& request, App& app);

} // namespace catur
