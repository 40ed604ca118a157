#include "app/paper/sheet_order.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace catur {

SheetOrder SheetOrder::from(const Json& written) {
    SheetOrder order{.count = std::clamp(written.number("count"), 0, most_exercises),
                     .first = std::max(written.number("first"), 1),
                     .level = static_cast<Level>(std::clamp(written.number("level"), 0, 3)),
                     .has_versions = written.flag("versions"),
                     .style = {written.flag("mixed"), written.flag("lines"), written.flag("score")},
                     .seed = static_cast<std::uint32_t>(written.number("seed"))};
    for (const Json& source : written.objects("sources"))
        order.sources.push_back(Material::from(source));
    for (const std::string& number : written.texts("only"))
        order.only.push_back(whole_number(number).value_or(1));
    return order;
}

Json SheetOrder::written() const {
    std::vector<Json> materials;
    materials.reserve(sources.size());
    for (const Material& source : sources)
        materials.push_back(source.written());
    std::vector<std::string> numbers;
    numbers.reserve(only.size());
    for (const int number : only)
        numbers.push_back(std::to_string(number));
    Json json;
    json.objects("sources", materials).number("count", count).texts("only", numbers).number("first", first);
    json.number("level", static_cast<int>(level)).flag("versions", has_versions).flag("mixed", style.is_mixed);
    json.flag("lines", style.has_answer_lines)
        .flag("score", style.has_score_box)
        .number("seed", static_cast<int>(seed));
    return json;
}

} // namespace catur
