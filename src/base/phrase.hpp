#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace catur {

/// Something to say, in no language yet. A Catalogue turns it into words, so a change of language needs no
/// change of state.
class Phrase {
public:
    enum class Kind : std::uint8_t {
        nothing,
        entry,      ///< a catalogue key; the parts fill its {slots}
        literal,    ///< shown as it is: a square, a number, a user's text
        move,       ///< algebraic notation in English letters, shown in the reader's
        prose,      ///< a lesson's words; each part is named after its language
        all_of,     ///< "a, b and c"
        one_of,     ///< "a, b or c"
        sentences,  ///< one after another
        paragraphs, ///< one below another
    };

    Phrase() = default;
    static Phrase entry(std::string key) { return {Kind::entry, std::move(key), {}}; }
    static Phrase literal(std::string_view text) { return {Kind::literal, std::string(text), {}}; }
    static Phrase number(int value) { return literal(std::to_string(value)); }
    /// "A" for 0, "B" for 1, and so on.
    static Phrase letter(int index) { return literal(std::string(1, static_cast<char>('A' + index))); }
    static Phrase move(std::string notation) { return {Kind::move, std::move(notation), {}}; }
    static Phrase all_of(std::vector<Phrase> items) { return {Kind::all_of, {}, std::move(items)}; }
    static Phrase one_of(std::vector<Phrase> items) { return {Kind::one_of, {}, std::move(items)}; }
    /// Leaves out the empty ones.
    static Phrase sentences(std::vector<Phrase> items);
    static Phrase paragraphs(std::vector<Phrase> items);

    /// Fills the slot {name}. A slot called `count` also chooses the entry's `.one` form when it is 1.
    [[nodiscard]] Phrase with(std::string_view name, Phrase value) const;
    [[nodiscard]] Phrase with(std::string_view name, std::string_view text) const;
    [[nodiscard]] Phrase with(std::string_view name, int number) const;

    /// Makes this prose, and adds its wording in one language.
    void translate(std::string_view language, std::string_view text);

    Kind kind() const { return kind_; }
    bool empty() const { return kind_ == Kind::nothing; }
    const std::string& text() const { return text_; }
    const std::vector<Phrase>& parts() const { return parts_; }
    /// The slot or the translation called `name`, or null.
    const Phrase* part(std::string_view name) const;

    friend bool operator==(const Phrase& a, const Phrase& b);

private:
    Phrase(Kind kind, std::string text, std::vector<Phrase> parts)
        : kind_(kind), text_(std::move(text)), parts_(std::move(parts)) {}

    Kind kind_ = Kind::nothing;
    std::string text_;
    std::string name_;
    std::vector<Phrase> parts_;
};

/// Short for Phrase::entry.
inline Phrase say(std::string key) {
    return Phrase::entry(std::move(key));
}

/// What is wrong with a file, and where. Line 0 means the file as a whole.
struct Problem {
    int line = 0;
    Phrase text;
};

} // namespace catur
