#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "support/support.hpp"

#include <set>

namespace catur::test {

TEST_CASE("a folder includes only the layers that its target uses") {
    std::map<std::string, std::set<std::string>> allowed;
    for (const std::string& line : split(file_text(source_path("src/CMakeLists.txt")), "\n")) {
        if (!line.starts_with("layer("))
            continue;
        std::vector<std::string> words = split(line.substr(0, line.find("LINKS")), " ()");
        std::erase(words, "HOT");
        std::set<std::string>& uses = allowed[words[1]] = {words[1]};
        for (std::size_t at = 3; at < words.size(); ++at)
            uses.insert(allowed.at(words[at]).begin(), allowed.at(words[at]).end());
    }
    REQUIRE(allowed.size() > 10);

    for (const auto& [layer, uses] : allowed) {
        for (const auto& file : files_below(source_path("src/" + layer), {"pp"})) {
            for (const std::string& line : split(file_text(file), "\n")) {
                if (!line.starts_with("#include \""))
                    continue;
                INFO(file.string(), ": ", line);
                const std::string header = split(line, "\"")[1];
                CHECK(uses.contains(header.substr(0, header.find('/'))));
                // Front ends know no chess: they may name pieces and squares, and no more.
                if (layer == "ui" || layer == "platform")
                    CHECK((!header.starts_with("rules/") || header == "rules/piece.hpp" ||
                           header == "rules/square.hpp"));
            }
        }
    }
}

} // namespace catur::test
