#pragma once

#include "app/author/editor_place.hpp"
#include "app/places/place_stack.hpp"
#include "app/teach/desk.hpp"

namespace catur {

/// The editor that has sent the teacher to the board on show, or null.
const EditorPlace* editor_at_board(const PlaceStack& places);

/// Words are changed in `language`.
Outcome carry_out(const EditingCommand& command, PlaceStack& places, Desk& desk, const std::string& language);

} // namespace catur
