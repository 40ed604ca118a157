
#include "base/computer.hpp"
#include "base/lists.hpp"
#include "fuzz/targets.hpp"
#include "language/catalogue.hpp"

#include <stdexcept>

// libFuzzer's entry point. CATUR_FUZZ names the target.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace catur;
    static const auto targets = test::fuzz_targets();
    static const test::FuzzTarget* const target =
        first_where(targets, [](const test::FuzzTarget& each) { return environment("CATUR_FUZZ") == each.name; });
    if (target == nullptr)
        throw std::invalid_argument("CATUR_FUZZ names no target");
    on_missing_words([](const std::string& what) { throw std::out_of_range("no words for " + what); });
    target->run({bytes, size});
    return 0;
}
