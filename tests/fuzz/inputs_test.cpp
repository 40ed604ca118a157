#include "base/files.hpp"
#include "fuzz/targets.hpp"
#include "support/support.hpp"

namespace catur::test {

TEST_CASE("the fuzzers' seeds, and every input that once broke a parser, are read and written back") {
    for (const FuzzTarget& target : fuzz_targets()) {
        const auto files = files_below(source_path("tests/fuzz/inputs") / target.name, {""});
        CHECK_MESSAGE(!files.empty(), target.name);
        for (const auto& file : files) {
            INFO(file.string());
            CHECK_NOTHROW(target.run(file_text(file)));
        }
    }
}

} // namespace catur::test
