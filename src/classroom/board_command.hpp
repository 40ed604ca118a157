#pragma once

#include "classroom/overlay.hpp"
#include "classroom/position_editor.hpp"
#include "notation/game_tree.hpp"

namespace catur {

enum class BoardMode : std::uint8_t { rules, free, set_up };

namespace teach {

struct SetMode {
    BoardMode mode = BoardMode::rules;
};
/// The same again turns it off.
struct ToggleOverlay {
    Overlay overlay = Overlay::none;
};
/// What a touch does while setting up.
struct Brush {
    enum class Kind : std::uint8_t { hand, piece, eraser };
    Kind kind = Kind::hand;
    Piece piece;
    friend bool operator==(const Brush&, const Brush&) = default;
};
struct GoTo {
    GameTree::Index node = 0;
};
struct Flip {};
struct Undo {};
struct Redo {};
/// These three are about the move on show.
struct DeleteMove {};
struct MakeMainLine {};
struct Comment {
    std::string text;
};

} // namespace teach

using BoardCommand =
    std::variant<Edit, teach::SetMode, teach::ToggleOverlay, teach::Brush, teach::GoTo, teach::Flip, teach::Undo,
                 teach::Redo, teach::DeleteMove, teach::MakeMainLine, teach::Comment>;

} // namespace catur
