#pragma once

#include "support/temp_folder.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <vector>

namespace catur {

using test::TempFolder;

/// Many timings of one kind of work, in milliseconds.
class Timings {
public:
    template <class Work>
    void time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        times_.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }

    /// False if it fails.
    bool time_command(const std::string& command) {
        int status = 0;
        time([&] { status = std::system((command + " >/dev/null 2>&1").c_str()); });
        return status == 0;
    }

    double percentile(std::size_t percent) {
        std::sort(times_.begin(), times_.end());
        return times_.empty() ? 0 : times_[(times_.size() - 1) * percent / 100];
    }

private:
    std::vector<double> times_;
};

} // namespace catur
