#pragma once

#include "base/phrase.hpp"
#include "practice/theme.hpp"

#include <CLI/CLI.hpp>

namespace catur {

/// The help's words under that key.
using Describe = std::function<std::string(const char*)>;

/// Adds options that check their values. After parsing, problem() tells of the last one that made no sense.
class OptionKinds {
public:
    explicit OptionKinds(Describe describe) : describe_(std::move(describe)) {}

    /// `shown` stands for the value in the help.
    CLI::Option* option(CLI::App* to, const char* name, const char* key,
                        const std::function<void(const std::string&)>& take, const char* shown = " ");

    template <class Text>
    CLI::Option* text(CLI::App* to, const char* name, const char* key, Text& value, const char* shown = " ") {
        return option(to, name, key, [&value](const std::string& given) { value = given; }, shown);
    }

    CLI::Option* number(CLI::App* to, const char* name, const char* key, int& value, int least, int most);
    /// At most `most` of them, written like "1,3,5-8".
    void numbers(CLI::App* to, const char* name, const char* key, std::vector<int>& value, int most);
    void theme(CLI::App* to, std::optional<Theme>& value);
    void letters(CLI::App* to, std::string& value);
    /// `take` is given the index of the word among `words`.
    void one_of(CLI::App* to, const char* name, const char* key, const std::vector<std::string>& words,
                const std::function<void(int)>& take);

    void complain(Phrase problem) { problem_ = std::move(problem); }
    const Phrase& problem() const { return problem_; }

private:
    Describe describe_;
    Phrase problem_;
};

} // namespace catur
