#include "app/library/material.hpp"

#include "base/computer.hpp"

#include <algorithm>

namespace catur {

namespace {

constexpr std::array<std::string_view, 9> material_kinds{"lesson", "tonight", "file",     "set",   "class-set",
                                                         "rule",   "game",    "mistakes", "review"};

} // namespace

Material Material::of(const std::filesystem::path& file) {
    return {Kind::file, full_path(file).string()};
}

Material Material::from(const Json& written) {
    const auto* kind = std::find(material_kinds.begin(), material_kinds.end(), written.text("kind"));
    if (kind == material_kinds.end())
        return {};
    return {static_cast<Kind>(kind - material_kinds.begin()), written.text("name"), written.texts("items"),
            static_cast<std::uint32_t>(written.number("seed"))};
}

Json Material::written() const {
    Json json;
    json.text("kind", material_kinds[static_cast<std::size_t>(kind)]).text("name", name).texts("items", items);
    json.number("seed", static_cast<int>(seed.value_or(0)));
    return json;
}

} // namespace catur
