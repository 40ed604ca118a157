#pragma once

#include "lesson/read/form.hpp"
#include "scene/illustration.hpp"

namespace catur {

/// `figure` and `label`, `roads`, and `when` and `what`.
Illustration read_illustration(Form& form);

} // namespace catur
