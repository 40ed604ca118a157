#include "cli/option_kinds.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/letters.hpp"

namespace catur {
namespace {

/// Of "1,3,5-8". None if it is anything else, or more than `most`.
std::vector<int> numbers_in(std::string_view text, int most) {
    std::vector<int> numbers;
    for (const std::string& part : split(plain_symbols(text), ", ")) {
        const std::size_t dash = part.find('-');
        const int first = whole_number(part.substr(0, dash)).value_or(0);
        const int last = whole_number(part.substr(dash + 1)).value_or(0);
        if (first < 1 || last < first || last - first >= most - count_of(numbers))
            return {};
        for (int offset = 0; offset <= last - first; ++offset)
            numbers.push_back(first + offset);
    }
    return numbers;
}

} // namespace

CLI::Option* OptionKinds::option(CLI::App* to, const char* name, const char* key,
                                 const std::function<void(const std::string&)>& take, const char* shown) {
    return to->add_option_function<std::string>(name, take, describe_(key))->option_text(shown);
}

CLI::Option* OptionKinds::number(CLI::App* to, const char* name, const char* key, int& value, int least, int most) {
    return option(
        to, name, key,
        [=, this, &value](const std::string& given) {
            value = whole_number(given).value_or(most + 1);
            if (value < least || value > most)
                problem_ =
                    say("problem.number").with("word", excerpt(given)).with("least", least).with("most", most);
        },
        name[0] == '-' ? "N" : " ");
}

void OptionKinds::numbers(CLI::App* to, const char* name, const char* key, std::vector<int>& value, int most) {
    option(
        to, name, key,
        [this, &value, most](const std::string& given) {
            value = numbers_in(given, most);
            if (value.empty())
                problem_ = say("usage.numbers").with("most", most);
        },
        "1,3,5-8");
}

void OptionKinds::theme(CLI::App* to, std::optional<Theme>& value) {
    option(
        to, "--theme", "theme",
        [this, &value](const std::string& given) {
            value = theme_named(given);
            if (!value)
                problem_ = no_such_theme(given);
        },
        "T");
}

void OptionKinds::letters(CLI::App* to, std::string& value) {
    option(
        to, "--letters", "letters",
        [this, &value](const std::string& given) {
            value = lower(given);
            if (!contains(letter_codes(), value))
                problem_ = say("text.languages").with("codes", join(letter_codes(), ", "));
        },
        join(letter_codes(), "|").c_str());
}

void OptionKinds::one_of(CLI::App* to, const char* name, const char* key, const std::vector<std::string>& words,
                         const std::function<void(int)>& take) {
    option(
        to, name, key,
        [=, this](const std::string& given) {
            const auto found = std::find(words.begin(), words.end(), lower(given));
            if (found == words.end())
                problem_ = Phrase::sentences({say("usage.bad-value").with("name", name),
                                              say("problem.allowed").with("words", join(words, ", "))});
            else
                take(static_cast<int>(found - words.begin()));
        },
        join(words, "|").c_str());
}

} // namespace catur
