#pragma once

#include "cli/console.hpp"
#include "cli/saving.hpp"
#include "store/store.hpp"

#include <optional>
#include <string>

namespace catur {

struct ReportRequest {
    bool csv = false;
    Output output; ///< with no file, it is printed
    bool certificates = false;
    std::optional<std::string> school_class;

    /// The file's ending says what to write, and the flags agree with it.
    bool makes_sense() const;
};

Exit run_report(const ReportRequest& request, const std::shared_ptr<Store>& store, const Context& context);

} // namespace catur
