#pragma once

#include "app/class/class_report.hpp"
#include "app/library/material.hpp"
#include "base/dice.hpp"

namespace catur {

/// Six drills on the rules that the class is weakest in. With no weak rule, they are on those that it has been
/// asked about, and failing that on the rook.
Material quick_quiz(const ClassReport& report, Dice& dice);

} // namespace catur
