#pragma once

#include "app/class/class_report.hpp"
#include "app/files/file_request.hpp"
#include "base/result.hpp"
#include "language/catalogue.hpp"

namespace catur {

// What a class's report becomes at the end of term, each as a file to offer.

/// A page for each pupil.
FileRequest pupil_pages_file(const ClassReport& report, const Catalogue& catalogue);
FileRequest certificates_file(const ClassReport& report, Store& store, const Catalogue& catalogue);
Result<FileRequest, Phrase> marks_sheet_file(const ClassReport& report, const Catalogue& catalogue);

} // namespace catur
