#pragma once

#include "base/phrase.hpp"
#include "base/resources.hpp"
#include "notation/alphabet.hpp"

#include <map>
#include <string>
#include <vector>

namespace catur {

/// A run of text in one weight.
struct Span {
    std::string text;
    bool bold = false;
};

using RichText = std::vector<Span>;

/// The folders of assets/languages, such as "en" and "id".
const std::vector<std::string>& language_codes();

/// The language of a locale name such as "id_ID.UTF-8"; English where we do not have it.
std::string language_of_locale(std::string_view locale);

/// Everything that Catur says in one language.
class Catalogue {
public:
    using Entries = std::map<std::string, std::string, std::less<>>;

    /// `code` must be one of language_codes().
    explicit Catalogue(const std::string& code);
    Catalogue(std::string code, const std::vector<Resource>& files);

    /// From now on, an entry called KEY.EDITION is said in place of KEY.
    void prefer(std::string_view edition);

    const std::string& code() const { return code_; }
    const Entries& entries() const { return entries_; }
    Alphabet alphabet() const { return Alphabet(entry("language.piece-letters")); }

    /// Throws std::out_of_range for a missing entry or slot, which is a programming error.
    RichText rich(const Phrase& phrase) const;
    std::string plain(const Phrase& phrase) const;

private:
    class Writer;

    const std::string& entry(std::string_view key) const;

    std::string code_;
    Entries entries_;
};

/// One for each of language_codes(), read when first asked for.
const std::vector<Catalogue>& all_catalogues();

} // namespace catur
