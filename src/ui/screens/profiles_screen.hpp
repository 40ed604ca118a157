#pragma once

#include "ui/toolkit/text_input.hpp"

namespace catur {

/// Who is learning: every profile by class, and the making, renaming and deleting of them.
class ProfilesScreen {
public:
    void draw(Gui& gui);

private:
    TextInput search_;
};

} // namespace catur
