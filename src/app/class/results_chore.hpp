#pragma once

#include "app/chore.hpp"
#include "app/notice.hpp"
#include "classroom/collector.hpp"

namespace catur {

/// Takes in results files, and then shows whose they were. Of the files in `folders`, it takes those that hold
/// results, whatever they are called, and names the others.
std::unique_ptr<Chore> results_chore(Store& store, const std::vector<std::filesystem::path>& files,
                                     const std::vector<std::filesystem::path>& folders);

/// What a teacher must know besides how many pupils there were: who is in the bin, and who may be here twice.
Phrase collecting_remarks(const Collector& collector, Store& store);

} // namespace catur
