#include "base/phrase.hpp"

#include "base/lists.hpp"

namespace catur {

Phrase Phrase::sentences(std::vector<Phrase> items) {
    std::erase_if(items, [](const Phrase& item) { return item.empty(); });
    return items.empty() ? Phrase() : Phrase(Kind::sentences, {}, std::move(items));
}

Phrase Phrase::with(std::string_view name, Phrase value) const {
    Phrase filled = *this;
    value.name_ = name;
    filled.parts_.push_back(std::move(value));
    return filled;
}

Phrase Phrase::with(std::string_view name, std::string_view text) const {
    return with(name, literal(text));
}

Phrase Phrase::with(std::string_view name, int number) const {
    return with(name, literal(std::to_string(number)));
}

void Phrase::translate(std::string_view language, std::string_view text) {
    kind_ = Kind::prose;
    parts_.push_back(literal(text));
    parts_.back().name_ = language;
}

const Phrase* Phrase::part(std::string_view name) const {
    return first_where(parts_, [&](const Phrase& part) { return part.name_ == name; });
}

bool operator==(const Phrase& a, const Phrase& b) {
    return a.kind_ == b.kind_ && a.text_ == b.text_ && a.name_ == b.name_ && a.parts_ == b.parts_;
}

Phrase Phrase::paragraphs(std::vector<Phrase> items) {
    std::erase_if(items, [](const Phrase& item) { return item.empty(); });
    return items.empty() ? Phrase() : Phrase(Kind::paragraphs, {}, std::move(items));
}

} // namespace catur
