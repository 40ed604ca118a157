#pragma once

#include "ui/toolkit/gui.hpp"

namespace catur {

/// The palette of pieces, the side to move, castling, en passant, and the FEN. Cuts its room off the top of `rest`.
void editor_panel(Gui& gui, Rect& rest, const TeachingBoard& board);

} // namespace catur
