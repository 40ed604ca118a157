#include "language/letters.hpp"

#include "base/lists.hpp"
#include "language/catalogue.hpp"

#include <map>

namespace catur {
namespace {

// Nobody writes a pawn's letter, and the German one would be taken for an English bishop.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> book_letters{
    {{"de", "_SLTDK__"}, {"es", "_CATDR__"}, {"fr", "_CFTDR__"}, {"nl", "_PLTDK__"}}};

std::map<std::string, Alphabet> all_alphabets() {
    std::map<std::string, Alphabet> alphabets;
    for (const Catalogue& catalogue : all_catalogues())
        alphabets.emplace(catalogue.code(), catalogue.alphabet());
    for (const auto& [code, letters] : book_letters)
        alphabets.emplace(code, Alphabet(letters));
    return alphabets;
}

} // namespace

const std::vector<std::string>& letter_codes() {
    static const std::vector<std::string> codes = [] {
        std::vector<std::string> all = language_codes();
        for (const auto& [code, letters] : book_letters)
            if (!contains(all, code))
                all.emplace_back(code);
        return all;
    }();
    return codes;
}

Alphabet alphabet_of(const std::string& code) {
    if (code.empty() || !contains(letter_codes(), code))
        return english_letters;
    static const std::map<std::string, Alphabet> alphabets = all_alphabets();
    return alphabets.at(code);
}

std::string letters_that_read(const TrialReading& read) {
    std::string found;
    std::optional<std::string> moves;
    for (const std::string& code : letter_codes()) {
        const auto reading = read(alphabet_of(code));
        if (reading && moves && reading != moves)
            return {};
        if (reading && !moves) {
            found = code;
            moves = reading;
        }
    }
    return found;
}

} // namespace catur
