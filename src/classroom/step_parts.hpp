#pragma once

#include "base/script_writer.hpp"
#include "lesson/read/form.hpp"

namespace catur {

using FieldList = std::vector<Field>;

/// A step's section, with the repeated groups apart: a demo's moves, a task's notes or a quiz's choices.
struct StepParts {
    FieldList own;
    std::vector<FieldList> groups;

    explicit StepParts(const Section& section);
    /// Its own fields that stood below the groups stay there.
    FieldList joined() const;

private:
    int groups_line_ = 0;
};

/// Puts `fresh` where the fields with those keys were, in any language; or else at the end.
void replace_fields(FieldList& fields, const Keys& keys, FieldList fresh = {});

/// The one that a reader of `language` is shown, or null.
const Field* shown_field(const FieldList& fields, std::string_view key, const std::string& language);
std::string shown_text(const FieldList& fields, std::string_view key, const std::string& language);
/// Changes that one, or adds one for every language. Empty words take it out of every language, or a reader
/// would be shown another's.
void set_shown_text(FieldList& fields, const std::string& key, const std::string& language, std::string_view text);

} // namespace catur
